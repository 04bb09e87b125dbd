#include "core/text/tokenizer/tokenizer_settings.h"

#include "core/base/error.h"
#include "core/text/json_file.h"
#include "core/text/tokenizer/tokenizer_problem.h"

#include <map>
#include <set>

namespace miradas::tokenizing {
namespace {

using Json = nlohmann::json;

/// A setting that is null counts as absent.
template <class Value>
Value settingOr(const Json& settings, const char* key, const Value& fallback) {
    return settings.contains(key) && !settings[key].is_null() ? settings[key].get<Value>() : fallback;
}

/// A token is named by a string, or by an object with `content`.
std::string contentOf(const Json& token) {
    return token.is_object() ? token.at("content") : token;
}

/// The steps of that type in a section, inside any sequences.
std::vector<Json*> stepsOfType(Json& section, std::string_view type) {
    if (section.is_object() && section.contains("type") && section["type"] == type) {
        return {&section};
    }
    std::vector<Json*> found;
    for (Json& inner : section) {
        if (inner.is_structured()) {
            std::ranges::copy(stepsOfType(inner, type), std::back_inserter(found));
        }
    }
    return found;
}

Json metaspace(const char* scheme, bool splits) {
    return {{"type", "Metaspace"}, {"replacement", "▁"}, {"prepend_scheme", scheme}, {"split", splits}};
}

/// T5's and XLM-R's classes keep only the character map, and cut at white space first.
void useSentencePieceSteps(bool prepends, Json& description) {
    const std::vector<Json*> maps = stepsOfType(description["normalizer"], "Precompiled");
    description["normalizer"] = maps.empty() ? Json() : Json(*maps.front());
    description["pre_tokenizer"] = {
        {"type", "Sequence"},
        {"pretokenizers", {{{"type", "WhitespaceSplit"}}, metaspace(prepends ? "always" : "never", true)}}};
}

/// Rebuilds the steps as the class does, and says whether it is one that does.
bool applyClass(const std::string& name, Json& settings, Json& description) {
    const auto special = [&](const char* key, const char* usual) {
        settings[key] = settingOr(settings, key, Json(usual));
        return contentOf(settings[key]);
    };
    const auto useRobertaTokens = [&] {
        for (const auto& [key, usual] : {std::pair{"bos_token", "<s>"},
                                         {"eos_token", "</s>"},
                                         {"unk_token", "<unk>"},
                                         {"sep_token", "</s>"},
                                         {"pad_token", "<pad>"},
                                         {"cls_token", "<s>"},
                                         {"mask_token", "<mask>"}}) {
            special(key, usual);
        }
        description["doubles_separator"] = true;
    };
    const std::vector<Json*> byteLevel = stepsOfType(description["pre_tokenizer"], "ByteLevel");
    if (name == "Bert" || name == "MPNet") {
        if (name == "MPNet") {
            special("unk_token", "[UNK]");
            useRobertaTokens();
        }
        description["normalizer"] = {
            {"type", "BertNormalizer"},
            {"lowercase", settingOr(settings, "do_lower_case", true)},
            {"strip_accents", settingOr(settings, "strip_accents", Json())},
            {"handle_chinese_chars", settingOr(settings, "tokenize_chinese_chars", true)}};
        description["pre_tokenizer"] = {{"type", "BertPreTokenizer"}};
        description["model"]["unk_token"] = special("unk_token", "[UNK]");
        description["last_token"] = special("sep_token", "[SEP]");
        description["first_token"] = special("cls_token", "[CLS]");
        special("pad_token", "[PAD]");
        special("mask_token", "[MASK]");
    } else if (name == "GPT2" || name == "Roberta" || name == "Qwen2" || name == "GPTNeoX") {
        // These classes also drop any other step, such as SmolLM2's digits, which the model was trained with.
        for (Json* step : byteLevel) {
            (*step)["add_prefix_space"] = settingOr(settings, "add_prefix_space", false);
        }
        if (name == "Roberta") {
            useRobertaTokens();
            description["first_token"] = contentOf(settings["cls_token"]);
            description["last_token"] = contentOf(settings["sep_token"]);
        } else {
            special("eos_token", "<|endoftext|>");
            special("unk_token", "<|endoftext|>");
        }
    } else if (name == "T5") {
        useSentencePieceSteps(true, description);
        description["last_token"] = special("eos_token", "</s>");
        special("unk_token", "<unk>");
        special("pad_token", "<pad>");
    } else if (name == "Marian" && !description.contains("added_tokens")) { // It has no `tokenizer.json`.
        description["last_token"] = special("eos_token", "</s>");
        description["model"]["unk_token"] = special("unk_token", "<unk>");
        special("pad_token", "<pad>");
    } else if (name == "XLMRoberta") {
        useSentencePieceSteps(settingOr(settings, "add_prefix_space", true), description);
        useRobertaTokens();
        description["first_token"] = contentOf(settings["bos_token"]);
        description["last_token"] = contentOf(settings["eos_token"]);
    } else if (name == "Llama" && byteLevel.empty()) {
        special("bos_token", "<s>");
        special("eos_token", "</s>");
        special("unk_token", "<unk>");
        description["normalizer"] = nullptr;
        description["pre_tokenizer"] = metaspace(!settingOr(settings, "add_prefix_space", true) ? "never"
                                                 : settingOr(settings, "legacy", false)         ? "always"
                                                                                                : "first",
                                                 false);
    } else {
        return false;
    }
    return true;
}

/// The tokens that the settings call special: those with a role, and then the extra ones.
std::vector<Json> specialTokensIn(const Json& settings) {
    constexpr std::array roles{"bos_token", "eos_token", "unk_token", "sep_token",
                               "pad_token", "cls_token", "mask_token"};
    std::vector<Json> tokens;
    for (const char* role : roles) {
        if (settings.contains(role) && !settings[role].is_null()) {
            tokens.push_back(settings[role]);
        }
    }
    for (const auto& [key, value] : settings.items()) {
        if (key.ends_with("_token") && value.is_string() && std::ranges::count(roles, key) == 0) {
            tokens.push_back(value);
        }
    }
    const Json extra = settingOr(settings, "extra_special_tokens", Json());
    for (const Json& token :
         extra.empty() ? settingOr(settings, "additional_special_tokens", Json()) : extra) {
        tokens.push_back(token);
    }
    return tokens;
}

/// In the order in which they are added, which gives the new ones their ids. Of two alike, the later wins.
Json addedTokensOf(const TokenizerSettings& files, const Json& settings, const Json& own, bool keepsOwn) {
    const std::vector<Json> specials = specialTokensIn(settings);
    std::set<std::string> named;
    std::ranges::transform(specials, std::inserter(named, named.end()), contentOf);

    std::map<Json, Json> byId;
    if (settings.contains("added_tokens_decoder")) {
        for (const auto& [id, token] : settings["added_tokens_decoder"].items()) {
            byId[parseBoundedJson(id).value_or(Json())] = token;
        }
    } else {
        for (const auto& [content, id] : files.addedTokens.items()) {
            byId[id] = {{"content", content}, {"special", named.contains(content)}};
        }
        for (const Json& token : own) {
            byId[token.at("id")] = token;
        }
    }
    Json tokens = keepsOwn ? own : Json();
    for (auto& [id, token] : byId) {
        token["normalized"] = settingOr(token, "normalized", !settingOr(token, "special", false));
        token["special"] = settingOr(token, "special", false) || named.contains(contentOf(token));
        tokens.push_back(token);
    }
    for (const Json& token : tokens) {
        named.erase(contentOf(token));
    }
    for (const Json& token : specials) {
        if (named.erase(contentOf(token)) > 0) {
            tokens.push_back(token.is_object() ? token : Json{{"content", token}});
            tokens.back()["special"] = true;
        }
    }
    return tokens;
}

} // namespace

std::string tokenizerClassOf(const TokenizerSettings& settings) {
    static const std::map<Json, std::string> ofFamily{
        {"bert", "Bert"},    {"distilbert", "Bert"}, {"gpt2", "GPT2"},   {"gpt_neox", "GPTNeoX"},
        {"qwen2", "Qwen2"},  {"roberta", "Roberta"}, {"t5", "T5"},       {"xlm-roberta", "XLMRoberta"},
        {"bart", "Roberta"}, {"mpnet", "MPNet"},     {"qwen3", "Qwen2"}, {"whisper", "GPT2"}};
    const Json named = settingOr(settings.tokenizer, "tokenizer_class",
                                 settingOr(settings.model, "tokenizer_class", Json()));
    const Json family = settingOr(settings.model, "model_type", Json());
    if (!named.is_string() || family == "qwen2") { // transformers distrusts the class that a Qwen2 names.
        return ofFamily.contains(family) ? ofFamily.at(family) : "";
    }
    const std::string name = named.get<std::string>().substr(0, named.get<std::string>().rfind("Tokenizer"));
    return name == "DistilBert" ? "Bert" : name == "Bart" ? "Roberta" : name == "Whisper" ? "GPT2" : name;
}

void applySettings(const TokenizerSettings& settings, Json& description) {
    try {
        Json merged = settings.tokenizer;
        if (!merged.contains("added_tokens_decoder")) {
            merged.update(settings.specialTokens);
        }
        if (settingOr(merged, "split_special_tokens", false)) {
            fail(TokenizerProblem::UnsupportedPart, "split_special_tokens", "true");
        }
        const bool rebuilt = applyClass(tokenizerClassOf(settings), merged, description);
        description["added_tokens"] = addedTokensOf(settings, merged, description["added_tokens"], !rebuilt);
        if (const Json mask = settingOr(merged, "mask_token", Json()); !mask.is_null()) {
            description["mask_token"] = contentOf(mask);
        }
    } catch (const Json::exception&) {
        fail(TokenizerProblem::Damaged, "tokenizer_config.json");
    }
}

} // namespace miradas::tokenizing
