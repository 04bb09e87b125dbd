#include "core/text/json_file.h"
#include "core/text/tokenizer/tokenizer_json.h"
#include "core/text/tokenizer/tokenizer_problem.h"
#include "core/text/tokenizer/tokenizer_settings.h"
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

} // namespace

Json describeVocabTxt(std::string_view lines, TokenizerSettings settings, ModelTables& tables) {
    readVocabularyLines(lines, tables.vocabulary);
    Json description = {
        {"model",
         {{"type", "WordPiece"}, {"continuing_subword_prefix", "##"}, {"max_input_chars_per_word", 100U}}},
        {"decoder", {{"type", "WordPiece"}, {"prefix", "##"}, {"cleanup", true}}}};
    // Other classes also keep a `vocab.txt`, but split text in their own ways.
    settings.model["model_type"] = settings.model["model_type"] == "mpnet" ? "mpnet" : "bert";
    if (const std::string name = tokenizerClassOf(settings); name != "Bert" && name != "MPNet") {
        fail(TokenizerProblem::UnsupportedPart, "tokenizer_class", excerptOf(name + "Tokenizer"));
    }
    applySettings(settings, description);
    for (const char* end : {"first_token", "last_token"}) {
        if (!tables.vocabulary.idOf(description[end].get<std::string>())) {
            fail(TokenizerProblem::Damaged, "vocab.txt");
        }
    }
    return description;
}

} // namespace miradas::tokenizing
