#include "core/base/random.h"
#include "core/text/unicode.h"
#include "tests/core/text/tiny_tokenizers.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <unicode/uchar.h>

#include <fstream>
#include <future>

namespace miradas::test {
namespace {

using tokenizing::charactersOf;

nlohmann::json readTokenizerFixture(const std::string& name) {
    return nlohmann::json::parse(std::ifstream(tokenizerFixture(name)));
}

void expectReferenceResults(const Tokenizer& tokenizer, const std::string& family) {
    const std::vector<std::string> texts = readTokenizerFixture("texts.json");
    const auto expected = readTokenizerFixture(family + "/expected.json");
    ASSERT_EQ(expected.size(), texts.size());
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const std::vector<long long> ids = expected[index]["ids"];
        EXPECT_EQ(fieldOf(tokenizer.encode(texts[index]), &Token::id), ids) << texts[index];
        EXPECT_EQ(tokenizer.decode(ids), expected[index]["decoded"].get<std::string>()) << texts[index];
    }
}

std::string randomText(Random& random) {
    constexpr int blockSizes[] = {0x80, 0x80, 0x400, 0x3100, 0xD800};
    std::string text;
    for (int count = random.below(20); count > 0; --count) {
        text += random.below(4) == 0 ? " " : "";
        text += tokenizing::utf8Of(random.below(8) == 0 ? 0x1F300 + random.below(0x300)
                                                        : random.below(blockSizes[random.below(5)]));
    }
    return text;
}

bool canBeShown(std::string_view text) {
    return std::ranges::none_of(charactersOf(text), [](const auto& character) {
        return character.code < 0 || character.code == 0xFFFD || u_charType(character.code) == U_CONTROL_CHAR;
    });
}

void expectReadable(const Tokens& tokens) {
    int lastWord = -1;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        EXPECT_TRUE(!token.label.empty() && !token.wordText.empty());
        EXPECT_TRUE(canBeShown(token.label + token.wordText + token.detail)) << token.label;
        if (token.special) {
            EXPECT_EQ(token.word, -1);
        } else if (token.word == lastWord) {
            EXPECT_EQ(tokens[index - 1].word, token.word);
            EXPECT_EQ(tokens[index - 1].wordText, token.wordText);
        } else {
            EXPECT_EQ(token.word, ++lastWord);
        }
    }
}

class TokenizerFamily : public testing::TestWithParam<std::string> {
protected:
    const Tokenizer tokenizer = tinyTokenizer(GetParam());
};

INSTANTIATE_TEST_SUITE_P(, TokenizerFamily, testing::ValuesIn(tokenizerFamilies),
                         [](const auto& family) { return family.param; });

TEST_P(TokenizerFamily, EncodesAndDecodesLikeTheReference) {
    expectReferenceResults(tokenizer, GetParam());
}

TEST_P(TokenizerFamily, AnyTextOrIdsGiveReadableTokensInNumberedWords) {
    Random random(1, GetParam());
    for (int round = 0; round < 100; ++round) {
        expectReadable(tokenizer.encode(randomText(random) + (round % 10 == 0 ? "\xF0\x9F" : "")));
        std::vector<long long> ids(random.below(12));
        std::ranges::generate(ids, [&] { return random.below(tokenizer.size() + 4) - 2; });
        EXPECT_EQ(fieldOf(tokenizer.tokensOf(ids), &Token::id), ids);
        expectReadable(tokenizer.tokensOf(ids));
        EXPECT_EQ(tokenizer.decode(ids), tokenizing::validUtf8(tokenizer.decode(ids)));
    }
    for (int id = 0; id < tokenizer.size(); ++id) {
        EXPECT_TRUE(!tokenizer.label(id).empty() && canBeShown(tokenizer.label(id))) << id;
    }
}

TEST(Tokenizer, VocabTxtGivesTheSameIdsAsTokenizerJson) {
    expectReferenceResults(tinyTokenizer("bert_txt"), "bert");
    expectReferenceResults(tinyTokenizer("cased_txt"), "cased");
}

TEST(Tokenizer, ByteLevelDecodingRestoresAnyText) {
    const Tokenizer tokenizer = tinyTokenizer("gpt2");
    Random random(2, "round trip");
    for (int round = 0; round < 200; ++round) {
        const std::string text = randomText(random);
        EXPECT_EQ(tokenizer.decode(fieldOf(tokenizer.encode(text), &Token::id)), text);
    }
}

TEST(Tokenizer, AHugeWordIsKeptWhole) {
    const std::string word(100'000, 'a');
    for (const char* family : {"gpt2", "xlmr"}) {
        const Tokenizer tokenizer = tinyTokenizer(family);
        const Tokens tokens = tokenizer.encode(word, false);
        EXPECT_TRUE(tokenizer.decode(fieldOf(tokens, &Token::id)) == word);
        EXPECT_EQ(tokens.back().word, 0);
        EXPECT_EQ(tokens.back().wordText, word.substr(0, 60) + "…");
    }
}

TEST(Tokenizer, AHugePileOfAccentsIsStripped) {
    std::string text = "cat";
    for (int count = 0; count < 50'000; ++count) {
        text += "\u0301\u0323";
    }
    EXPECT_THAT(fieldOf(tinyTokenizer("bert").encode(text, false), &Token::label),
                testing::ElementsAre("cat"));
}

TEST(Tokenizer, SpecialTokensCanBeLeftOutOrDecoded) {
    const Tokenizer tokenizer = tinyTokenizer("bert");
    EXPECT_EQ(tokenizer.decode(fieldOf(tokenizer.encode("cat"), &Token::id), false), "[CLS] cat [SEP]");
    EXPECT_EQ(tokenizer.decode(fieldOf(tokenizer.encode("cat", false), &Token::id), false), "cat");
}

TEST(Tokenizer, KnowsItsMaskAndUnknownTokens) {
    for (const char* family : {"bert", "bert_txt"}) {
        EXPECT_EQ(tinyTokenizer(family).maskId(), 4);
        EXPECT_EQ(tinyTokenizer(family).unknownId(), 1);
    }
    const Tokenizer xlmr = tinyTokenizer("xlmr");
    EXPECT_EQ(xlmr.maskId(), xlmr.size() - 1);
    EXPECT_EQ(xlmr.idOf("<mask>"), xlmr.maskId());
    EXPECT_EQ(xlmr.unknownId(), 0);
    const Tokenizer gpt2 = tinyTokenizer("gpt2");
    EXPECT_FALSE(gpt2.maskId() || gpt2.unknownId() || gpt2.idOf("dog"));
}

TEST(Tokenizer, ThreadsCanShareOne) {
    const Tokenizer tokenizer = tinyTokenizer("qwen2");
    auto other = std::async(std::launch::async, expectReferenceResults, tokenizer, "qwen2");
    expectReferenceResults(tokenizer, "qwen2");
    other.get();
}

} // namespace
} // namespace miradas::test
