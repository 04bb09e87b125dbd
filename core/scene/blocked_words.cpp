#include "core/scene/blocked_words.h"

#include "core/attention/stages.h"

namespace miradas {

std::vector<BlockedWord> wordsToBlock(const Tokens& tokens) {
    std::vector<BlockedWord> words;
    std::map<std::string, int> met;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const std::string& word = token.wordText.empty() ? token.label : token.wordText;
        const bool continues =
            index > 0 && token.word >= 0 && token.word == tokens[index - 1].word && !token.special;
        words.push_back(continues ? words.back() : BlockedWord{word, met[word]++});
    }
    return words;
}

Interventions blocking(const std::set<BlockedWord>& words, const Model& model, const Tokens& text) {
    const std::vector<BlockedWord> pieces = words.empty() ? std::vector<BlockedWord>() : wordsToBlock(text);
    std::map<std::optional<HeadAddress>, BlockKeys> byHead;
    for (const BlockedWord& each : words) {
        for (int key = 0; key < std::ssize(pieces); ++key) {
            if (pieces[key] == BlockedWord{each.word, each.occurrence}) {
                byHead[each.head].keys.push_back(key);
            }
        }
    }
    Interventions all;
    for (const Stack stack : model.stacks()) {
        const bool readsText = stack != Stack::Decoder || model.topology == Topology::Decoder;
        for (int layer = 0; readsText && layer < model.layers(stack); ++layer) {
            for (const auto& [head, block] : byHead) {
                if (!head) {
                    all.push_back({stack, layer, {stages::mask, block}});
                } else if (head->stack == stack && head->layer == layer && head->head < model.heads(stack)) {
                    all.push_back({stack, layer, {stages::masked(head->head), block}});
                }
            }
        }
    }
    return all;
}

void markBlocked(StackMaps& maps, const Interventions& interventions) {
    // Heads that had one mask go on sharing one.
    std::map<std::pair<const void*, std::vector<int>>, std::pair<MapMask, MapMask>> made;
    for (const auto& [stack, layer, intervention] : interventions) {
        const auto* block = intervention.change.as<BlockKeys>();
        for (int head = 0; block != nullptr && stack == maps.stack && head < maps.headCount(); ++head) {
            if (intervention.stage.head != head && intervention.stage.head != StageId::wholeLayer) {
                continue;
            }
            MapMask& mask = maps.layers[layer][head].mask;
            auto& [before, after] = made[{mask.full.owner().get(), block->keys}];
            if (after.full.empty()) {
                before = mask; // So that its address stays its own.
                after = maps.withPooled(SharedMatrix(
                    block->filled(mask.full.empty() ? Matrix::Zero(maps.queries.size(), maps.keys.size())
                                                    : Matrix(mask.full.view()),
                                  blocked)));
            }
            mask = after;
        }
    }
}

} // namespace miradas
