#pragma once

#include "core/model/predict.h"
#include "core/text/tokenizer/tokenizer.h"

namespace miradas::test {

inline ModelInput inputOf(const Tokenizer& tokenizer, const std::string& text) {
    ModelInput input;
    for (const Token& token : tokenizer.encode(text)) {
        input.ids.push_back(static_cast<int>(token.id));
    }
    return input;
}

/// What greedy decoding writes.
inline std::string continuationOf(const Model& model, const Tokenizer& tokenizer, const std::string& text,
                                  int limit = 30) {
    const std::vector<int> ids = generate(model, forward(model, inputOf(tokenizer, text)), limit);
    return tokenizer.decode(std::vector<long long>(ids.begin(), ids.end()));
}

} // namespace miradas::test
