#include "core/attention/head_scores.h"

#include "core/tensor/row_kernels.h"

#include <cmath>
#include <cstdint>
#include <ranges>
#include <span>
#include <unordered_map>

namespace miradas {

bool HeadScores::rests() const {
    constexpr float almostAll = 0.97F;
    return label() == Pattern::First && (*this)[Pattern::First] < almostAll;
}

std::optional<Pattern> PatternScores::label() const {
    constexpr float majority = 0.5F;
    // A head that seeks its own word splits the weight between itself and the copies.
    if ((*this)[Pattern::Repeated] >= 0.3F && (*this)[Pattern::Repeated] + (*this)[Pattern::Self] >= 0.8F) {
        return Pattern::Repeated;
    }
    Pattern best = Pattern::Previous;
    for (const Pattern pattern :
         {Pattern::Next, Pattern::Self, Pattern::First, Pattern::Repeated, Pattern::Induction}) {
        best = (*this)[pattern] > (*this)[best] ? pattern : best;
    }
    if ((*this)[Pattern::Diffuse] >= 0.9F) {
        return Pattern::Diffuse;
    }
    return (*this)[best] > majority ? std::optional(best) : std::nullopt;
}

KeyFacts::KeyFacts(const std::vector<long long>& ids, const std::vector<bool>& special, bool areQueries)
    : sameAsQueries(areQueries) {
    std::unordered_map<long long, int> wordOfId;
    for (int key = 0; key < std::ssize(ids); ++key) {
        words.push_back(wordOfId.try_emplace(ids[key], std::ssize(wordOfId)).first->second);
        copies.resize(wordOfId.size());
        isOther.push_back(key == 0 || special[key] ? 0 : 1);
        if (isOther.back() == 0) {
            anchors.push_back(key);
        }
        if (!special[key]) {
            copies[words.back()].push_back(key);
        }
    }
}

namespace {

/// What one query gives to the keys that a pattern names.
struct Tally {
    const float* weights;
    const float* mask; ///< May be null.
    std::span<const float> isOther;
    int keys = 0;
    float weight = 0;
    float otherKeys = 0;
    float otherWeight = 0;

    Tally& add(int key) {
        if (key >= 0 && key < std::ssize(isOther) && (mask == nullptr || mask[key] != blocked)) {
            ++keys;
            weight += weights[key];
            otherKeys += isOther[key];
            otherWeight += isOther[key] * weights[key];
        }
        return *this;
    }
};

/// `scores` starts as all −1.
void measureRow(const Tally& none, int query, const KeyFacts& facts, float* scores) {
    const int keyCount = std::ssize(none.isOther);
    const int allowed =
        keyCount - (none.mask == nullptr ? 0 : rowKernels().countBlocked(none.mask, keyCount));
    if (allowed < 2) {
        return; // A query without a choice says nothing about the head.
    }
    const float entropy = rowKernels().entropy(none.weights, keyCount);
    float restEntropy = entropy;
    Tally anchors = none;
    // They come in runs: a sound's padding is over a thousand.
    for (const auto run :
         facts.anchors | std::views::chunk_by([](int key, int next) { return next == key + 1; })) {
        restEntropy -= rowKernels().entropy(none.weights + run.front(), static_cast<int>(run.size()));
        for (const int key : run) {
            anchors.add(key);
        }
    }
    const float rest = 1 - anchors.weight;
    const bool hasRest = allowed - anchors.keys >= 2 && rest > 1e-3F;
    const auto score = [&](Pattern pattern, const Tally& tally) {
        scores[static_cast<int>(pattern)] = tally.keys > 0 ? tally.weight : -1;
        scores[patternCount + static_cast<int>(pattern)] =
            hasRest && tally.otherKeys > 0 ? tally.otherWeight / rest : -1;
    };
    constexpr int diffuse = static_cast<int>(Pattern::Diffuse);
    scores[diffuse] = entropy / std::log(allowed);
    scores[patternCount + diffuse] =
        hasRest ? std::max(0.0F, restEntropy / rest + std::log(rest)) / std::log(allowed - anchors.keys) : -1;
    score(Pattern::First, anchors);
    if (!facts.sameAsQueries) {
        return;
    }
    score(Pattern::Previous, Tally(none).add(query - 1));
    score(Pattern::Next, Tally(none).add(query + 1));
    score(Pattern::Self, Tally(none).add(query));
    Tally repeated = none;
    Tally induction = none;
    for (const int copy : facts.copies[facts.words[query]]) {
        repeated.add(copy == query ? -1 : copy);
        induction.add(copy < query ? copy + 1 : -1);
    }
    score(Pattern::Repeated, repeated);
    score(Pattern::Induction, induction);
}

} // namespace

Matrix measureRows(const MatrixView& weights, int firstQuery, const KeyFacts& keys,
                   const SharedMatrix& mask) {
    Matrix scores = Matrix::Constant(weights.rows(), 2 * patternCount, -1);
    for (int row = 0; row < weights.rows(); ++row) {
        measureRow(
            {weights.row(row).data(), mask.empty() ? nullptr : mask.row(firstQuery + row), keys.isOther},
            firstQuery + row, keys, scores.row(row).data());
    }
    return scores;
}

HeadScores scoresOf(const MatrixView& rows) {
    using Row = Eigen::Array<float, 1, 2 * patternCount>;
    Row sums = Row::Zero();
    Row counts = Row::Zero();
    for (const auto& each : rows.rowwise()) {
        const Row row = each.array();
        sums += (row >= 0).select(row, 0);
        counts += (row >= 0).cast<float>();
    }
    const Row means = sums / counts.max(1);
    HeadScores scores;
    std::copy_n(means.begin(), patternCount, scores.values.begin());
    std::copy_n(means.begin() + patternCount, patternCount, scores.besides.values.begin());
    return scores;
}

int favouriteKey(const MatrixView& weights, const KeyFacts& keys) {
    Eigen::RowVectorXf received = weights.colwise().sum();
    if (keys.sameAsQueries) {
        received -= weights.diagonal().transpose();
    }
    received(keys.anchors).setZero();
    int key = 0;
    return received.maxCoeff(&key) > 0 ? key : -1;
}

} // namespace miradas
