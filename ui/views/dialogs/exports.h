#pragma once

#include "ui/figures/render.h"

namespace miradas {

// What the window and the command line both write. None of it touches a widget.

/// `png`, `svg`, `pdf` or `gif`, in any letter case.
std::optional<FileFormat> formatOfSuffix(const QString& suffix);
QString suffixOf(FileFormat format);

/// Heads of the stack in focus from a list such as `3:5, 4:all`, counted from 1. Fails with a `WordedError`
/// or a `SceneProblem`.
std::vector<HeadAddress> headsListed(const QString& list, const Result& result);

/// Fails with a `WordedError` if any of the slides cannot be drawn so.
void requireDrawable(FileFormat format, const RenderOptions& options);

struct NamedSlide {
    QString name; ///< Of its file, without the suffix.
    Slide slide;
};

std::vector<NamedSlide> everyHead(
    const std::shared_ptr<const Result>& result,
    const std::function<bool(const HeadAddress&)>& wanted = [](const HeadAddress&) { return true; });
std::vector<NamedSlide> everyStep(const std::shared_ptr<const Result>& result, const View& view);

/// The files that an earlier export of the same kind and format left in the folder.
QStringList earlierExport(const QString& folder, bool ofSteps, FileFormat format);

/// One file. Only a PDF or a GIF holds more than the first slide.
QByteArray fileOf(const std::vector<Slide>& slides, FileFormat format, const RenderOptions& options,
                  const Job& job = {});

/// A file for each, made on all cores. They appear in the folder, and those in `replaced` go, only once all
/// are ready.
void writeSlides(const std::vector<NamedSlide>& slides, const QString& folder, const QStringList& replaced,
                 FileFormat format, const RenderOptions& options, const Job& job = {});

// Text exports say so when a mistake is switched on.

QByteArray csvOf(const Result& result, const StageId& stage);
QByteArray latexOf(const Result& result, const StageId& stage, std::optional<int> decimals = {});
QByteArray pythonOf(const Result& result, bool pyTorch);

} // namespace miradas
