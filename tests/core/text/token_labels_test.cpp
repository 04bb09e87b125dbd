#include "tests/core/text/tiny_tokenizers.h"

#include <gmock/gmock.h>

namespace miradas::test {
namespace {

using testing::Each;
using testing::ElementsAre;

std::vector<std::string> labelsIn(const std::string& family, std::string_view text) {
    return fieldOf(tinyTokenizer(family).encode(text, false), &Token::label);
}

TEST(TokenLabels, EveryFamilyMarksAContinuationAlike) {
    for (const char* family : {"gpt2", "roberta", "llama2", "xlmr", "t5", "bert"}) {
        const Tokens tokens = tinyTokenizer(family).encode("the cating, on", false);
        EXPECT_THAT(fieldOf(tokens, &Token::label), ElementsAre("the", "cat", "·ing", ",", "on")) << family;
        EXPECT_THAT(fieldOf(tokens, &Token::word), ElementsAre(0, 1, 1, 2, 3)) << family;
        EXPECT_THAT(fieldOf(tokens, &Token::wordText), ElementsAre("the", "cating", "cating", ",", "on"));
    }
}

TEST(TokenLabels, ASplitCharacterIsShownWholeWithItsPart) {
    const Tokens tokens = tinyTokenizer("gpt2").encode("🌍");
    EXPECT_THAT(fieldOf(tokens, &Token::label), ElementsAre("🌍 1/3", "🌍 2/3", "🌍 3/3"));
    EXPECT_THAT(fieldOf(tokens, &Token::detail), ElementsAre("F0 9F", "8C", "8D"));
    EXPECT_THAT(fieldOf(tokens, &Token::wordText), Each("🌍"));
    EXPECT_THAT(fieldOf(tokens, &Token::word), Each(0));
    EXPECT_THAT(labelsIn("gpt2", "niñó"), ElementsAre("ni", "·ñ", "·ó 1/2", "ó 2/2"));
    EXPECT_THAT(labelsIn("llama2", "niñ"), ElementsAre("ni", "·ñ 1/2", "ñ 2/2"));
}

TEST(TokenLabels, WhiteSpaceAndControlCharactersAreVisible) {
    EXPECT_THAT(labelsIn("gpt2", "\t\n\x01  "), ElementsAre("⇥", "↵", "<U+0001>", "␣␣"));
    EXPECT_THAT(labelsIn("gpt2", "a\u0301"), ElementsAre("a", "·◌\u0301 1/2", "◌\u0301 2/2"));
}

TEST(TokenLabels, ALoneSpaceBelongsToTheNextWord) {
    const Tokens tokens = tinyTokenizer("xlmr").encode("the xy", false);
    EXPECT_THAT(fieldOf(tokens, &Token::label), ElementsAre("the", "␣", "x", "·y"));
    EXPECT_THAT(fieldOf(tokens, &Token::wordText), ElementsAre("the", "xy", "xy", "xy"));
}

TEST(TokenLabels, AWordReadsAsItWasTypedButComposed) {
    const Tokens tokens = tinyTokenizer("bert").encode("Nin\u0303o", false);
    EXPECT_THAT(fieldOf(tokens, &Token::label), ElementsAre("ni", "·n", "·o"));
    EXPECT_THAT(fieldOf(tokens, &Token::wordText), Each("Niño"));
}

TEST(TokenLabels, AnUnknownTokenIsAWordThatKeepsItsText) {
    const Tokens tokens = tinyTokenizer("bert").encode("Él 🌍 [MASK]");
    EXPECT_EQ(tokens.at(3), (Token{.label = "[UNK]", .id = 1, .word = 1, .wordText = "🌍", .detail = "🌍"}));
    EXPECT_THAT(fieldOf(tokens, &Token::word), ElementsAre(-1, 0, 0, 1, -1, -1));
    EXPECT_THAT(fieldOf(tokens, &Token::special), ElementsAre(true, false, false, false, true, true));
}

TEST(TokenLabels, GeneratedIdsReadLikeTypedText) {
    for (const char* family : {"gpt2", "llama2"}) {
        const Tokenizer tokenizer = tinyTokenizer(family);
        const Tokens typed = tokenizer.encode("¿El niño? 🌍\nthe cat");
        Tokens wanted = typed;
        std::ranges::for_each(wanted, [](Token& token) { token.line = token.column = 0; });
        EXPECT_EQ(tokenizer.tokensOf(fieldOf(typed, &Token::id)), wanted) << family;
    }
}

TEST(TokenLabels, ACandidateReadsAsIfItFollowedAWord) {
    const auto labelOf = [](const char* family, const char* token) {
        const Tokenizer tokenizer = tinyTokenizer(family);
        return tokenizer.label(tokenizer.idOf(token).value());
    };
    EXPECT_EQ(labelOf("gpt2", "Ġcat"), "cat");
    EXPECT_EQ(labelOf("gpt2", "Ã±"), "·ñ");
    EXPECT_EQ(labelOf("gpt2", "."), ".");
    EXPECT_EQ(labelOf("gpt2", "ðŁ"), "<0xF0><0x9F>");
    EXPECT_EQ(labelOf("gpt2", "<|endoftext|>"), "<|endoftext|>");
    EXPECT_EQ(labelOf("bert", "cat"), "cat");
    EXPECT_EQ(labelOf("bert", "##ing"), "·ing");
    EXPECT_EQ(labelOf("t5", "▁cat"), "cat");
    EXPECT_EQ(tinyTokenizer("t5").label(32100), "#32100");
}

} // namespace
} // namespace miradas::test
