#pragma once

#include "core/text/tokenizer/tokenizer.h"

#include <string>
#include <vector>

namespace miradas::test {

/// The folders that tests/reference/make_tokenizer_fixtures.py writes with a `tokenizer.json`.
inline const std::vector<std::string> tokenizerFamilies{"gpt2",   "roberta", "smollm", "qwen2",   "llama3",
                                                        "llama2", "xlmr",    "t5",     "unsplit", "words",
                                                        "cuts",   "bert",    "cased"};

inline std::filesystem::path tokenizerFixture(const std::string& name) {
    return std::filesystem::path(MIRADAS_SOURCE_DIR) / "tests/fixtures/tokenizers" / name;
}

inline Tokenizer tinyTokenizer(const std::string& family) {
    return Tokenizer::load(tokenizerFixture(family));
}

template <class Field>
std::vector<Field> fieldOf(const Tokens& tokens, Field Token::* field) {
    std::vector<Field> values;
    for (const Token& token : tokens) {
        values.push_back(token.*field);
    }
    return values;
}

} // namespace miradas::test
