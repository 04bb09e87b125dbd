#include "core/scene/toy/sentences.h"

#include "core/base/random.h"
#include "core/text/words.h"

#include <numeric>

namespace miradas {
namespace {

Tokens someWords(const std::string& text) {
    Tokens tokens = splitWords(text);
    if (tokens.empty()) {
        fail(SceneProblem::EmptyText);
    }
    return tokens;
}

/// Makes one token of each run of words that is the label of a row of X, such as `Nueva York`.
Tokens joinedByLabels(const Scene& scene, Tokens words) {
    const auto x = scene.toy.edits.find("x");
    if (x == scene.toy.edits.end()) {
        return words;
    }
    std::multimap<long long, std::pair<Tokens, std::string>> byFirstWord;
    for (const std::string& label : x->second.rowLabels) {
        if (Tokens parts = label.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos
                               ? Tokens()
                               : splitWords(label);
            parts.size() > 1) {
            const long long first = parts.front().id;
            byFirstWord.emplace(first, std::pair(std::move(parts), label));
        }
    }
    Tokens joined;
    for (std::span<const Token> rest = words; !rest.empty();) {
        std::size_t length = 1;
        Token token = rest.front();
        const auto [begin, end] = byFirstWord.equal_range(token.id);
        for (auto entry = begin; entry != end; ++entry) {
            const auto& [parts, label] = entry->second;
            if (parts.size() > length && parts.size() <= rest.size() &&
                std::ranges::equal(parts, rest.first(parts.size()), {}, &Token::id, &Token::id)) {
                length = parts.size();
                token = labelToken(label, token.word);
            }
        }
        joined.push_back(token);
        rest = rest.subspan(length);
    }
    return joined;
}

/// An imported label may hold spaces and signs, and is one token all the same.
Tokens wordsOf(const Scene& scene, const std::string& text) {
    Tokens labelled;
    std::string spelled;
    for (const std::string& label : scene.toy.labels) {
        labelled.push_back(labelToken(label, std::ssize(labelled)));
        spelled += (labelled.size() == 1 ? "" : " ") + label;
    }
    return !labelled.empty() && spelled == text ? labelled : joinedByLabels(scene, someWords(text));
}

void requireCount(long long count) {
    if (count > maxTokens) {
        fail(SceneProblem::TooManyTokens, count, maxTokens);
    }
}

} // namespace

std::vector<int> shuffledOrder(const ToySentences& sentences, int shuffle) {
    std::vector<int> order(sentences.asking().size());
    std::iota(order.begin(), order.end(), 0);
    const std::size_t count = shuffle == 0 ? 0 : order.size() - sentences.padding;
    Random random(shuffle, "shuffle");
    while (count > 1 && std::ranges::is_sorted(order)) {
        random.shuffle(std::span(order).first(count));
    }
    return order;
}

Tokens patchTokens(int perSide) {
    Tokens tokens;
    for (int patch = 0; patch < perSide * perSide; ++patch) {
        const std::string label =
            std::to_string(patch / perSide + 1) + ":" + std::to_string(patch % perSide + 1);
        tokens.push_back({.label = label, .id = -1 - patch, .wordText = label});
    }
    return tokens;
}

ToySentences sentencesOf(const Scene& scene) {
    ToySentences sentences;
    std::vector<Tokens> all{scene.toy.reading == Reading::Words ? Tokens()
                                                                : patchTokens(scene.toy.patchesPerSide)};
    sentences.patches = std::ssize(all.front());
    if (scene.toy.reading != Reading::Patches) {
        std::ranges::move(wordsOf(scene, scene.text), std::back_inserter(all.front()));
    }
    std::ranges::transform(scene.toy.batch, std::back_inserter(all), someWords);
    const long long length =
        std::ssize(*std::ranges::max_element(all, {}, &Tokens::size)) + paddingOf(scene.toy.mask);
    requireCount(length);
    sentences.padding = length - std::ssize(all[scene.toy.batchItem]);
    Token padding = wordToken("[PAD]", -1);
    padding.special = true;
    for (Tokens& tokens : all) {
        tokens.resize(length, padding);
    }
    sentences.keys = all[scene.toy.batchItem];
    if (all.size() > 1) {
        sentences.batch = std::move(all);
    }
    if (!scene.target.empty()) {
        sentences.queries = wordsOf(scene, scene.target);
        requireCount(std::ssize(sentences.queries));
    }
    return sentences;
}

Matrix toyMask(const MaskRules& rules, const ToySentences& sentences, int patchesPerSide,
               bool blocksPadding) {
    MaskRules alongText{{MaskKind::Padding, blocksPadding ? sentences.padding : 0}};
    MaskRules overPicture;
    for (const MaskRule& rule : rules) {
        const bool spatial =
            sentences.patches > 0 &&
            (rule.kind == MaskKind::Local || rule.kind == MaskKind::Window || rule.kind == MaskKind::Shifted);
        if (rule.kind != MaskKind::Padding) {
            (spatial ? overPicture : alongText).push_back(rule);
        }
    }
    Matrix mask = maskMatrix(alongText, std::ssize(sentences.asking()), std::ssize(sentences.keys));
    const Matrix side = maskMatrix(overPicture, patchesPerSide, patchesPerSide);
    for (int query = 0; !overPicture.empty() && query < sentences.patches; ++query) {
        for (int key = 0; key < sentences.patches; ++key) {
            mask(query, key) += side(query / patchesPerSide, key / patchesPerSide) +
                                side(query % patchesPerSide, key % patchesPerSide);
        }
    }
    return mask;
}

} // namespace miradas
