#include "ui/figures/lessons/handout_pages.h"

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/labs/lab_figures.h"
#include "ui/figures/model/model_figures.h"
#include "ui/figures/steps/step_figures.h"

namespace miradas {
namespace {

constexpr double sheetWidth = 860; ///< In units, on any paper.
constexpr double sheetMargin = 58;
constexpr double sheetText = 16;
constexpr double sheetIndent = 34;
constexpr double sheetColumn = sheetWidth - 2 * sheetMargin - sheetIndent;
constexpr double sheetHeader = 78;
constexpr double sheetLine = 40;
constexpr double sheetGap = 26;

double itemHeight(const SheetItem& item) {
    return heightOf(item.text, sheetColumn, sheetText) + item.illustrationHeight +
           (item.answerLine ? sheetLine : 0);
}

void drawBlank(Canvas& canvas, const QString& label, QRectF line) {
    takeLeft(line, canvas.text(label, line, {14, canvas.theme.muted}, Qt::AlignLeft) + 8);
    canvas.line({line.left(), line.center().y() + 7}, {line.right(), line.center().y() + 7},
                canvas.theme.hatchLine);
}

void drawSheetItem(Canvas& canvas, const SheetItem& item, int number, QRectF area) {
    canvas.text(QString::number(number) + ".",
                {takeLeft(area, sheetIndent).topLeft(), QSizeF(sheetIndent, 22)},
                {sheetText, canvas.theme.accent(), Face::Bold}, Qt::AlignLeft);
    area.setWidth(sheetColumn);
    drawPassages(canvas, item.text,
                 takeTop(area, heightOf(item.text, sheetColumn, sheetText)).adjusted(0, 0, 0, 1), sheetText);
    if (item.illustration) {
        item.illustration(canvas, takeTop(area, item.illustrationHeight).translated(0, 8));
    }
    if (item.answerLine) {
        drawBlank(canvas, QObject::tr("Answer:"), takeTop(area, sheetLine));
    }
}

} // namespace

Illustration illustrationOf(const std::shared_ptr<const Result>& result, const View& view) {
    return [=](Canvas& canvas, QRectF area) {
        if (view.page == Page::Lab && view.lab.lab == Lab::Training) {
            drawProse(
                canvas,
                Prose(QObject::tr("This one happens live: in Miradas, open {b:Laboratory › Training}.")),
                area, {30, canvas.theme.muted}, Qt::AlignCenter);
        } else if (view.page == Page::Model) {
            drawModelStep(canvas, *result, area);
        } else if (result->lab) {
            drawLab(canvas, *result, area);
        } else if (result->survey) {
            const HeadsExhibit exhibit(*result, view);
            drawHeadArcs(canvas, exhibit, takeBottom(area, 104).adjusted(0, 8, 0, 0));
            drawHeadGrid(canvas, exhibit, takeLeft(area, area.width() * 0.28).adjusted(0, 0, -24, 0));
            drawHeadPanel(canvas, exhibit, area);
        } else {
            const Exhibit exhibit(*result, view);
            if (!view.overview) {
                const QRectF detail = takeBottom(area, 124).adjusted(0, 6, 0, -4);
                canvas.box(detail, 12, {}, canvas.theme.border);
                drawStepDetail(canvas, exhibit, detail.adjusted(20, 10, -20, -6));
            }
            drawStep(canvas, exhibit, area);
        }
    };
}

Slide titleSlide(const QString& title, const Prose& summary) {
    return {title, [=](Canvas& canvas) {
                const Theme& theme = canvas.theme;
                QRectF area = canvas.bounds;
                canvas.painter.fillRect(takeLeft(area, 36), theme.accent());
                area.adjust(90, 190, -120, -60);
                canvas.text("Miradas", takeTop(area, 40), {24, theme.accent(), Face::Bold}, Qt::AlignLeft);
                drawPassages(canvas, {{Passage::Kind::Title, Prose("%1", {title})}}, takeTop(area, 100), 44);
                drawProse(canvas, summary, area, {27, theme.muted}, Qt::AlignLeft | Qt::AlignTop);
            }};
}

Slide cardSlide(const QString& heading, const Passages& text, const Illustration& illustration,
                const Prose& footnote, const QString& warning) {
    return {heading, [=](Canvas& canvas) {
                const Theme& theme = canvas.theme;
                QRectF area = canvas.bounds;
                QRectF column = takeLeft(area, 384);
                canvas.painter.fillRect(column.adjusted(0, 0, 0, 2), theme.page);
                column.adjust(28, 22, -24, -22);
                canvas.fittedText(heading, takeTop(column, 30), {14, theme.accent(), Face::Bold},
                                  Qt::AlignLeft);
                drawPassages(canvas, text, column.adjusted(0, 6, 0, 0), 24);
                area.adjust(24, 18, -24, -12);
                drawFootnote(canvas, footnote, warning, takeBottom(area, 24));
                constexpr double shrink = 0.85; // The figures are laid out for a wider area than this.
                canvas.painter.save();
                canvas.painter.scale(shrink, shrink);
                illustration(canvas, {area.topLeft() / shrink, area.size() / shrink});
                canvas.painter.restore();
            }};
}

RenderOptions optionsFor(Paper paper) {
    return {.size = paper == Paper::A4 ? QSize(793, 1123) : QSize(816, 1056)};
}

std::vector<Slide> sheetPages(const QString& title, const QString& subtitle, bool asksName,
                              const std::vector<SheetItem>& items, Paper paper) {
    const QSizeF size = optionsFor(paper).size;
    const double room = sheetWidth * size.height() / size.width() - 2 * sheetMargin - sheetHeader;
    std::vector<int> firsts{0};
    double used = asksName ? sheetLine : 0;
    for (int index = 0; index < std::ssize(items); ++index) {
        if (used + itemHeight(items[index]) > room && index > firsts.back()) {
            firsts.push_back(index);
            used = 0;
        }
        used += itemHeight(items[index]) + sheetGap;
    }
    firsts.push_back(static_cast<int>(items.size()));

    std::vector<Slide> pages;
    for (int page = 0; page + 1 < std::ssize(firsts); ++page) {
        pages.push_back(
            {title, [=](Canvas& canvas) {
                 const Theme& theme = canvas.theme;
                 QRectF area = canvas.bounds.adjusted(sheetMargin, sheetMargin, -sheetMargin, -sheetMargin);
                 QRectF header = takeTop(area, sheetHeader);
                 canvas.fittedText(title, takeTop(header, 34), {26, theme.ink, Face::Bold}, Qt::AlignLeft);
                 const QRectF line = takeTop(header, 26);
                 canvas.text(subtitle, line, {15, theme.accent(), Face::Bold}, Qt::AlignLeft);
                 canvas.text(QString("Miradas · %1 / %2").arg(page + 1).arg(firsts.size() - 1), line,
                             {13, theme.muted}, Qt::AlignRight);
                 canvas.line(header.topLeft() + QPointF(0, 4), header.topRight() + QPointF(0, 4),
                             theme.accent(), 1.5);
                 if (asksName && page == 0) {
                     QRectF blanks = takeTop(area, sheetLine).translated(0, -8);
                     drawBlank(canvas, QObject::tr("Date:"), takeRight(blanks, 200));
                     drawBlank(canvas, QObject::tr("Name:"), blanks.adjusted(0, 0, -24, 0));
                 }
                 for (int index = firsts[page]; index < firsts[page + 1]; ++index) {
                     drawSheetItem(canvas, items[index], index + 1,
                                   takeTop(area, itemHeight(items[index]) + sheetGap));
                 }
             }});
    }
    return pages;
}

} // namespace miradas
