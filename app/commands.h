#pragma once

#include "app/arguments.h"
#include "core/analysis/evaluate.h"
#include "core/formats/trace_json.h"

namespace miradas {

// Each takes the words after the command's name, and throws on failure.

void openWindow(const QStringList& words);
void runTrace(const QStringList& words);
void runExport(const QStringList& words);
void runMaps(const QStringList& words);
void runPredict(const QStringList& words);
void runExplain(const QStringList& words);
void runModels(const QStringList& words);
void runLessons(const QStringList& words);
void runHandout(const QStringList& words);
void runTrain(const QStringList& words);

/// Fails if the arguments ask for a layer, head, stack or step that the scene does not have.
std::shared_ptr<const Result> evaluated(const Arguments& arguments, const Snapshot& snapshot);

/// Fails if a model was given a --target or an --image that it does not read, and remarks on unknown words.
void requireInputsUsed(const Arguments& arguments, const Scene& scene);

/// Writes to standard output, and fails if that cannot be done.
void print(std::string_view text);

/// To the file of -o, or else to standard output.
void deliver(const Arguments& arguments, const std::function<void(const ByteSink&)>& write);

/// Whether there is a screen to open a window on.

/// Writes one line to standard error.
void remark(const QString& text);

/// Readies the standard streams, and returns the words that follow the program's name. Each system has its
/// own.
QStringList joinConsole(int count, char** words);

} // namespace miradas
