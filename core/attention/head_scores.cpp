#include "core/attention/head_scores.h"

#include "core/tensor/row_kernels.h"

#include <cmath>
#include <cstdint>
#include <unordered_map>

namespace miradas {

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
        const int allowed =
            keyCount - (mask.empty() ? 0 : rowKernels().countBlocked(mask.row(query), keyCount));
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
        credit(Pattern::Diffuse, rowKernels().entropy(row, keyCount) / std::log(allowed));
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
