#pragma once

#include "app/arguments.h"
#include "core/scene/evaluate.h"

namespace miradas {

// Each takes the words after the command's name, and throws on failure.

void openWindow(const QStringList& words);
void runTrace(const QStringList& words);
void runExport(const QStringList& words);

/// The result of the scene and the focus that the arguments describe.
std::shared_ptr<const Result> evaluated(const Arguments& arguments);

/// Writes to standard output, and fails if that cannot be done.
void print(std::string_view text);

/// Whether there is a screen to open a window on.
bool hasDisplay();

} // namespace miradas
