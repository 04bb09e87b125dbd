#pragma once

#include "core/analysis/evaluate.h"

#include <functional>
#include <string_view>

namespace miradas {

/// Receives a file's bytes, a part at a time.
using ByteSink = std::function<void(std::string_view bytes)>;

/// Writes every stage of the layer in focus, one head at a time, with `null` for blocked cells. Each number
/// is the shortest that reads back as the same float.
void writeTraceJson(const Result& result, const ByteSink& sink);

/// The labels as a JSON list.
std::string labelsJson(const Tokens& tokens);

} // namespace miradas
