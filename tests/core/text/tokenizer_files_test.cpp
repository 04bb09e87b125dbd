#include "core/base/random.h"
#include "core/text/json_file.h"
#include "tests/core/text/tiny_tokenizers.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <random>

namespace miradas::test {
namespace {

using enum TokenizerProblem;
using nlohmann::json;
using Refusal = std::pair<TokenizerProblem, std::vector<std::string>>;

std::string tokenizerJsonOf(const std::string& family) {
    return readWholeFile(tokenizerFixture(family) / "tokenizer.json", 1'000'000).bytes;
}

/// How the tiny GPT-2 fails on a text once a JSON merge patch has changed its file.
std::optional<Refusal> refusalAfter(const std::string& patch, const std::string& text = "the cat") {
    json description = json::parse(tokenizerJsonOf("gpt2"));
    description.merge_patch(json::parse(patch));
    try {
        Tokenizer::parse(description.dump()).encode(text);
    } catch (const Failure<TokenizerProblem>& failure) {
        return Refusal(failure.code, failure.arguments);
    }
    return std::nullopt;
}

TEST(TokenizerFiles, AnUnknownPartIsRefusedByName) {
    for (const std::string section : {"normalizer", "pre_tokenizer", "model", "post_processor", "decoder"}) {
        EXPECT_EQ(refusalAfter(json{{section, {{"type", "New\n"}}}}.dump()),
                  Refusal(UnsupportedPart, {section, "New↵"}));
    }
    EXPECT_EQ(refusalAfter(R"({"model": {"dropout": 0.1}})"), Refusal(UnsupportedPart, {"dropout", "0.1"}));
    EXPECT_EQ(refusalAfter(R"({"model": {"end_of_word_suffix": "</w>"}})"),
              Refusal(UnsupportedPart, {"end_of_word_suffix", "</w>"}));
}

TEST(TokenizerFiles, DamageIsBlamedOnItsSection) {
    EXPECT_EQ(refusalAfter(R"({"model": null})"), Refusal(Damaged, {"model"}));
    EXPECT_EQ(refusalAfter(R"({"model": {"vocab": {"a": -1}}})"), Refusal(Damaged, {"vocab"}));
    EXPECT_EQ(refusalAfter(R"({"model": {"merges": ["no such"]}})"), Refusal(Damaged, {"merges"}));
    EXPECT_EQ(refusalAfter(R"({"normalizer": {"type": "Prepend"}})"), Refusal(Damaged, {"normalizer"}));
    EXPECT_EQ(
        refusalAfter(R"({"normalizer": {"type": "Precompiled", "precompiled_charsmap": "BAAAAP////8="}})"),
        Refusal(Damaged, {"precompiled_charsmap"}));
}

TEST(TokenizerFiles, StoredTruncationIsIgnored) {
    json description = json::parse(tokenizerJsonOf("gpt2"));
    description["truncation"] = {{"max_length", 1}, {"strategy", "LongestFirst"}, {"stride", 0}};
    EXPECT_EQ(Tokenizer::parse(description.dump()).encode("the cat").size(), 2U);
}

TEST(TokenizerFiles, WhatWouldExhaustTimeOrMemoryIsRefused) {
    const auto replacing = [](const std::string& regex, const std::string& content) {
        return json{{"type", "Replace"}, {"pattern", {{"Regex", regex}}}, {"content", content}};
    };
    const json growing{{"type", "Sequence"},
                       {"normalizers", std::vector(4, replacing("a", std::string(3000, 'a')))}};
    EXPECT_EQ(refusalAfter(json{{"normalizer", growing}}.dump()), Refusal(TextGrows, {}));
    EXPECT_EQ(
        refusalAfter(json{{"normalizer", replacing("(a|aa)+\\d", "")}}.dump(), std::string(80, 'a') + " 1"),
        Refusal(BadPattern, {"(a|aa)+\\d"}));
    EXPECT_EQ(refusalAfter(json{{"normalizer", replacing("(", "")}}.dump()), Refusal(BadPattern, {"("}));
    EXPECT_EQ(refusalAfter(R"({"model": {"vocab": {"a": 4000000000}}})"), Refusal(TooLarge, {"vocab"}));
    EXPECT_EQ(refusalAfter("{}", std::string(1'000'001, 'a')), Refusal(TextTooLong, {"1"}));
    const std::string nested = std::string(100'000, '[') + std::string(100'000, ']');
    EXPECT_EQ(problemOf<TokenizerProblem>([&] { Tokenizer::parse(nested); }), NotJson);
}

TEST(TokenizerFiles, TextWithNoTokenAtAllIsNamed) {
    EXPECT_EQ(refusalAfter(R"({"model": {"type": "WordLevel"}})", "dog"), Refusal(NoUnknownToken, {"dog"}));
}

TEST(TokenizerFiles, AnyValueInAnyPlaceWorksOrIsRefused) {
    const json values =
        json::parse(R"([null, true, 0, -1, 1e300, 99999, "", "Sequence", "▁▁", [], {}, [[1]]])");
    Random random(3, "damage");
    int refused = 0;
    for (const std::string& family : tokenizerFamilies) {
        const json whole = json::parse(tokenizerJsonOf(family));
        for (int round = 0; round < 30; ++round) {
            json description = whole;
            json* place = &description;
            while (place->is_structured() && !place->empty() &&
                   (place == &description || random.below(5) > 0)) {
                place = &*std::next(place->begin(), random.below(static_cast<int>(place->size())));
            }
            *place = values[random.below(static_cast<int>(values.size()))];
            // Any other exception fails the test.
            refused +=
                problemOf<TokenizerProblem>([&] {
                    const Tokenizer tokenizer = Tokenizer::parse(description.dump());
                    tokenizer.decode(fieldOf(tokenizer.encode("¿El niño 🌍 <mask> [CLS]\t12?"), &Token::id));
                }).has_value();
        }
    }
    EXPECT_GT(refused, 50);
}

class TokenizerFolder : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directory(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    void write(const std::string& name, const std::string& text) const {
        std::ofstream(folder / name) << text;
    }
    std::optional<TokenizerProblem> problem() const {
        return problemOf<TokenizerProblem>([&] { Tokenizer::load(folder); });
    }

    const std::filesystem::path folder =
        testing::TempDir() + "tokenizer" + std::to_string(std::random_device()());
};

TEST_F(TokenizerFolder, EachFaultOfAFileHasItsOwnProblem) {
    EXPECT_EQ(problem(), Missing);
    write("tokenizer.json", tokenizerJsonOf("gpt2").substr(0, 2000));
    EXPECT_EQ(problem(), NotJson);
    std::filesystem::resize_file(folder / "tokenizer.json", 64'000'001);
    EXPECT_EQ(problem(), FileTooLarge);
    std::filesystem::remove(folder / "tokenizer.json");
    std::filesystem::create_directory(folder / "tokenizer.json");
    EXPECT_EQ(problem(), Unreadable);
}

TEST_F(TokenizerFolder, VocabTxtFollowsItsSettingsAndAddedTokens) {
    write("vocab.txt", "[UNK]\r\n[CLS]\r\n[SEP]\r\n[GAP]\r\nano\r\naño\r\n");
    EXPECT_THAT(fieldOf(Tokenizer::load(folder).encode("AÑO"), &Token::id), testing::ElementsAre(1, 4, 2));
    write("tokenizer_config.json", R"({"strip_accents": false, "mask_token": {"content": "[GAP]"}})");
    write("added_tokens.json", R"({"first": 7, "second": 6})");
    const Tokenizer tokenizer = Tokenizer::load(folder);
    EXPECT_THAT(fieldOf(tokenizer.encode("AÑO [GAP] First"), &Token::id),
                testing::ElementsAre(1, 5, 3, 7, 2));
    EXPECT_EQ(tokenizer.maskId(), 3);
    write("tokenizer_config.json", R"({"tokenizer_class": "BertJapaneseTokenizer"})");
    EXPECT_EQ(problem(), UnsupportedPart);
}

TEST_F(TokenizerFolder, SettingsOverruleTheDescriptionAsInAutoTokenizer) {
    const auto cases = nlohmann::json::parse(std::ifstream(tokenizerFixture("../settings.json")));
    ASSERT_GT(cases["tokenizers"].size(), 10);
    for (const auto& each : cases["tokenizers"]) {
        SCOPED_TRACE(each["tokenizer"].dump() + each["settings"].dump());
        auto description = nlohmann::json::parse(tokenizerJsonOf(each["tokenizer"]));
        description.update(each["changes"]);
        write("tokenizer.json", description.dump());
        write("tokenizer_config.json", each["settings"].dump());
        write("config.json", nlohmann::json{{"model_type", each["model_type"]}}.dump());
        const Tokenizer tokenizer = Tokenizer::load(folder);
        for (std::size_t text = 0; text < cases["texts"].size(); ++text) {
            EXPECT_EQ(nlohmann::json(
                          fieldOf(tokenizer.encode(cases["texts"][text].get<std::string>()), &Token::id)),
                      each["ids"][text])
                << cases["texts"][text];
        }
    }
    write("tokenizer_config.json", R"({"split_special_tokens": true})");
    EXPECT_EQ(problem(), UnsupportedPart);
    write("tokenizer_config.json", R"({"added_tokens_decoder": {"1": 2}})");
    EXPECT_EQ(problem(), Damaged);
}

TEST(TokenizerFiles, ACandidateContinuesAWordOnlyAfterAWord) {
    const Tokenizer tokenizer = tinyTokenizer("gpt2");
    const auto after = [&](const char* text) {
        return tokenizer.label(tokenizer.idOf("T").value(), fieldOf(tokenizer.encode(text), &Token::id));
    };
    EXPECT_EQ(after("the cat"), "·T");
    for (const char* text : {"the cat\n", "the cat ", "the cat.", "the cat<|endoftext|>"}) {
        EXPECT_EQ(after(text), "T") << text;
    }
}

TEST(TokenizerFiles, LoadingCanBeCancelled) {
    std::stop_source source;
    const Job job{source.get_token(), [&](float /*fraction*/) { source.request_stop(); }};
    EXPECT_THROW(Tokenizer::load(tokenizerFixture("xlmr"), job), Cancelled);
}

} // namespace
} // namespace miradas::test
