// The figures of heads that are exported alone.

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/slides.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

constexpr QSizeF axisNames(28, 26);

void drawAxisNames(Canvas& canvas, QRectF& area) {
    const Theme& theme = canvas.theme;
    const double size = canvas.setting.leastText > 0 ? 13 : 16;
    canvas.text(QObject::tr("Key: whom it looks at"), takeBottom(area, axisNames.height()),
                {size, theme.of(Role::Key), Face::Medium});
    const QRectF side = takeLeft(area, axisNames.width());
    canvas.painter.save();
    canvas.painter.translate(side.center());
    canvas.painter.rotate(-90);
    canvas.text(QObject::tr("Query: who asks"), centred(side.size().transposed(), {}),
                {size, theme.of(Role::Query), Face::Medium});
    canvas.painter.restore();
}

QString titleOfMaps(const Result& result, const std::vector<HeadAddress>& heads) {
    const bool oneLayer =
        std::ranges::count(heads, heads.front().layer, &HeadAddress::layer) == std::ssize(heads);
    const QString place = oneLayer                         ? placeName(*result.pass, heads.front())
                          : result.pass->stacks.size() > 1 ? stackName(heads.front().stack)
                                                           : QString();
    return (heads.size() == 1 ? QObject::tr("Attention weights")
                              : QObject::tr("Attention weights of each head")) +
           (place.isEmpty() ? "" : " · " + place);
}

/// A paper's figure has its legend underneath, and any title above.
double headingsHeight(const Canvas& canvas) {
    return canvas.setting.bare ? 24 : 50;
}

void drawHeadings(Canvas& canvas, const QString& title, const ColorMap& colors, QRectF& area) {
    if (canvas.setting.isForPaper()) {
        drawLegend(canvas, colors, centred({240, 24}, takeBottom(area, 24).center()), 12);
        if (!canvas.setting.bare) {
            canvas.fittedText(title, takeTop(area, 26), {16, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
        }
        return;
    }
    QRectF header = takeTop(area, 40);
    drawLegend(canvas, colors, takeRight(header, std::min(240.0, header.width() / 3)), 14);
    canvas.fittedText(title, header.adjusted(0, 0, -16, 0), {24, canvas.theme.ink, Face::Bold},
                      Qt::AlignLeft);
    takeTop(area, 6);
}

/// So many squares with a line over each, in rows of those that are at least `side` wide.
double heightOfSquares(int count, double width, double side) {
    const int columns = std::clamp(static_cast<int>(width / side), 1, count);
    const int rows = (count + columns - 1) / columns;
    return rows * (std::min(width / columns, 400.0) + 24);
}

double heightOfPanel(const HeadsExhibit& exhibit, double width) {
    const double rows = exhibit.map.weights.rows();
    const double columns = exhibit.map.weights.columns();
    switch (exhibit.survey.options.panel) {
    case Panel::Map: return std::min(width, 60 + 46 * rows) * std::clamp(rows / columns, 0.6, 1.0) + 20;
    case Panel::Lines: return std::clamp(20 * std::max(rows, columns), 100.0, 1.3 * width);
    case Panel::Text:
        return exhibit.hears()                ? std::min(170 + 17 * rows, 1.2 * width)
               : exhibit.result.pass->picture ? std::min(width, 420.0) + 24
                                              : 56 + 34 * std::ceil(60 * columns / width);
    case Panel::Prediction: return 320;
    case Panel::Compare:
    case Panel::Path: break;
    }
    return std::max(400.0, 0.62 * width);
}

} // namespace

Slide mapsSlide(const std::shared_ptr<const Result>& result, const std::vector<HeadAddress>& heads,
                bool regrouped) {
    const auto sheetOf = [=] {
        HeadSheet sheet(result->pass->maps(heads.front().stack), {},
                        regrouped ? result->survey.get() : nullptr);
        sheet.scaleTo(heads);
        return sheet;
    };
    const int count = std::ssize(heads);
    const auto namesIn = [](const Canvas& canvas) { return canvas.setting.bare ? QSizeF(0, 0) : axisNames; };
    return figureSlide(
        result, titleOfMaps(*result, heads), regrouped,
        [=](Canvas& canvas, QRectF area) {
            const HeadSheet sheet = sheetOf();
            drawHeadings(canvas, titleOfMaps(*result, heads), sheet.blank.colors, area);
            // The names of the axes stay beside the maps, however much of the slide those fill.
            area =
                centred(heatmapsSize(canvas, sheet, count, area.size() - namesIn(canvas)) + namesIn(canvas),
                        area.center());
            if (!canvas.setting.bare) {
                drawAxisNames(canvas, area);
            }
            drawHeatmaps(canvas, sheet, heads, area);
        },
        [=](const Canvas& canvas, double width) {
            const double across = width - namesIn(canvas).width();
            // A few maps of a sentence are large enough to name all its tokens.
            const int tokens = sheetOf().blank.columns;
            const double side = count > 6 ? 95 : std::max(130.0, tokens <= 24 ? 10.8 * tokens : 0);
            const QSizeF room(across, heightOfSquares(count, across - 70, side) + 90);
            return heatmapsSize(canvas, sheetOf(), count, room).height() + namesIn(canvas).height() +
                   headingsHeight(canvas);
        });
}

Slide chosenHeadsSlide(const std::shared_ptr<const Result>& result, const View& view,
                       const std::vector<HeadAddress>& heads) {
    if (!result->survey || !result->pass->picture || result->survey->options.panel != Panel::Text) {
        return mapsSlide(result, heads, true);
    }
    return figureSlide(
        result, titleOfMaps(*result, heads), true,
        [=](Canvas& canvas, QRectF area) {
            if (!canvas.setting.bare) {
                canvas.fittedText(titleOfMaps(*result, heads), takeTop(area, 30),
                                  {18, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
            }
            drawOverPictures(canvas, HeadsExhibit(*result, view), heads, area);
        },
        [count = std::ssize(heads)](const Canvas& canvas, double width) {
            return heightOfSquares(count, width, 120) + (canvas.setting.bare ? 23 : 72);
        });
}

Slide partSlide(const std::shared_ptr<const Result>& result, const View& view, SlideKind kind) {
    return figureSlide(
        result, HeadsExhibit(*result, view).title(), true,
        [=](Canvas& canvas, QRectF area) {
            const HeadsExhibit exhibit(*result, view);
            if (kind == SlideKind::Arcs && !canvas.setting.bare) {
                canvas.fittedText(exhibit.title(), takeTop(area, 32), {18, canvas.theme.ink, Face::Bold},
                                  Qt::AlignLeft);
            }
            if (kind == SlideKind::Arcs) {
                area = centred({area.width(), std::min(area.height(), std::max(180.0, area.width() / 3))},
                               area.center());
            }
            (kind == SlideKind::Panel  ? drawHeadPanel
             : kind == SlideKind::Arcs ? drawHeadArcs
                                       : drawHeadGrid)(canvas, exhibit, area);
        },
        [=](const Canvas& canvas, double width) {
            const StackMaps& maps = result->maps();
            const double shape = view.order == HeadOrder::Layer
                                     ? std::clamp(1.0 * maps.layerCount() / maps.headCount(), 0.4, 1.2)
                                     : 1.1;
            return (canvas.setting.bare        ? 0
                    : kind == SlideKind::Panel ? 62
                                               : 32) +
                   (kind == SlideKind::Panel  ? heightOfPanel(HeadsExhibit(*result, view), width)
                    : kind == SlideKind::Arcs ? 180
                                              : shape * width + 30);
        });
}

} // namespace miradas
