#include "core/training/descriptions.h"

#include "core/training/examples.h"

#include <nlohmann/json.hpp>

namespace miradas {
namespace {

using Description = nlohmann::ordered_json;

std::string printed(const Description& description) {
    return description.dump(1) + "\n";
}

Description markingTemplate(Task task) {
    const int id = hasEncoder(task) ? endToken : startToken;
    const std::string name(markTokens.at(id));
    const Description mark{{"SpecialToken", {{"id", name}, {"type_id", 0}}}};
    const auto marked = [&](std::initializer_list<const char*> texts) {
        Description items = Description::array();
        for (const char* text : texts) {
            items.push_back({{"Sequence", {{"id", text}, {"type_id", 0}}}});
        }
        items.insert(hasEncoder(task) ? items.end() : items.begin(), mark);
        return items;
    };
    return {{"type", "TemplateProcessing"},
            {"single", marked({"A"})},
            {"pair", marked({"A", "B"})},
            {"special_tokens", {{name, {{"id", name}, {"ids", {id}}, {"tokens", {name}}}}}}};
}

} // namespace

std::string configJson(const TrainingSetup& setup) {
    const int hiddenWidth = 2 * setup.width;
    Description config{{"vocab_size", vocabularyOf(setup.task).size()},
                       {"pad_token_id", padToken},
                       {"bos_token_id", startToken},
                       {"eos_token_id", endToken},
                       {"activation_function", "gelu_new"},
                       {"tie_word_embeddings", true}};
    if (!hasEncoder(setup.task)) {
        config.update({{"model_type", "gpt2"},
                       {"architectures", {"GPT2LMHeadModel"}},
                       {"n_positions", trainedContext},
                       {"n_embd", setup.width},
                       {"n_layer", setup.layers},
                       {"n_head", setup.heads},
                       {"n_inner", hiddenWidth},
                       {"attn_pdrop", 0.0},
                       {"embd_pdrop", 0.0},
                       {"resid_pdrop", 0.0}});
        return printed(config);
    }
    config.update({{"model_type", "marian"},
                   {"architectures", {"MarianMTModel"}},
                   {"max_position_embeddings", trainedContext},
                   {"d_model", setup.width},
                   {"scale_embedding", true},
                   {"decoder_start_token_id", startToken},
                   {"forced_eos_token_id", nullptr},
                   {"dropout", 0.0}});
    for (const std::string tower : {"encoder", "decoder"}) {
        config[tower + "_layers"] = setup.layers;
        config[tower + "_attention_heads"] = setup.heads;
        config[tower + "_ffn_dim"] = hiddenWidth;
    }
    return printed(config);
}

std::string tokenizerJson(Task task) {
    nlohmann::json vocabulary = nlohmann::json::object();
    for (const std::string& token : vocabularyOf(task)) {
        vocabulary.emplace(token, vocabulary.size());
    }
    Description added = Description::array();
    for (const std::string_view mark : markTokens) {
        added.push_back({{"id", added.size()},
                         {"content", mark},
                         {"single_word", false},
                         {"lstrip", false},
                         {"rstrip", false},
                         {"normalized", false},
                         {"special", true}});
    }
    const Description apostrophe{{"type", "Replace"}, {"pattern", {{"String", "’"}}}, {"content", "'"}};
    // What is neither space nor punctuation. The English possessive is a word of its own.
    const char* token = readsWords(task) ? R"('s\b|[^\s\p{P}]+)" : R"([^\s\p{P}])";
    return printed(
        {{"version", "1.0"},
         {"added_tokens", added},
         {"normalizer",
          {{"type", "Sequence"}, {"normalizers", {{{"type", "NFC"}}, {{"type", "Lowercase"}}, apostrophe}}}},
         {"pre_tokenizer",
          {{"type", "Split"}, {"pattern", {{"Regex", token}}}, {"behavior", "Removed"}, {"invert", true}}},
         {"post_processor", markingTemplate(task)},
         // It joins words with spaces, except before 's.
         {"decoder", {{"type", "WordPiece"}, {"prefix", "##"}, {"cleanup", true}}},
         {"model", {{"type", "WordLevel"}, {"unk_token", markTokens[unknownToken]}, {"vocab", vocabulary}}}});
}

std::string tokenizerConfigJson() {
    return printed({{"tokenizer_class", "PreTrainedTokenizerFast"},
                    {"model_max_length", trainedContext},
                    {"model_input_names", {"input_ids", "attention_mask"}},
                    {"pad_token", markTokens[padToken]},
                    {"unk_token", markTokens[unknownToken]},
                    {"bos_token", markTokens[startToken]},
                    {"eos_token", markTokens[endToken]}});
}

} // namespace miradas
