#include "core/model/sampling.h"

#include "core/base/random.h"

namespace miradas {

std::vector<Guess> chancesOf(const Matrix& logits, const Sampling& sampling, std::span<const int> ranked) {
    const int all = static_cast<int>(logits.size());
    const int most = sampling.temperature == 0 ? 1 : sampling.topK > 0 ? std::min(sampling.topK, all) : all;
    const std::vector<int> sorted = ranked.empty() ? rankedIds(logits, most) : std::vector<int>();
    std::vector<Guess> chances(most);
    std::ranges::transform(ranked.empty() ? std::span(sorted) : ranked.first(most), chances.begin(),
                           [](int id) { return Guess{id}; });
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

double lotAt(const Sampling& sampling, int place) {
    return Random(sampling.seed, "sampling", place).uniform();
}

int tokenAt(std::span<const Guess> chances, double lot) {
    for (const Guess& guess : chances) {
        lot -= guess.probability;
        if (lot < 0) {
            return guess.id;
        }
    }
    return chances.front().id; // What rounding left of the sum.
}

int drawToken(const Matrix& logits, const Sampling& sampling, int place) {
    return tokenAt(chancesOf(logits, sampling), lotAt(sampling, place));
}

} // namespace miradas
