#include "core/scene/speech.h"

#include "core/text/unicode.h"

namespace miradas {
namespace {

Tokens frameTokens(int heard, int all) {
    Tokens tokens;
    for (int frame = 0; frame < all; ++frame) {
        const std::string label =
            std::to_string(std::lround(1000 * frame * SoundFormat::frameSeconds)) + " ms";
        tokens.push_back({.label = label, .id = -1 - frame, .special = frame >= heard, .wordText = label});
    }
    return tokens;
}

/// The one whose token the model finds likeliest to come first.
std::string languageHeard(PreparedInput& run, const Job& job) {
    const Model& model = run.loaded->model;
    run.started =
        forward(model, run.input, {.job = job, .interventions = run.interventions, .keepCache = true});
    const Matrix logits = logitsOf(model, run.started);
    return std::ranges::max_element(model.sound->languages, {},
                                    [&](const auto& language) {
                                        return language.second < logits.cols() ? logits(0, language.second)
                                                                               : blocked;
                                    })
        ->first;
}

} // namespace

void readSound(PreparedInput& run, const Scene& scene, const Job& job, const Sources& sources) {
    const Model& model = run.loaded->model;
    const SoundFormat& format = *model.sound;
    const std::vector<float> samples =
        scene.sound.samples ? *scene.sound.samples : sources.sampleSound(scene.sound.english);
    run.input.patches = spectrogramOf(samples, format);
    const int heard = SoundFormat::framesOf(samples.size());
    run.tokens = frameTokens(heard, format.frames);
    run.sound = {run.input.patches.rowsBetween(0, heard * SoundFormat::stride)};
    run.input.targetIds = {model.startId};
    const bool onlyEnglish = format.languages.empty();
    if (!scene.spoken.empty() &&
        (onlyEnglish ? scene.spoken != "en" : !format.languages.contains(scene.spoken))) {
        fail(ModelProblem::NoSuchLanguage, scene.spoken.substr(0, 40));
    }
    if (!onlyEnglish) {
        run.sound->language = scene.spoken.empty() ? languageHeard(run, job) : scene.spoken;
        run.input.targetIds.push_back(format.languages.at(run.sound->language));
    }
}

std::vector<int> wordsWrittenBy(const Tokens& queries) {
    std::vector<int> written(queries.size(), -1);
    int words = 0;
    for (std::size_t next = 1; next < queries.size(); ++next) {
        const Token& token = queries[next];
        if (!token.special &&
            std::ranges::any_of(tokenizing::charactersOf(token.wordText), tokenizing::isWordCharacter,
                                &tokenizing::Character::code)) {
            words += token.word != queries[next - 1].word ? 1 : 0;
            written[next - 1] = words - 1;
        }
    }
    return written;
}

float alignmentOf(const MatrixView& weights, std::span<const int> wordsWritten) {
    const int words = std::ranges::max(wordsWritten) + 1;
    Matrix means = Matrix::Zero(words, weights.cols());
    for (int query = 0; query < weights.rows(); ++query) {
        if (const int word = wordsWritten[query]; word >= 0) {
            means.row(word) += weights.row(query) / std::ranges::count(wordsWritten, word);
        }
    }
    // The most that the words so far can gather from the frames so far.
    std::vector<float> best(weights.cols() + 1);
    for (int word = 0; word < words; ++word) {
        for (int frame = 0; frame < weights.cols(); ++frame) {
            best[frame + 1] = std::max(best[frame + 1], best[frame] + means(word, frame));
        }
    }
    return best.back() / static_cast<float>(std::max(1, words));
}

} // namespace miradas
