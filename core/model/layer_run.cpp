#include "core/model/layer_run.h"

namespace miradas {

std::vector<LayerPlace> layersOfTower(const Model& model, Stack stack) {
    const Stack own = stack == Stack::Encoder ? stack : Stack::Decoder;
    const int crossing = stack == Stack::Encoder ? 0 : model.layers(Stack::Cross);
    std::vector<LayerPlace> places;
    for (int layer = 0; layer < std::max(model.layers(own), crossing); ++layer) {
        if (layer < model.layers(own)) {
            places.push_back({own, layer});
        }
        if (layer < crossing) {
            places.push_back({Stack::Cross, layer});
        }
    }
    return places;
}

std::vector<LayerPlace> layersOfModel(const Model& model) {
    std::vector<LayerPlace> places = layersOfTower(model, Stack::Encoder);
    std::ranges::copy(layersOfTower(model, Stack::Decoder), std::back_inserter(places));
    return places;
}

Block blockFor(const Model& model, const ModelInput& input, LayerPlace place) {
    Block block = model.blocks(place.stack).at(place.layer);
    Attention& attention = block.attention;
    attention.sentences = sentencesOf(model, input, place.stack);
    const int longest = attention.sentences.empty()
                            ? queryCount(model, input, place.stack)
                            : std::ranges::max(attention.sentences, {}, &Band::queries).queries;
    if (!block.rules.empty()) {
        attention.mask = selfMask(block.rules, longest);
    }
    if (const std::optional<RelativeBias>& bias = model.tower(place.stack).relativeBias;
        bias && place.stack != Stack::Cross) {
        attention.scoreBias = scoreBiasOf(*bias, longest);
    }
    return block;
}

std::vector<Intervention> interventionsAt(const Interventions& all, LayerPlace place) {
    std::vector<Intervention> found;
    for (const LayerIntervention& each : all) {
        if (LayerPlace{each.stack, each.layer} == place) {
            found.push_back(each.intervention);
        }
    }
    return found;
}

std::optional<Node> sourceFor(LayerPlace place, const Node& encoded) {
    return place.stack == Stack::Cross ? std::optional(encoded) : std::nullopt;
}

Node withFinalNorm(const Recorder& record, const Tower& tower, const Node& stream) {
    return tower.finalNorm && !stream.values.empty() ? normalize(record, {}, *tower.finalNorm, stream)
                                                     : stream;
}

} // namespace miradas
