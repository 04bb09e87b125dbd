#include "core/text/json_file.h"
#include "tests/core/text/tiny_tokenizers.h"
#include "tests/support/failures.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <random>

namespace miradas::test {
namespace {

/// A folder with a fixture's tokenizer as `vocab.json` and `merges.txt`.
class VocabJson : public testing::Test {
protected:
    VocabJson() { std::filesystem::create_directory(folder); }
    ~VocabJson() override { std::filesystem::remove_all(folder); }

    static nlohmann::json parsed(const std::filesystem::path& path) {
        return nlohmann::json::parse(std::ifstream(path));
    }
    void write(const char* name, const std::string& bytes) const {
        std::ofstream(folder / name, std::ios::binary) << bytes;
    }

    void unpack(const std::string& family, const char* lineEnd) const {
        const nlohmann::json whole = parsed(tokenizerFixture(family) / "tokenizer.json");
        std::string merges = std::string("#version: 0.2") + lineEnd;
        for (const nlohmann::json& merge : whole["model"]["merges"]) {
            merges += (merge.is_string() ? merge.get<std::string>()
                                         : merge[0].get<std::string>() + " " + merge[1].get<std::string>()) +
                      lineEnd;
        }
        nlohmann::json added;
        for (const nlohmann::json& token : whole["added_tokens"]) {
            added[token["id"].dump()] = token;
        }
        write("vocab.json", whole["model"]["vocab"].dump());
        write("merges.txt", merges);
        write("config.json", nlohmann::json{{"model_type", family}}.dump());
        write("tokenizer_config.json", nlohmann::json::object({{"added_tokens_decoder", added},
                                                               {"add_prefix_space", family == "roberta"}})
                                           .dump());
    }

    std::optional<TokenizerProblem> problem() const {
        return problemOf<TokenizerProblem>([&] { Tokenizer::load(folder); });
    }

    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("miradas-vocab-" + std::to_string(std::random_device()()));
};

TEST_F(VocabJson, WithItsMergesGivesTheIdsOfTokenizers) {
    const nlohmann::json texts = parsed(tokenizerFixture("texts.json"));
    for (const auto& [family, lineEnd] : {std::pair{"gpt2", "\n"}, {"roberta", " \r\n \n"}}) {
        unpack(family, lineEnd);
        const Tokenizer tokenizer = Tokenizer::load(folder);
        const nlohmann::json expected = parsed(tokenizerFixture(family) / "expected.json");
        for (std::size_t index = 0; index < texts.size(); ++index) {
            if (texts[index].get<std::string>().contains("<pad>")) {
                continue; // RoBERTa's class adds that token, which the fixture lacks.
            }
            nlohmann::json ids = nlohmann::json::array();
            std::ranges::transform(tokenizer.encode(texts[index].get<std::string>()), std::back_inserter(ids),
                                   &Token::id);
            EXPECT_EQ(ids, expected[index]["ids"]) << family << texts[index];
        }
    }
}

TEST_F(VocabJson, DamageAndAnotherClassAreRefused) {
    unpack("gpt2", "\n");
    write("config.json", R"({"model_type": "clip"})");
    EXPECT_EQ(problem(), TokenizerProblem::UnsupportedPart);
    for (const char* merges : {"a b c\n", "", "#version: 0.2\ra b\r"}) {
        write("merges.txt", merges);
        EXPECT_EQ(problem(), TokenizerProblem::Damaged) << merges;
    }
    std::filesystem::remove(folder / "merges.txt");
    EXPECT_EQ(problem(), TokenizerProblem::Missing);
    write("vocab.json", R"({"</s>": 0, "<unk>": 1, "<pad>": 2})");
    write("source.spm", "no model");
    EXPECT_EQ(problem(), TokenizerProblem::Damaged);
}

} // namespace
} // namespace miradas::test
