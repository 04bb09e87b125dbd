#include "core/model/sampling.h"

#include "core/base/random.h"

namespace miradas {

std::vector<Guess> chancesOf(const Matrix& logits, const Sampling& sampling) {
    const int most = sampling.temperature == 0 ? 1
                     : sampling.topK > 0       ? sampling.topK
                                               : static_cast<int>(logits.size());
    std::vector<Guess> chances = topGuesses(logits, most);
    const double best = logits(0, chances.front().id);
    double total = 0;
    for (Guess& guess : chances) {
        guess.probability =
            &guess == chances.data() ? 1 : std::exp((logits(0, guess.id) - best) / sampling.temperature);
        total += guess.probability;
    }
    double kept = chances.front().probability;
    auto end = chances.begin() + 1;
    for (; end != chances.end() && end->probability > 0 && kept < sampling.topP * total; ++end) {
        kept += end->probability;
    }
    chances.erase(end, chances.end());
    for (Guess& guess : chances) {
        guess.probability = static_cast<float>(guess.probability / kept);
    }
    return chances;
}

int drawToken(const Matrix& logits, const Sampling& sampling, int place) {
    const std::vector<Guess> chances = chancesOf(logits, sampling);
    double left = Random(sampling.seed, "sampling", place).uniform();
    for (const Guess& guess : chances) {
        left -= guess.probability;
        if (left < 0) {
            return guess.id;
        }
    }
    return chances.front().id; // What rounding left of the sum.
}

} // namespace miradas
