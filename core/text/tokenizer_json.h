#pragma once

#include "core/attention/job.h"
#include "core/text/pipeline.h"

namespace miradas::tokenizing {

/// The long lists of a model, which are not kept as JSON.
struct ModelTables {
    Vocabulary vocabulary;
    std::vector<double> scores;      ///< Unigram's, by id.
    std::vector<std::string> merges; ///< BPE's: left token, right token, left token, …
};

/// Parses a `tokenizer.json`, moving its vocabulary and merges into `tables`.
Json parseTokenizerJson(std::string_view text, ModelTables& tables, const Job& job);

/// The `tokenizer.json` that transformers would make of a BERT's `vocab.txt`, given its
/// `tokenizer_config.json` and `added_tokens.json`. The mask token goes in an extra key, `mask_token`.
Json describeVocabTxt(std::string_view lines, const Json& config, const Json& addedTokens,
                      ModelTables& tables);

Pipeline assemblePipeline(const Json& description, ModelTables tables);

} // namespace miradas::tokenizing
