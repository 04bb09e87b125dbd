#include "core/attention/head_scores.h"

#include "core/tensor/vectorize.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <unordered_map>

namespace miradas {
namespace {

/// −Σ w·ln w, with a logarithm that vectorises and is good to 1e-6.
MIRADAS_VECTORIZED float entropyOf(const float* weights, int count) {
    float entropy = 0;
#pragma omp simd reduction(+ : entropy)
    for (int i = 0; i < count; ++i) {
        // w = 2ᵉ · m with m in [1, 2), and ln m = 2·atanh((m − 1) / (m + 1)).
        const auto bits = std::bit_cast<std::int32_t>(weights[i]);
        const auto mantissa = std::bit_cast<float>((bits & 0x7FFFFF) | 0x3F800000);
        const float t = (mantissa - 1) / (mantissa + 1);
        const float s = t * t;
        const float series = 2 * t * (1 + s * (1.0F / 3 + s * (1.0F / 5 + s * (1.0F / 7 + s * (1.0F / 9)))));
        entropy -= weights[i] * (static_cast<float>((bits >> 23) - 127) * 0.693147181F + series);
    }
    return entropy;
}

MIRADAS_VECTORIZED int allowedIn(const float* mask, int count) {
    int allowed = 0;
#pragma omp simd reduction(+ : allowed)
    for (int i = 0; i < count; ++i) {
        allowed += mask[i] == blocked ? 0 : 1;
    }
    return allowed;
}

} // namespace

std::optional<Pattern> HeadScores::label() const {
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
        if (key == 0 || special[key]) {
            anchors.push_back(key);
        }
        if (!special[key]) {
            copies[words.back()].push_back(key);
        }
    }
}

Matrix measureRows(const MatrixView& weights, int firstQuery, const KeyFacts& keys,
                   const SharedMatrix& mask) {
    const int keyCount = weights.cols();
    Matrix scores = Matrix::Constant(weights.rows(), patternCount, -1);
    for (int query = firstQuery; query < firstQuery + weights.rows(); ++query) {
        const float* row = weights.row(query - firstQuery).data();
        const int allowed = mask.empty() ? keyCount : allowedIn(mask.row(query), keyCount);
        if (allowed < 2) {
            continue; // A query without a choice says nothing about the head.
        }
        const auto credit = [&](Pattern pattern, float amount) {
            float& score = scores(query - firstQuery, static_cast<int>(pattern));
            score = std::max(0.0F, score) + amount;
        };
        const auto look = [&](Pattern pattern, int key) {
            if (key >= 0 && key < keyCount && (mask.empty() || mask(query, key) != blocked)) {
                credit(pattern, row[key]);
            }
        };
        credit(Pattern::Diffuse, entropyOf(row, keyCount) / std::log(allowed));
        for (const int key : keys.anchors) {
            look(Pattern::First, key);
        }
        if (keys.sameAsQueries) {
            look(Pattern::Previous, query - 1);
            look(Pattern::Next, query + 1);
            look(Pattern::Self, query);
            for (const int copy : keys.copies[keys.words[query]]) {
                look(Pattern::Repeated, copy == query ? -1 : copy);
                look(Pattern::Induction, copy < query ? copy + 1 : -1);
            }
        }
    }
    return scores;
}

HeadScores scoresOf(const MatrixView& rows) {
    HeadScores scores;
    std::array<int, patternCount> counts{};
    for (const auto& row : rows.rowwise()) {
        for (int pattern = 0; pattern < patternCount; ++pattern) {
            scores.values[pattern] += std::max(0.0F, row[pattern]);
            counts[pattern] += row[pattern] >= 0 ? 1 : 0;
        }
    }
    for (int pattern = 0; pattern < patternCount; ++pattern) {
        scores.values[pattern] /= static_cast<float>(std::max(1, counts[pattern]));
    }
    return scores;
}

} // namespace miradas
