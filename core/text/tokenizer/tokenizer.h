#pragma once

#include "core/base/job.h"
#include "core/text/token.h"
#include "core/text/tokenizer/tokenizer_problem.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace miradas {

namespace tokenizing {
struct Pipeline;
}

/// A trained model's tokenizer, which gives the ids of transformers' `AutoTokenizer`. It is cheap to copy and
/// may be used from several threads. It fails with `TokenizerProblem`.
class Tokenizer {
public:
    /// Reads the folder's `tokenizer.json` or else its `vocab.txt` or `vocab.json`, under its
    /// `tokenizer_config.json`.
    static Tokenizer load(const std::filesystem::path& folder, const Job& job = {});
    /// From the contents of a `tokenizer.json`.
    static Tokenizer parse(std::string_view json);

    /// Never truncates or pads. An unknown token that stands for text is a word, not a special token.
    Tokens encode(std::string_view text, bool addSpecialTokens = true) const;
    /// What a decoder is fed, without special tokens. Marian cuts it in another way than its source.
    Tokens encodeTarget(std::string_view text) const;
    /// Two texts as one input, with the special tokens around and between them.
    Tokens encodePair(std::string_view first, std::string_view second) const;
    /// What it puts between the two, as it would be typed; it may be empty.
    std::string separator() const;
    /// The part of a text that some of its tokens stand for, counted without special ones around them.
    std::string excerpt(std::string_view text, int first, int last) const;
    /// The tokens for ids that a model generated, read as one text.
    Tokens tokensOf(std::span<const long long> ids) const;
    /// Valid UTF-8, as `tokenizers` decodes it: a character that lacks some of its bytes becomes U+FFFD.
    std::string decode(std::span<const long long> ids, bool skipSpecial = true) const;
    /// The label of a candidate to follow those tokens or, without any, some word. An id outside the
    /// vocabulary reads `#50300`.
    std::string label(long long id, std::span<const long long> before = {}) const;

    /// Takes a token as the vocabulary spells it, such as `Ġthe`, `##ing` or `</s>`.
    std::optional<long long> idOf(std::string_view token) const;
    std::optional<long long> maskId() const;
    std::optional<long long> unknownId() const;
    /// Empty unless the model was trained to chat.
    const std::string& chatTemplate() const;
    /// One more than the highest id.
    int size() const;

private:
    explicit Tokenizer(tokenizing::Pipeline pipeline);

    std::shared_ptr<const tokenizing::Pipeline> m_pipeline;
    std::shared_ptr<const tokenizing::Pipeline> m_ofTargets = m_pipeline;
};

} // namespace miradas
