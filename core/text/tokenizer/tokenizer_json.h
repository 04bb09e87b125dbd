#pragma once

#include "core/base/job.h"
#include "core/text/tokenizer/pipeline.h"

namespace miradas::tokenizing {

/// The long lists of a model, which are not kept as JSON.
struct ModelTables {
    Vocabulary vocabulary;
    std::vector<double> scores;      ///< Unigram's, by id.
    std::vector<std::string> merges; ///< BPE's: left token, right token, left token, …
};

/// Parses a `tokenizer.json`, moving its vocabulary and merges into `tables`.
Json parseTokenizerJson(std::string_view text, ModelTables& tables, const Job& job);

struct TokenizerSettings;

/// The description that transformers would make of a BERT's `vocab.txt`.
Json describeVocabTxt(std::string_view lines, TokenizerSettings settings, ModelTables& tables);

/// The same of a `vocab.json` and its `merges.txt`.
Json describeBytePairs(std::string_view vocabulary, std::string_view merges,
                       const TokenizerSettings& settings, ModelTables& tables);

/// For one of a Marian's two languages, from its `vocab.json` and the SentencePiece file of that name.
Pipeline marianPipeline(std::string_view vocabulary, std::string_view pieces, const char* name,
                        TokenizerSettings settings);

/// The description is a `tokenizer.json`, with any of the keys that `applySettings` adds.
Pipeline assemblePipeline(const Json& description, ModelTables tables);

} // namespace miradas::tokenizing
