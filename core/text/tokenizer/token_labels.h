#pragma once

#include "core/text/token.h"
#include "core/text/tokenizer/pipeline.h"

namespace miradas::tokenizing {

/// Labels consecutive pieces and groups them into words. `source` is the text that they came from, if any;
/// `context` is text taken to come just before them.
Tokens labelPieces(const Pipeline& pipeline, std::span<const Piece> pieces, std::string_view source,
                   std::string_view context = {});

} // namespace miradas::tokenizing
