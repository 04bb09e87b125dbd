#pragma once

#include "core/formats/table/table.h"

#include <optional>
#include <string>
#include <string_view>

namespace miradas {

// What the text of one cell means.

/// Without the spaces around it, no-break ones included.
std::string_view trimmedCell(std::string_view cell);
/// Whether it is written in double quotes.
bool isQuotedCell(std::string_view cell);
/// Trimmed and out of its quotes, for anything but a label.
std::string_view bareCell(std::string_view cell);

/// Without quotes, in lower case if it is ASCII, and with plain signs.
std::string plainCell(std::string_view cell);

/// Reads a number with either decimal mark, a fraction, or a mask's true or false. NaN and the infinities are
/// numbers.
std::optional<float> numberIn(std::string_view cell, TableContent content);
/// Whether it is a number or a failed attempt at one, such as `1.2.3` or the date that a spreadsheet makes of
/// `1/2`, and so not a word.
bool looksNumeric(std::string_view cell, TableContent content);
/// The value to store. Fails if it is out of range, quoting `cell` or, without one, the value.
float checkedValue(double value, TableContent content, int row, int column, std::string_view cell = {});

/// Whether a label, once any leading apostrophes are removed, is a formula to a spreadsheet, or a number or a
/// total to us. An apostrophe before such a label marks it as text, and is not part of it.
bool needsApostrophe(std::string_view label);
/// Whether it is a word for a sum or, with `ofMean`, for a mean.
bool namesTotal(std::string_view label, bool ofMean);

/// The label that a cell holds.
std::string labelIn(std::string_view cell);
bool hasAsciiLabels(const Table& table);

/// The start of a cell on one line, for a message.
std::string excerptOf(std::string_view cell);

} // namespace miradas
