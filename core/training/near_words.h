#pragma once

#include "core/text/tokenizer/tokenizer.h"

namespace miradas {

/// At most `count` words of a word-level vocabulary that are spelled most like `word`, the nearest first.
/// Letter case is free and an accent costs little; a word that differs in over half its letters is not near.
std::vector<std::string> nearWords(const Tokenizer& tokenizer, std::string_view word, int count);

} // namespace miradas
