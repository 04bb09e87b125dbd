#include "core/attention/head_scores.h"

#include "core/tensor/row_kernels.h"

#include <cmath>
#include <cstdint>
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
    Matrix scores = Matrix::Constant(weights.rows(), 2 * patternCount, -1);
    for (int query = firstQuery; query < firstQuery + weights.rows(); ++query) {
        const float* row = weights.row(query - firstQuery).data();
        const int allowed =
            keyCount - (mask.empty() ? 0 : rowKernels().countBlocked(mask.row(query), keyCount));
        if (allowed < 2) {
            continue; // A query without a choice says nothing about the head.
        }
        const auto sees = [&](int key) {
            return key >= 0 && key < keyCount && (mask.empty() || mask(query, key) != blocked);
        };
        const auto credit = [&](Pattern pattern, float amount, int offset = 0) {
            float& score = scores(query - firstQuery, offset + static_cast<int>(pattern));
            score = std::max(0.0F, score) + amount;
        };
        const float entropy = rowKernels().entropy(row, keyCount);
        credit(Pattern::Diffuse, entropy / std::log(allowed));
        int others = allowed;
        float rest = 1;
        float restEntropy = entropy;
        for (const int key : keys.anchors) {
            if (sees(key)) {
                credit(Pattern::First, row[key]);
                --others;
                rest -= row[key];
                restEntropy -= rowKernels().entropy(row + key, 1);
            }
        }
        const bool hasRest = others >= 2 && rest > 1e-3F;
        if (hasRest) {
            credit(Pattern::Diffuse, (restEntropy / rest + std::log(rest)) / std::log(others), patternCount);
        }
        const auto look = [&](Pattern pattern, int key) {
            if (sees(key)) {
                credit(pattern, row[key]);
                if (hasRest && !std::ranges::binary_search(keys.anchors, key)) {
                    credit(pattern, row[key] / rest, patternCount);
                }
            }
        };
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
    for (int column = 0; column < 2 * patternCount; ++column) {
        const auto values = rows.col(column).array();
        (column < patternCount ? scores.values : scores.besides.values).at(column % patternCount) =
            (values >= 0).select(values, 0).sum() / std::max<float>(1, (values >= 0).count());
    }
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
