#include "core/analysis/shown_map.h"

#include "core/analysis/contributions.h"
#include "core/scene/speech.h"
#include "core/tensor/products.h"

#include <ranges>

namespace miradas {
namespace {

Matrix meanOfHeads(const Pass& pass, const StackMaps& maps, int layer, const Job& job) {
    Matrix sum = Matrix::Zero(maps.queries.size(), maps.keys.size());
    pass.forEachHead(maps.stack, layer, job,
                     [&](int, const SharedMatrix& weights) { sum += weights.view(); });
    return sum / maps.headCount();
}

/// Abnar and Zuidema (2020): the product of every layer's mean so far, each averaged with the identity,
/// which stands for the residual connection.
Matrix rollout(const Pass& pass, const StackMaps& maps, int lastLayer, const Job& job) {
    Matrix flow;
    for (int layer = 0; layer <= lastLayer; ++layer) {
        job.report(static_cast<float>(layer) / static_cast<float>(lastLayer + 1));
        Matrix mixed = meanOfHeads(pass, maps, layer, job) / 2;
        mixed.diagonal().array() += 0.5F;
        flow = layer == 0 ? mixed : multiply(mixed, flow);
    }
    return flow;
}

bool weighsByValues(const Pass& pass, const SurveyOptions& options) {
    return options.map == MapKind::Handed && pass.traces();
}

/// Two groups are blocked if all their pairs are.
SharedMatrix regroupedMask(const SharedMatrix& mask, const ShownMap& shown) {
    if (mask.empty()) {
        return {};
    }
    const Matrix allowed =
        regroup((mask.view().array() != blocked).cast<float>().matrix().eval(), shown.queries, shown.keys);
    return SharedMatrix((allowed.array() > 0).select(Matrix::Zero(allowed.rows(), allowed.cols()), blocked));
}

/// A row for each word of a transcript, made of the queries that write its pieces.
Grouping transcriptRows(const Tokens& queries) {
    Grouping grouping{.groupOf = wordsWrittenBy(queries)};
    for (int query = 0; query < std::ssize(queries); ++query) {
        if (grouping.groupOf[query] == std::ssize(grouping.tokens)) {
            grouping.firstOf.push_back(query);
            Token& word = grouping.tokens.emplace_back(queries[query + 1]);
            word.label = word.wordText;
        }
    }
    return grouping.tokens.empty() ? groupTokens(queries, false, false) : grouping;
}

/// The part of each pooled map that has no padding.
std::vector<std::vector<HeadMap>> heardCorners(const StackMaps& maps, int frames) {
    std::vector<std::vector<HeadMap>> corners = maps.layers;
    const int cells = (frames - 1) / maps.pool + 1;
    for (HeadMap& map : std::views::join(corners)) {
        map.weights = map.weights.block(0, 0, cells, cells);
        map.largest = largestMagnitude(map.weights.view());
    }
    return corners;
}

} // namespace

Grouping groupTokens(const Tokens& tokens, bool mergeWords, bool hideSpecial, bool hideFirst) {
    Grouping grouping;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const Token& token = tokens[index];
        const bool continues = mergeWords && index > 0 && token.word >= 0 &&
                               token.word == tokens[index - 1].word && !token.special;
        const bool hidden = (hideSpecial && token.special) || (hideFirst && index == 0);
        if (!hidden && (!continues || grouping.groupOf.back() < 0)) {
            grouping.firstOf.push_back(index);
            grouping.tokens.push_back(token);
            if (mergeWords && !token.wordText.empty()) {
                grouping.tokens.back().label = token.wordText;
            }
        }
        grouping.groupOf.push_back(hidden ? -1 : static_cast<int>(grouping.tokens.size()) - 1);
    }
    return grouping.tokens.empty() && !tokens.empty() ? groupTokens(tokens, mergeWords, false) : grouping;
}

Matrix regroup(const MatrixView& weights, const Grouping& queries, const Grouping& keys) {
    Matrix grouped = Matrix::Zero(queries.tokens.size(), keys.tokens.size());
    Eigen::ArrayXf pieces = Eigen::ArrayXf::Zero(grouped.rows());
    for (int query = 0; query < weights.rows(); ++query) {
        const int row = queries.groupOf[query];
        if (row < 0) {
            continue;
        }
        ++pieces[row];
        for (int key = 0; key < weights.cols(); ++key) {
            if (keys.groupOf[key] >= 0) {
                grouped(row, keys.groupOf[key]) += weights(query, key);
            }
        }
    }
    grouped.array().colwise() /= pieces;
    return grouped;
}

