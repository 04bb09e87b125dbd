#pragma once

#include "core/text/token.h"

#include <QRectF>

#include <span>

namespace miradas {

/// As the first letter of a word decides; special tokens do not count.
bool readsRightToLeft(std::span<const Token> tokens);

/// The places of a line's tokens, in the order in which they stand from the left.
std::vector<int> leftToRight(std::span<const Token> line, bool rightToLeft);

/// A box for each token, in the text's own lines and direction, wrapped to `width`.
std::vector<QRectF> flowedTokens(const Tokens& tokens, double typeSize, double width);

} // namespace miradas
