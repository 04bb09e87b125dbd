#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace miradas::tokenizing {

/// The files by which transformers overrules a tokenizer's own description. One that is missing is `{}`.
struct TokenizerSettings {
    nlohmann::json tokenizer;     ///< `tokenizer_config.json`.
    nlohmann::json specialTokens; ///< `special_tokens_map.json`.
    nlohmann::json addedTokens;   ///< `added_tokens.json`.
    nlohmann::json model;         ///< `config.json`.
};

/// The class that `AutoTokenizer` picks, without its ending: `Bert`, `T5`.
std::string tokenizerClassOf(const TokenizerSettings& settings);

/// Changes a `tokenizer.json` as that class does. It may add the keys `mask_token`, `first_token` and
/// `last_token`; the last two win over the post-processor.
void applySettings(const TokenizerSettings& settings, nlohmann::json& description);

} // namespace miradas::tokenizing
