#include "core/analysis/follow.h"

#include "core/analysis/contributions.h"
#include "core/attention/stages.h"

namespace miradas {

SharedMatrix weightsOfHead(const Result& result, int head) {
    if (const Stage* traced = result.trace.find(stages::weights(head))) {
        return traced->values;
    }
    return result.maps().pool == 1 ? result.maps().layers[result.focus.layer][head].weights : SharedMatrix();
}

std::vector<int> keysThatMatter(const Result& result, int query, const std::vector<int>& heads) {
    // In self-attention, a line of the sentence can name the keys that get no row.
    const int longText = result.focus.stack == Stack::Cross ? 32 : 17;
    constexpr int ofLongText = 12;
    std::vector<double> importance(result.maps().keys.size());
    for (const int head : heads) {
        std::transform(importance.begin(), importance.end(), weightsOfHead(result, head).row(query),
                       importance.begin(),
                       [](double most, double weight) { return std::fmax(most, weight); });
    }
    importance[favouriteKey(result.trace, result.focus.head, query)] = std::numeric_limits<double>::max();
    if (result.focus.stack != Stack::Cross) {
        importance[query] = std::numeric_limits<double>::max();
    }
    return leadingTerms(importance, std::ssize(importance) < longText ? longText : ofLongText).shown;
}

int favouriteKey(const Trace& trace, int head, int query) {
    int key = 0;
    trace.at(stages::weights(head)).values.view().row(query).maxCoeff(&key);
    return key;
}

int mainSource(const Result& result, int head, int query) {
    const Eigen::VectorXf lengths = result.trace.at(stages::headV(head)).values.view().rowwise().norm();
    int key = 0;
    weightsOfHead(result, head).view().row(query).cwiseProduct(lengths.transpose()).maxCoeff(&key);
    return key;
}

bool asks(const Result& result, int head, int query) {
    return result.scene.weights != WeightSource::Meaning ||
           result.trace.value({stages::headQ(head), query, 0}) > 0;
}

std::optional<int> headAskedBy(const Result& result, int query) {
    if (asks(result, result.focus.head, query)) {
        return result.focus.head;
    }
    for (int head = 0; head < result.attention.heads; ++head) {
        if (asks(result, head, query)) {
            return head;
        }
    }
    return std::nullopt;
}

std::vector<int> decidingDimensions(const Result& result, int query, int count) {
    const int head = result.focus.head;
    const auto keys = result.trace.at(stages::headK(head)).values.view();
    const auto masked = result.trace.at(stages::masked(head)).values.view();
    const Eigen::RowVectorXf allowed = (masked.row(query).array() != blocked).cast<float>();
    const Eigen::RowVectorXf lead =
        keys.row(favouriteKey(result.trace, head, query)) - allowed * keys / std::max(1.0F, allowed.sum());
    const Eigen::RowVectorXf lifts =
        lead.cwiseProduct(result.trace.at(stages::headQ(head)).values.view().row(query)).cwiseMax(0);
    return leadingTerms({lifts.begin(), lifts.end()}, count).shown;
}

std::vector<double> likenessOfRows(const SharedMatrix& rows, int row) {
    const auto all = rows.view();
    const Eigen::VectorXf lengths = all.rowwise().norm().cwiseMax(1e-20F);
    const Eigen::VectorXf cosines = (all * all.row(row).transpose()).cwiseQuotient(lengths) / lengths[row];
    return {cosines.begin(), cosines.end()};
}

std::vector<double> headPushes(const Result& result, int query) {
    const Eigen::VectorXf lengths = writtenByHeads(result.trace, query).rowwise().norm();
    return {lengths.begin(), lengths.end()};
}

ValueWalk valueWalkOf(const Result& result, int query) {
    constexpr int mostNamed = 4;
    constexpr double worthNaming = 0.12; // Of the longest move.
    const int head = result.focus.head;
    const Trace& trace = result.trace;
    const Eigen::MatrixXd moves = weightedValues(trace, head, query).cast<double>();
    const Eigen::VectorXd lengths = moves.rowwise().norm();
    const bool added = result.scene.weights == WeightSource::Meaning && result.focus.stack != Stack::Cross;
    ValueWalk walk{
        added ? Eigen::Vector2d(trace.at(stages::headV(head)).values.view().row(query).cast<double>())
              : Eigen::Vector2d::Zero()};
    if (!moves.allFinite() || trace.at(stages::headOutput(head)).intervention) {
        return walk;
    }
    const auto weights = trace.at(stages::weights(head)).values.view().row(query);
    double unnamed = weights.sum();
    for (const int key : leadingTerms({lengths.begin(), lengths.end()}, mostNamed).shown) {
        if (lengths[key] > worthNaming * lengths.maxCoeff() && weights[key] > 0.01) {
            walk.moves.push_back({key, weights[key], walk.end() + moves.row(key).transpose()});
            unnamed -= weights[key];
        }
    }
    if (const Eigen::Vector2d end = walk.start + moves.colwise().sum().transpose();
        (end - walk.end()).norm() > 1e-6) {
        walk.moves.push_back({-1, unnamed, end});
    }
    return walk;
}

std::optional<int> placeInCompared(const Result& result, int query) {
    if (!result.compared) {
        return std::nullopt;
    }
    const Tokens& others = result.compared->maps().queries;
    const auto found = std::ranges::find(others, result.maps().queries[query].id, &Token::id);
    return found == others.end() ? std::nullopt : std::optional<int>(found - others.begin());
}

} // namespace miradas
