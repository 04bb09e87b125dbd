#pragma once

#include "core/base/error.h"

namespace miradas {

enum class TokenizerProblem {
    Missing,         ///< folder
    Unreadable,      ///< path
    FileTooLarge,    ///< path, limit in MB
    NotJson,         ///< file name
    Damaged,         ///< section of `tokenizer.json`
    UnsupportedPart, ///< section or setting, its type or value
    TooLarge,        ///< section
    BadPattern,      ///< regular expression
    NoUnknownToken,  ///< the text that has no token
    TextTooLong,     ///< limit in MB
    TextGrows,
};

} // namespace miradas
