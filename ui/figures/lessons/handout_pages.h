#pragma once

#include "ui/figures/lessons/passages.h"
#include "ui/figures/render.h"

namespace miradas {

using Illustration = std::function<void(Canvas&, const QRectF&)>;

/// What the window shows for a view, without its caption.
Illustration illustrationOf(const std::shared_ptr<const Result>& result, const View& view);

Slide titleSlide(const QString& title, const Prose& summary);

/// The text on the left, under `heading`, and the illustration on the right.
Slide cardSlide(const QString& heading, const Passages& text, const Illustration& illustration,
                const Prose& footnote, const QString& warning);

enum class Paper { A4, Letter };

/// Makes `renderPdf` write pages of that paper.
RenderOptions optionsFor(Paper paper);

/// A question or an answer, which is never split between pages.
struct SheetItem {
    Passages text;
    Illustration illustration;
    double illustrationHeight = 0;
    bool answerLine = false;
};

/// As many pages as the items take, each under the title and `subtitle`. The first may ask for a name.
std::vector<Slide> sheetPages(const QString& title, const QString& subtitle, bool asksName,
                              const std::vector<SheetItem>& items, Paper paper);

} // namespace miradas
