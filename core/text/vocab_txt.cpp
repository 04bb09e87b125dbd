#include "core/text/json_file.h"
#include "core/text/tokenizer_json.h"
#include "core/text/tokenizer_problem.h"
#include "core/text/visible_text.h"

#include <nlohmann/json.hpp>

namespace miradas::tokenizing {
namespace {

void readVocabularyLines(std::string_view lines, Vocabulary& vocabulary) {
    if (validUtf8(lines) != lines) {
        fail(TokenizerProblem::Damaged, "vocab.txt");
    }
    for (int id = 0; !lines.empty(); ++id) {
        const std::size_t length = std::min(lines.find('\n'), lines.size());
        vocabulary.add(lines.substr(0, startOfSpace(lines, static_cast<int>(length))), id);
        lines.remove_prefix(std::min(length + 1, lines.size()));
    }
}

/// Other classes also keep a `vocab.txt`, but split text in their own ways.
void checkIsBertClass(const Json& config) {
    const Json named = config.value("tokenizer_class", Json());
    const std::string name = named.is_null() ? "BertTokenizer" : named.get<std::string>();
    if (!name.starts_with("BertTokenizer") && !name.starts_with("DistilBertTokenizer")) {
        fail(TokenizerProblem::UnsupportedPart, "tokenizer_class", excerptOf(name));
    }
}

Json describeBert(const Json& config, const Json& addedTokens, const Vocabulary& vocabulary) {
    checkIsBertClass(config);
    std::map<Json, Json> addedById;
    for (const auto& [content, id] : addedTokens.items()) {
        addedById[id] = {{"content", content}, {"normalized", true}};
    }
    // A special token is a string, or an object with `content`.
    const auto special = [&](const char* key, const char* usual) {
        const Json named = config.value(key, Json(usual));
        const std::string content = named.is_object() ? named.at("content") : named;
        const auto id = vocabulary.idOf(content);
        if (id) {
            addedById[*id] = {{"content", content}, {"special", true}};
        }
        return Json::array({content, id ? Json(static_cast<unsigned>(*id)) : Json()});
    };
    special("pad_token", "[PAD]");
    Json description = {{"normalizer",
                         {{"type", "BertNormalizer"},
                          {"lowercase", config.value("do_lower_case", true)},
                          {"strip_accents", config.value("strip_accents", Json())},
                          {"handle_chinese_chars", config.value("tokenize_chinese_chars", true)}}},
                        {"pre_tokenizer", {{"type", "BertPreTokenizer"}}},
                        {"model",
                         {{"type", "WordPiece"},
                          {"unk_token", special("unk_token", "[UNK]")[0]},
                          {"continuing_subword_prefix", "##"},
                          {"max_input_chars_per_word", 100U}}},
                        {"post_processor",
                         {{"type", "BertProcessing"},
                          {"cls", special("cls_token", "[CLS]")},
                          {"sep", special("sep_token", "[SEP]")}}},
                        {"decoder", {{"type", "WordPiece"}, {"prefix", "##"}, {"cleanup", true}}},
                        {"mask_token", special("mask_token", "[MASK]")[0]}};
    if (description["post_processor"]["cls"][1].is_null() ||
        description["post_processor"]["sep"][1].is_null()) {
        fail(TokenizerProblem::Damaged, "vocab.txt");
    }
    const Json detailed = config.value("added_tokens_decoder", Json::object());
    for (const auto& [id, token] : detailed.items()) {
        addedById[parseBoundedJson(id).value_or(Json())] = token;
    }
    for (const auto& [id, token] : addedById) {
        description["added_tokens"].push_back(token);
    }
    return description;
}

} // namespace

Json describeVocabTxt(std::string_view lines, const Json& config, const Json& addedTokens,
                      ModelTables& tables) {
    readVocabularyLines(lines, tables.vocabulary);
    try {
        return describeBert(config, addedTokens, tables.vocabulary);
    } catch (const Json::exception&) {
        fail(TokenizerProblem::Damaged, "tokenizer_config.json");
    }
}

} // namespace miradas::tokenizing
