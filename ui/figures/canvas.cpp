#include "ui/figures/canvas.h"

#include <QEasingCurve>
#include <QFontMetricsF>
#include <QHash>
#include <QPaintEngine>
#include <QScopedValueRollback>
#include <QStaticText>
#include <qcustomplot.h>

#include <cmath>

namespace miradas {
namespace {

/// Shaping text is most of the cost of a frame, so what was worked out for a text is kept for a while.
thread_local int fontEpoch = 0;

template <class Value, class Make>
const Value& remembered(const QString& text, int variant, const Make& make) {
    constexpr int capacity = 20000;
    thread_local QHash<std::pair<QString, int>, Value> cache;
    thread_local int epoch = 0;
    if (std::exchange(epoch, fontEpoch) != fontEpoch || cache.size() > capacity) {
        cache.clear();
    }
    const auto found = cache.constFind({text, variant});
    return found != cache.constEnd() ? *found : *cache.insert({text, variant}, make());
}

/// That of the figure which this thread is painting. Fonts obey it, so no text can be left out.
thread_local int leastPixelSize = 1;

int pixelSizeOf(double size) {
    return std::max(leastPixelSize, static_cast<int>(size + 0.01));
}

struct ShapedText {
    QStaticText text;
    double ascent;
};

} // namespace

void forgetTextSizes() {
    ++fontEpoch;
}

QFont fontOf(Face face, double size) {
    return remembered<QFont>({}, pixelSizeOf(size) * 8 + static_cast<int>(face), [&] {
        const bool math = face == Face::Math || face == Face::MathItalic;
        QFont font(math ? "STIXGeneral" : face == Face::Code ? "DejaVu Sans Mono" : "Inter");
        font.setStyleHint(math ? QFont::Serif : QFont::SansSerif, QFont::NoSubpixelAntialias);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setPixelSize(pixelSizeOf(size));
        font.setItalic(face == Face::MathItalic);
        font.setWeight(face == Face::Bold     ? QFont::Bold
                       : face == Face::Medium ? QFont::Medium
                                              : QFont::Normal);
        return font;
    });
}

double textWidth(const QString& text, double size, Face face) {
    // Unhinted text scales linearly, so one measurement serves every size.
    constexpr int measured = 64;
    const int pixels = size == 1 ? 1 : pixelSizeOf(size); // Size 1 asks for the width in units of the size.
    return pixels * remembered<double>(text, static_cast<int>(face), [&] {
               return QFontMetricsF(fontOf(face, measured)).horizontalAdvance(text) / measured;
           });
}

QRectF PlacedMatrix::rectOf(const QRect& cells) const {
    const QSizeF cell = cellSize();
    return {rect.left() + (cells.x() - columnSpan.first * columns) * cell.width(),
            rect.top() + (cells.y() - rowSpan.first * rows) * cell.height(), cells.width() * cell.width(),
            cells.height() * cell.height()};
}

QRectF PlacedMatrix::rectOf(const Cell& cell) const {
    const auto placeIn = [](const std::vector<int>& stored, int index) {
        const auto found = std::ranges::find(stored, index);
        return stored.empty() ? index : found == stored.end() ? -1 : static_cast<int>(found - stored.begin());
    };
    const int row = placeIn(storedRows, cell.row);
    const int column = placeIn(storedColumns, cell.column);
    return row < 0 || column < 0 ? QRectF()
                                 : rectOf(transposed ? QRect(row, column, 1, 1) : QRect(column, row, 1, 1));
}

Cell PlacedMatrix::cellOf(QPoint place) const {
    const QPoint own = transposed ? place.transposed() : place;
    return {stage, storedRows.empty() ? own.y() : storedRows[own.y()],
            storedColumns.empty() ? own.x() : storedColumns[own.x()]};
}

const PlacedMatrix* Painted::matrixOf(const Cell& cell) const {
    const auto found = std::ranges::find_if(matrices, [&](const PlacedMatrix& matrix) {
        return matrix.stage == cell.stage && !matrix.rectOf(cell).isEmpty();
    });
    return found == matrices.end() ? nullptr : &*found;
}

std::map<StageId, QRectF> Painted::places() const {
    std::map<StageId, QRectF> found;
    for (const PlacedMatrix& matrix : matrices) {
        if ((!matrix.transposed || !matrix.storedRows.empty()) &&
            std::ranges::count(matrices, matrix.stage, &PlacedMatrix::stage) == 1) {
            found[matrix.stage] = matrix.rect;
        }
    }
    return found;
}

Cell PlacedMatrix::cellAt(QPointF point) const {
    const QPointF offset = point - rectOf(QRect(0, 0, 1, 1)).topLeft();
    const int row = std::clamp(static_cast<int>(offset.y() / cellSize().height()), 0, rows - 1);
    const int column = std::clamp(static_cast<int>(offset.x() / cellSize().width()), 0, columns - 1);
    return cellOf({column, row});
}

Canvas::Canvas(QPainter& target, const Setting& how, QSizeF size)
    : painter(target), setting(how), theme(how.theme), bounds({}, size) {}

bool Canvas::isVector() const {
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

double Canvas::pixelsPerUnit() const {
    return setting.scale * painter.device()->devicePixelRatioF();
}

double Canvas::smallestText() const {
    return setting.leastText > 0
               ? setting.leastText
               : std::clamp(std::ceil(11 / setting.scale), setting.interactive ? 8.0 : 4.0, 11.0);
}

double Canvas::phase(double from, double to) const {
    return setting.progress >= to ? 1
                                  : QEasingCurve(QEasingCurve::InOutQuad)
                                        .valueForProgress((setting.progress - from) / (to - from));
}

double Canvas::text(const QString& text, const QRectF& rect, const Type& type, Qt::Alignment align) {
    const QFont font = fontOf(type.face, type.size);
    const bool fits = textWidth(text, type.size, type.face) <= rect.width() + 0.5;
    const QString shown = fits ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width());
    const double width = textWidth(shown, type.size, type.face);
    const double slack = rect.width() - width;
    const double x = rect.left() + (align.testFlag(Qt::AlignLeft)    ? 0
                                    : align.testFlag(Qt::AlignRight) ? slack
                                                                     : slack / 2);
    const double baseline = rect.center().y() + 0.36 * font.pixelSize();
    painted.texts.emplace_back(shown, font.pixelSize());
    painter.setFont(font);
    painter.setPen(type.colour);
    // Static text cannot be placed by its baseline when a fallback font, with other metrics, comes in.
    const bool plain = std::ranges::all_of(
        shown, [](QChar c) { return c.unicode() < 0x250 || c == u'−' || (c >= u'₀' && c <= u'₉'); });
    if (isVector() || !plain) {
        painter.drawText(QPointF(x, baseline), printable(shown));
        if (isVector() && !plain) {
            QTextLayout layout(printable(shown), font);
            layout.beginLayout();
            const QTextLine line = layout.createLine();
            layout.endLayout();
            drawPictureGlyphs(*this, layout, {x, baseline - line.ascent()});
        }
        return width;
    }
    const auto& shaped =
        remembered<ShapedText>(shown, font.pixelSize() * 8 + static_cast<int>(type.face), [&] {
            QStaticText prepared(shown);
            prepared.setTextFormat(Qt::PlainText);
            return ShapedText{prepared, QFontMetricsF(font).ascent()};
        });
    painter.drawStaticText(QPointF(x, baseline - shaped.ascent), shaped.text);
    return width;
}

double Canvas::fittedText(const QString& line, const QRectF& rect, Type type, Qt::Alignment align) {
    const double fitting = rect.width() / std::max(0.01, textWidth(line, 1, type.face));
    type.size =
        std::clamp(fitting, std::min(type.size, std::max(type.size * 2 / 3, smallestText())), type.size);
    return text(line, rect, type, align);
}

void Canvas::box(const QRectF& rect, double radius, const QColor& fill, const QColor& outline,
                 double thickness) {
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.setPen(outline.isValid() ? QPen(outline, thickness) : QPen(Qt::NoPen));
    painter.drawRoundedRect(rect, radius, radius);
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, double thickness) {
    painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(from, to);
}

void Canvas::arrow(QPointF from, QPointF to, const QColor& colour, double thickness) {
    line(from, to, colour, thickness);
    for (const int side : {-28, 28}) {
        const QLineF barb = QLineF::fromPolar(std::min(4 + 2.5 * thickness, QLineF(to, from).length()),
                                              QLineF(to, from).angle() + side);
        line(to, to + barb.p2(), colour, thickness);
    }
}

Painted paintFigure(const Figure& figure, QPaintDevice& device, QSizeF size, const Setting& setting,
                    const QColor& background) {
    QCPPainter painter(&device); // Charts need QCustomPlot's kind of painter.
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    if (background.isValid()) {
        painter.fillRect(QRectF({}, size), background);
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::LosslessImageRendering);
    painter.scale(setting.scale, setting.scale);
    Canvas canvas(painter, setting, size / setting.scale);
    const QScopedValueRollback least(leastPixelSize, std::max(1, setting.leastText));
    figure(canvas);
    return std::move(canvas.painted);
}

QRectF takeTop(QRectF& area, double height) {
    area.setTop(area.top() + height);
    return {area.left(), area.top() - height, area.width(), height};
}

QRectF takeBottom(QRectF& area, double height) {
    area.setBottom(area.bottom() - height);
    return {area.left(), area.bottom(), area.width(), height};
}

QRectF takeLeft(QRectF& area, double width) {
    area.setLeft(area.left() + width);
    return {area.left() - width, area.top(), width, area.height()};
}

QRectF takeRight(QRectF& area, double width) {
    area.setRight(area.right() - width);
    return {area.right(), area.top(), width, area.height()};
}

QRectF takeFirst(const Canvas& canvas, QRectF& area, double share, double gap) {
    return canvas.isNarrow() ? takeTop(area, share * area.height()).adjusted(0, 0, 0, -gap / 2)
                             : takeLeft(area, share * area.width()).adjusted(0, 0, -gap, 0);
}

QRectF takeLast(const Canvas& canvas, QRectF& area, double share, double gap) {
    return canvas.isNarrow() ? takeBottom(area, share * area.height()).adjusted(0, gap / 2, 0, 0)
                             : takeRight(area, share * area.width()).adjusted(gap, 0, 0, 0);
}

QRectF between(const QRectF& from, const QRectF& to, double share) {
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share,
            from.size() + (to.size() - from.size()) * share};
}

QRectF centred(QSizeF size, QPointF centre) {
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

QString printable(QString text) {
    return text.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.isNonCharacter();
    });
}

void drawPictureGlyphs(Canvas& canvas, const QTextLayout& layout, QPointF origin) {
    constexpr double density = 6;
    for (const QGlyphRun& run : canvas.painter.paintEngine()->type() == QPaintEngine::Pdf
                                    ? layout.glyphRuns()
                                    : QList<QGlyphRun>()) {
        if (run.rawFont().fontTable("CBLC").isEmpty() && run.rawFont().fontTable("sbix").isEmpty()) {
            continue;
        }
        const QRectF rect = run.boundingRect().adjusted(-3, -3, 3, 3);
        QImage image((rect.size() * density).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(density, density);
        painter.drawGlyphRun(-rect.topLeft(), run);
        painter.end();
        canvas.painter.drawImage(rect.translated(origin), image);
    }
}

} // namespace miradas
