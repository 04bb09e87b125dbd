#pragma once

#include "core/text/tokenizer/aligned_text.h"
#include "core/text/tokenizer/pattern.h"
#include "core/text/tokenizer/spelling.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>

namespace miradas::tokenizing {

using Json = nlohmann::json;

using Normalizer = std::function<AlignedText(const AlignedText& text)>;
/// Cuts a text into the splits that no token may cross.
using PreTokenizer = std::function<std::vector<AlignedText>(const AlignedText& text)>;
using Decoder = std::function<std::vector<std::string>(std::vector<std::string> tokens)>;

// Each reads one step of `tokenizer.json`, other than a Sequence, and gives nothing for a type that it does
// not know. What a step reveals of the vocabulary's marks goes into `spelling`.

Normalizer readNormalizer(const Json& step);
PreTokenizer readPreTokenizer(const Json& step, Spelling& spelling);
Decoder readDecoder(const Json& step, Spelling& spelling);

/// SentencePiece's precompiled character map, from base 64.
Normalizer charsmapNormalizer(std::string_view base64);

/// A step's `pattern`: `{"String": …}` or `{"Regex": …}`.
Pattern readPattern(const Json& step);

enum class PrependScheme { Always, First, Never };
/// Where a Metaspace step adds its mark.
PrependScheme readPrependScheme(const Json& step);

} // namespace miradas::tokenizing