ShownMap showMap(const Pass& pass, const HeadAddress& focus, const SurveyOptions& options, const Job& job,
                 SharedMatrix weights) {
    const StackMaps& maps = pass.maps(focus.stack);
    const bool rolls = options.map == MapKind::Rollout && maps.stack != Stack::Cross;
    if (!options.showsOneHead()) {
        weights = SharedMatrix(rolls ? rollout(pass, maps, focus.layer, job)
                                     : meanOfHeads(pass, maps, focus.layer, job));
    } else if (weights.empty()) {
        pass.forEachHead(maps.stack, focus.layer, job, [&](int head, const SharedMatrix& each) {
            weights = head == focus.head ? each : weights;
        });
    }
    if (weighsByValues(pass, options)) {
        weights = SharedMatrix(
            handedOver(weights.view(),
                       valuesAfterOutput(pass.retrace(maps.stack, focus.layer, job, nullptr), focus.head)));
    }
    const bool ofSound = pass.sound && maps.stack != Stack::Decoder;
    ShownMap shown{ofSound && maps.stack == Stack::Cross
                       ? transcriptRows(maps.queries)
                       : groupTokens(maps.queries, options.mergeWords, ofSound),
                   groupTokens(maps.keys, options.mergeWords, options.hideSpecial || ofSound,
                               options.hideFirst && !ofSound)};
    shown.weights = SharedMatrix(regroup(weights.view(), shown.queries, shown.keys));
    shown.writesNext = maps.writesNext && !ofSound;
    shown.largest = largestMagnitude(shown.weights.view());
    const Matrix unhidden = regroup(weights.view(), shown.queries, groupTokens(maps.keys, false, false));
    for (int row = 0; row < unhidden.rows(); ++row) {
        shown.hidden.push_back(std::max(0.0F, unhidden.row(row).sum() - shown.weights.view().row(row).sum()));
    }
    // Rollout carries weight around the pairs that a layer blocks, but never from the future.
    shown.mask = regroupedMask(options.showsOneHead()         ? maps.at(focus).mask.full
                               : !rolls                       ? maps.layerMasks[focus.layer]
                               : maps.stack == Stack::Decoder ? selfMask({{MaskKind::Causal}}, weights.rows())
                                                              : SharedMatrix(),
                               shown);
    return shown;
}

std::vector<std::vector<HeadMap>> thumbnailsLike(const ShownMap& shown, const Pass& pass, Stack stack,
                                                 const SurveyOptions& options, const Job& job) {
    const StackMaps& maps = pass.maps(stack);
    const bool weighs = weighsByValues(pass, options);
    const bool regrouped =
        shown.queries.tokens.size() != maps.queries.size() || shown.keys.tokens.size() != maps.keys.size();
    if (!weighs && pass.sound && maps.stack == Stack::Encoder) {
        return heardCorners(maps, pass.sound->frames());
    }
    // Pooled maps must be computed again, which merging the pieces of words is not worth.
    if (!weighs && (!regrouped || (maps.pool > 1 && !options.hideFirst && !pass.sound))) {
        return {};
    }
    std::vector<std::vector<HeadMap>> thumbnails = maps.layers;
    std::map<const void*, MapMask> masks;
    for (int layer = 0; layer < maps.layerCount(); ++layer) {
        job.report(static_cast<float>(layer) / static_cast<float>(maps.layerCount()));
        const TracedLayer traced = weighs ? pass.retrace(maps.stack, layer, job, nullptr) : TracedLayer();
        pass.forEachHead(maps.stack, layer, job, [&](int head, const SharedMatrix& weights) {
            HeadMap& map = thumbnails[layer][head];
            const Matrix whole = weighs ? regroup(handedOver(weights.view(), valuesAfterOutput(traced, head)),
                                                  shown.queries, shown.keys)
                                        : regroup(weights.view(), shown.queries, shown.keys);
            map.weights = SharedMatrix(maps.pool == 1 ? whole : pool(whole, maps.pool, maps.pool));
            map.largest = largestMagnitude(map.weights.view());
            const auto [mask, isNew] = masks.try_emplace(map.mask.full.owner().get());
            map.mask =
                isNew ? mask->second = maps.withPooled(regroupedMask(map.mask.full, shown)) : mask->second;
        });
    }
    return thumbnails;
}

} // namespace miradas
