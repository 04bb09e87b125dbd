// The tokenizers that keep their vocabulary in a `vocab.json`: beside `merges.txt`, or beside SentencePiece's
// files.

#include "core/text/tokenizer/tokenizer_json.h"
#include "core/text/tokenizer/tokenizer_problem.h"
#include "core/text/tokenizer/tokenizer_settings.h"
#include "core/text/visible_text.h"

#include <nlohmann/json.hpp>
#include <sentencepiece_processor.h>

#include <ranges>

namespace miradas::tokenizing {
namespace {

void readVocabJson(std::string_view text, ModelTables& tables) {
    try {
        parseTokenizerJson(R"({"model":{"vocab":)" + std::string(text) + "}}", tables, {});
    } catch (const Failure<TokenizerProblem>&) {
        fail(TokenizerProblem::Damaged, "vocab.json");
    }
}

void readMergeLines(std::string_view lines, std::vector<std::string>& merges) {
    for (const auto range : std::views::split(lines, '\n')) {
        std::string_view line(range.begin(), range.end());
        line = line.substr(0, line.find_last_not_of(" \r") + 1);
        if (line.empty() || line.starts_with("#version")) {
            continue;
        }
        if (std::ranges::count(line, ' ') != 1 || merges.size() >= std::size_t{2} * Vocabulary::maxTokens) {
            fail(TokenizerProblem::Damaged, "merges.txt");
        }
        merges.emplace_back(line.substr(0, line.find(' ')));
        merges.emplace_back(line.substr(line.find(' ') + 1));
    }
    if (merges.empty()) { // Every text would fall apart into letters.
        fail(TokenizerProblem::Damaged, "merges.txt");
    }
}

/// SentencePiece cuts the text, and the vocabulary numbers the pieces.
SubwordModel sentencePieceModel(std::string_view file, const char* name, int unknownId) {
    const auto processor = std::make_shared<sentencepiece::SentencePieceProcessor>();
    if (!processor->LoadFromSerializedProto(file).ok()) {
        fail(TokenizerProblem::Damaged, name);
    }
    return [processor, unknownId](const Vocabulary& vocabulary, std::string_view text) {
        std::vector<Subword> subwords;
        const auto add = [&](std::string_view piece, std::size_t begin, std::size_t end) {
            subwords.push_back({vocabulary.idOf(piece).value_or(unknownId),
                                {static_cast<int>(begin), static_cast<int>(end)}});
        };
        // A model of several languages is told which to write by a first token such as `>>fra<<`.
        const std::size_t code = text.starts_with(">>") && text.contains("<<") ? text.find("<<") + 2 : 0;
        if (code > 0) {
            add(text.substr(0, code), 0, code);
        }
        const auto encoded = processor->EncodeAsImmutableProto(text.substr(code));
        for (const auto& piece : encoded.pieces()) {
            add(piece.piece(), code + piece.begin(), code + piece.end());
        }
        return subwords;
    };
}

} // namespace

Json describeBytePairs(std::string_view vocabulary, std::string_view merges,
                       const TokenizerSettings& settings, ModelTables& tables) {
    readVocabJson(vocabulary, tables);
    readMergeLines(merges, tables.merges);
    const std::string name = tokenizerClassOf(settings);
    const Json bytes = {{"type", "ByteLevel"}, {"add_prefix_space", false}, {"use_regex", name != "Qwen2"}};
    Json description = {{"model", {{"type", "BPE"}, {"merges", Json::array()}}},
                        {"pre_tokenizer", bytes},
                        {"decoder", bytes}};
    if (name == "Qwen2") {
        const Json words = {
            {"type", "Split"},
            {"behavior", "Isolated"},
            {"invert", false},
            {"pattern",
             {{"Regex",
               R"((?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+)"}}}};
        description["normalizer"] = {{"type", "NFC"}};
        description["pre_tokenizer"] = {{"type", "Sequence"}, {"pretokenizers", {words, bytes}}};
    } else if (name != "GPT2" && name != "Roberta" && name != "GPTNeoX") {
        // Other classes keep the same two files, but split text in their own ways.
        fail(TokenizerProblem::UnsupportedPart, "tokenizer_class", excerptOf(name + "Tokenizer"));
    }
    applySettings(settings, description);
    return description;
}

Pipeline marianPipeline(std::string_view vocabulary, std::string_view pieces, const char* name,
                        TokenizerSettings settings) {
    if (settings.tokenizer.value("separate_vocabs", Json()) == true) {
        fail(TokenizerProblem::UnsupportedPart, "separate_vocabs", "true");
    }
    ModelTables tables;
    readVocabJson(vocabulary, tables);
    Json description = {
        {"model", {{"type", "WordLevel"}}},
        {"decoder", {{"type", "Metaspace"}, {"replacement", "▁"}, {"prepend_scheme", "always"}}}};
    settings.tokenizer["tokenizer_class"] = "MarianTokenizer";
    applySettings(settings, description);
    Pipeline pipeline = assemblePipeline(description, std::move(tables));
    if (!pipeline.unknownId) {
        fail(TokenizerProblem::Damaged, "vocab.json");
    }
    pipeline.model = sentencePieceModel(pieces, name, static_cast<int>(*pipeline.unknownId));
    pipeline.pair = {{{{}, {}, pipeline.after}}, {0, 0}};
    return pipeline;
}

} // namespace miradas::tokenizing
