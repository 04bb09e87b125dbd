#include "core/text/tokenizer/pipeline.h"

namespace miradas::tokenizing {
namespace {

std::vector<AlignedText> splitsOf(std::span<const PreTokenizer> preTokenizers, const AlignedText& text) {
    std::vector<AlignedText> splits{text};
    for (const PreTokenizer& preTokenizer : preTokenizers) {
        std::vector<AlignedText> finer;
        std::size_t bytes = 0;
        for (const AlignedText& split : splits) {
            for (AlignedText& part : preTokenizer(split)) {
                checkGrowth(bytes += part.size());
                finer.push_back(std::move(part));
            }
        }
        splits = std::move(finer);
    }
    return splits;
}

} // namespace

std::optional<int> Pipeline::idOf(std::string_view token) const {
    const auto addedId = addedByContent.idOf(token);
    return addedId ? addedId : vocabulary.idOf(token);
}

std::optional<std::string_view> Pipeline::tokenOf(long long id) const {
    return (added.contains(id) ? addedByContent : vocabulary).tokenOf(id);
}

AlignedText Pipeline::normalized(AlignedText text) const {
    for (const Normalizer& normalizer : normalizers) {
        text = normalizer(text);
    }
    return text;
}

std::vector<Piece> Pipeline::piecesOf(std::string_view text) const {
    std::vector<Piece> pieces;
    const auto aroundAddedTokens = [&](const AlignedText& whole, const Vocabulary& sought,
                                       const auto& takeRest) {
        for (const auto& [span, addedId] : findAddedTokens(whole.text(), sought, added)) {
            if (addedId) {
                pieces.push_back({*addedId, Piece::Origin::Id, whole.sourceOf(span)});
            } else {
                takeRest(whole.slice(span));
            }
        }
    };
    std::size_t bytes = 0;
    aroundAddedTokens(AlignedText(text), soughtRaw, [&](const AlignedText& raw) {
        aroundAddedTokens(normalized(raw), soughtNormalized, [&](const AlignedText& plain) {
            for (const AlignedText& split : splitsOf(preTokenizers, plain)) {
                checkGrowth(bytes += split.size());
                auto origin = Piece::Origin::SplitStart;
                for (const auto [id, span] : model(vocabulary, split.text())) {
                    pieces.push_back({id, origin, split.sourceOf(span)});
                    origin = Piece::Origin::SplitContinuation;
                }
            }
        });
    });
    return pieces;
}

} // namespace miradas::tokenizing
