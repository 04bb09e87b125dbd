#pragma once

#include "core/text/token.h"

#include <string_view>

namespace miradas {

/// Splits UTF-8 text into words, numbers, emoji and punctuation marks, composed (NFC) and without control
/// characters. A tag such as `<s>` or `[CLS]` and a placeholder such as `%1` stay whole.
Tokens splitWords(std::string_view text);

/// A toy's token for a word. Its id ignores letter case.
Token wordToken(const std::string& word, int position);

/// One token for a label from a file, cleaned as typed text is. An empty one reads `␣`.
Token labelToken(std::string_view label, int position);

} // namespace miradas
