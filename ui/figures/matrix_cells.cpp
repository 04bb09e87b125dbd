#include "ui/figures/matrix_cells.h"

#include "ui/figures/numbers.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>

namespace miradas {
namespace {

/// The cells in sight, as on screen.
QRect cellsInSight(const PlacedMatrix& placed) {
    const auto first = [](const Span& span, int count) {
        return std::clamp(static_cast<int>(span.first * count), 0, count - 1);
    };
    const auto last = [](const Span& span, int count) {
        return std::clamp(static_cast<int>(std::ceil((span.first + span.length) * count - 1e-6)) - 1, 0,
                          count - 1);
    };
    return {QPoint(first(placed.columnSpan, placed.columns), first(placed.rowSpan, placed.rows)),
            QPoint(last(placed.columnSpan, placed.columns), last(placed.rowSpan, placed.rows))};
}

/// The colours of a block of `panel.values`, pooled by `factor` and turned as on screen.
QImage bitmapOf(Canvas& canvas, const MatrixPanel& panel, const QRect& block, QSize factor) {
    const auto part = [&](const SharedMatrix& matrix) {
        return matrix.block(block.y(), block.x(), block.height(), block.width());
    };
    const SharedMatrix values = part(panel.values);
    QByteArray key;
    QDataStream(&key, QIODevice::WriteOnly)
        << reinterpret_cast<quintptr>(values.row(0)) << block << factor << panel.transposed
        << panel.colors.top << panel.colors.role << panel.colors.roots << panel.colors.lift
        << canvas.theme.name << canvas.theme.scale;
    const Painted* previous = canvas.setting.previous;
    if (previous != nullptr && previous->bitmaps.contains(key)) {
        return (canvas.painted.bitmaps[key] = previous->bitmaps.at(key)).first;
    }
    Matrix pooled = pool(values.view(), factor.height(), factor.width());
    if (!panel.mask.empty()) {
        pooled += pool(part(panel.mask).view(), factor.height(), factor.width());
    }
    if (panel.transposed) {
        pooled.transposeInPlace();
    }
    return (canvas.painted.bitmaps[key] = {panel.colors.colorize(pooled, canvas.theme), values}).first;
}

bool hasBlockedCells(const QImage& bitmap) {
    const auto* pixels = reinterpret_cast<const QRgb*>(bitmap.constBits());
    return std::any_of(pixels, pixels + bitmap.width() * bitmap.height(),
                       [](QRgb pixel) { return qAlpha(pixel) == 0; });
}

bool wasChanged(const MatrixPanel& panel, int row, int column) {
    return !panel.before.empty() && panel.before(row, column) != panel.values(row, column) &&
           !(std::abs(panel.before(row, column) - panel.values(row, column)) < 1e-6 * panel.colors.top);
}

/// A scale that is shared with other matrices may reach further than this one's numbers.
double largestOnShow(const MatrixPanel& panel) {
    return 1LL * panel.rows * panel.columns <= 1024 ? largestMagnitude(panel.values.view())
                                                    : std::max(panel.colors.top, panel.colors.beyond);
}

void fillCell(Canvas& canvas, const QRectF& rect, const QColor& fill) {
    const double side = std::min(rect.width(), rect.height());
    side > 22 && rect.width() > 33 ? canvas.box(rect, std::clamp(side / 8, 4.0, 7.0), fill)
                                   : canvas.painter.fillRect(rect, fill);
}

/// Where a stored cell is now, which in a matrix that is turning is on its way across the diagonal.
QRectF cellRect(const Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed, QPoint cell) {
    const QSizeF size = placed.cellSize();
    const double gap = std::min(size.width(), size.height()) > 24 ? 1.4 : 0.6;
    const QRectF rect = placed.rectOf(oriented(panel, {cell, QSize(1, 1)})).adjusted(gap, gap, -gap, -gap);
    if (panel.entrance != Entrance::Turns || canvas.setting.progress >= 1) {
        return rect;
    }
    const QPointF offset((cell.x() - (panel.columns - 1) / 2.0) * size.width(),
                         (cell.y() - (panel.rows - 1) / 2.0) * size.height());
    return between(centred(rect.size(), placed.rect.center() + offset), rect, canvas.phase(0.08, 0.33));
}

void drawCell(Canvas& canvas, const MatrixPanel& panel, QPoint cell, const QRectF& rect, float value,
              QRgb colour, NumberStyle style) {
    const Theme& theme = canvas.theme;
    const double side = std::min(rect.width(), rect.height());
    const auto [column, row] = std::pair(cell.x(), cell.y());
    if (panel.concealed && panel.concealed(row, column)) {
        canvas.box(rect, side / 10, theme.page, theme.border);
        canvas.text("?", rect, {style.size, theme.muted, Face::Bold});
        return;
    }
    const bool hatched =
        value == blocked || (!panel.mask.empty() && panel.mask(row, column) == blocked && !std::isnan(value));
    const QColor fill = hatched ? theme.hatchFill : QColor(colour);
    hatched ? drawHatching(canvas, rect) : fillCell(canvas, rect, fill);
    const QColor ink = theme.inkOn(fill);
    QRectF line = rect;
    if (wasChanged(panel, row, column)) {
        const double dot = std::clamp(side / 7, 4.0, 8.0);
        canvas.box({rect.right() - dot - 2, rect.top() + 2, dot, dot}, dot / 2, theme.changed, theme.card);
        if (rect.height() >= style.size + 22) {
            const QRectF old = takeBottom(line, 15).translated(0, -3);
            const double half =
                canvas.text(figure(panel.before(row, column), style.decimals), old, {12, ink}) / 2;
            canvas.line(old.center() - QPointF(half, 0), old.center() + QPointF(half, 0), ink, 0.7);
        }
    }
    const bool lit = panel.selected == cell ||
                     std::ranges::any_of(panel.lit, [&](const QRect& block) { return block.contains(cell); });
    const int decimals = hatched            ? 0
                         : panel.trimsZeros ? decimalsFor(rounded(value, style.decimals), style.decimals)
                                            : style.decimals;
    const bool faint = panel.trimsZeros && rounded(value, decimals) == 0;
    canvas.text(figure(value, decimals), line.adjusted(-6, 0, 6, 0),
                {style.size, faint ? theme.tint(theme.muted, 0.75) : ink, lit ? Face::Bold : Face::Regular});
}

} // namespace

QRect oriented(const MatrixPanel& panel, const QRect& block) {
    return panel.transposed ? QRect(block.y(), block.x(), block.height(), block.width()) : block;
}

void drawHatching(Canvas& canvas, const QRectF& rect) {
    constexpr double spacing = 7;
    if (canvas.isVector()) {
        canvas.painter.fillRect(rect, canvas.theme.hatchFill);
        QList<QLineF> lines; // Cut to the rectangle here, because SVG output ignores clipping.
        for (int index = 1; index * spacing < rect.width() + rect.height(); ++index) {
            const double across = std::min(index * spacing, rect.width());
            const double down = std::min(index * spacing, rect.height());
            lines << QLineF(across, index * spacing - across, index * spacing - down, down)
                         .translated(rect.topLeft());
        }
        canvas.painter.setPen(QPen(canvas.theme.hatchLine, 0.9, Qt::SolidLine, Qt::FlatCap));
        canvas.painter.drawLines(lines);
        return;
    }
    const int side = std::max(3, qRound(spacing * canvas.pixelsPerUnit()));
    QImage tile(side, side, QImage::Format_RGB32);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const bool onLine = (pixel / side + pixel % side) % side <= side / 8;
        tile.setPixel(pixel % side, pixel / side,
                      (onLine ? canvas.theme.hatchLine : canvas.theme.hatchFill).rgb());
    }
    QBrush brush(tile);
    brush.setTransform(QTransform::fromScale(1 / canvas.pixelsPerUnit(), 1 / canvas.pixelsPerUnit()));
    canvas.painter.fillRect(rect, brush);
}

void drawGridLines(Canvas& canvas, const PlacedMatrix& placed, QSize every, const QPen& pen) {
    const QRect sight = cellsInSight(placed);
    QList<QLineF> lines;
    for (int column = sight.left() + 1; every.width() > 0 && column <= sight.right(); ++column) {
        const double x = placed.rectOf(QRect(column, 0, 1, 1)).left();
        if (column % every.width() == 0) {
            lines << QLineF(x, placed.rect.top(), x, placed.rect.bottom());
        }
    }
    for (int row = sight.top() + 1; every.height() > 0 && row <= sight.bottom(); ++row) {
        const double y = placed.rectOf(QRect(0, row, 1, 1)).top();
        if (row % every.height() == 0) {
            lines << QLineF(placed.rect.left(), y, placed.rect.right(), y);
        }
    }
    canvas.painter.setPen(pen);
    canvas.painter.drawLines(lines);
}

void drawDenseCells(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed) {
    const QRect sight = oriented(panel, cellsInSight(placed));
    const QRect block(QPoint(sight.left() / panel.pool, sight.top() / panel.pool),
                      QPoint(sight.right() / panel.pool, sight.bottom() / panel.pool));
    const QSizeF cell = (panel.transposed ? placed.cellSize().transposed() : placed.cellSize()) * panel.pool;
    const double density = canvas.pixelsPerUnit() * (canvas.isVector() ? 2 : 1);
    const auto factorFor = [&](double size) {
        return static_cast<int>(std::ceil(1 / std::max(1e-4, size * density)));
    };
    const QImage bitmap = bitmapOf(canvas, panel, block, {factorFor(cell.width()), factorFor(cell.height())});
    const QRect covered = QRect(block.topLeft() * panel.pool, block.size() * panel.pool) &
                          QRect(0, 0, panel.columns, panel.rows);
    const QRectF target = placed.rectOf(oriented(panel, covered));

    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    if (hasBlockedCells(bitmap)) { // On a thumbnail, hatching would drown the pattern.
        placed.rect.height() < 44
            ? canvas.painter.fillRect(placed.rect, canvas.theme.tint(canvas.theme.ink, 0.1))
            : drawHatching(canvas, placed.rect);
    }
    // A page holds over a hundred thumbnails, so theirs are few.
    const bool thumbnail = std::max(placed.rect.width(), placed.rect.height()) < 160;
    const int mostVectorCells = thumbnail ? 12 * 12 : 64 * 64;
    if (!canvas.isVector()) {
        canvas.painter.drawImage(target, bitmap);
    } else if (bitmap.width() * bitmap.height() > mostVectorCells) {
        // Viewers smooth a bitmap as they enlarge it, so it is enlarged beforehand.
        const auto enlarged = [pixels = thumbnail ? 384 : 1024](int size) {
            return size * std::max(1, pixels / size);
        };
        canvas.painter.drawImage(target, bitmap.scaled(enlarged(bitmap.width()), enlarged(bitmap.height())));
    } else {
        const QSizeF size(target.width() / bitmap.width(), target.height() / bitmap.height());
        const QSizeF overlap(0.3, 0.3); // Hides the seams that viewers leave between rectangles.
        for (int row = 0; row < bitmap.height(); ++row) {
            for (int column = 0; column < bitmap.width(); ++column) {
                const QPointF corner = target.topLeft() + QPointF(column * size.width(), row * size.height());
                if (qAlpha(bitmap.pixel(column, row)) > 0) {
                    canvas.painter.fillRect(QRectF(corner, size + overlap),
                                            QColor(bitmap.pixel(column, row)));
                }
            }
        }
    }
    if (std::min(placed.cellSize().width(), placed.cellSize().height()) >= 9 && panel.pool == 1) {
        drawGridLines(canvas, placed, {1, 1},
                      QPen(canvas.theme.card, canvas.isVector() ? 0.8 : 1 / canvas.pixelsPerUnit()));
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    drawFrameAround(canvas, placed.rect, canvas.theme.border, 0.7);
}

void drawFrameAround(Canvas& canvas, const QRectF& rect, const QColor& colour, double thickness) {
    const QTransform toDevice = canvas.painter.deviceTransform();
    const QRectF pixels = toDevice.mapRect(rect);
    const QRectF whole(QPointF(pixels.topLeft().toPoint()), QPointF(pixels.bottomRight().toPoint()));
    const QRectF inner = canvas.isVector() ? rect : toDevice.inverted().mapRect(whole);
    const QRectF outer = inner.adjusted(-thickness, -thickness, thickness, thickness);
    // Filled, because Qt spreads a thin stroke over two pixels.
    for (const QRectF& side : {QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())),
                               QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()),
                               QRectF(QPointF(outer.left(), inner.top()), inner.bottomLeft()),
                               QRectF(inner.topRight(), QPointF(outer.right(), inner.bottom()))}) {
        canvas.painter.fillRect(side, colour);
    }
}

std::optional<NumberStyle> numberStyleOf(const Canvas& canvas, const MatrixPanel& panel, QSizeF cell) {
    if (panel.pool > 1 || !canvas.setting.showValues) {
        return std::nullopt;
    }
    const int needed = panel.colors.top < 0.5 && !panel.fixedDecimals      ? panel.decimals
                       : panel.colors.sequential || panel.colors.top < 0.5 ? 2
                       : panel.colors.top < 10                             ? 1
                                                                           : 0;
    const int fewest = std::min(needed, panel.decimals);
    for (int decimals = panel.decimals; decimals >= fewest; --decimals) {
        QString longest =
            figure(panel.colors.sequential ? panel.colors.top : -largestOnShow(panel), decimals);
        longest = panel.colors.lift > 0 ? "−∞" : longest;
        std::ranges::replace_if(longest, [](QChar c) { return c.isDigit(); }, u'0');
        const double across = (cell.width() * 0.88 - 1) / textWidth(longest, 1, Face::Medium);
        const double size = std::floor(std::min({across, cell.height() - 3, 8 + cell.height() * 0.3, 30.0}));
        if (size >= canvas.smallestText() &&
            (across >= panel.wantedType || panel.fixedDecimals || decimals <= std::max(1, fewest))) {
            return NumberStyle{size, decimals};
        }
    }
    return std::nullopt;
}

void drawNumberedCells(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed,
                       NumberStyle style) {
    const QRect sight = oriented(panel, cellsInSight(placed));
    const bool falling = panel.entrance == Entrance::Masked && canvas.setting.progress < 1;
    const SharedMatrix& values = falling ? panel.beneath : panel.values;
    const QImage fills = panel.colors.colorize(
        values.block(sight.y(), sight.x(), sight.height(), sight.width()).view(), canvas.theme);
    const double opacity = canvas.painter.opacity();
    const auto forEachCell = [&](const auto& draw) {
        for (int row = sight.top(); row <= sight.bottom(); ++row) {
            for (int column = sight.left(); column <= sight.right(); ++column) {
                const double along =
                    (row - sight.top() + column - sight.left()) / (sight.height() + sight.width() + 0.0);
                draw(QPoint(column, row), cellRect(canvas, panel, placed, {column, row}), along);
            }
        }
        canvas.painter.setOpacity(opacity);
    };
    forEachCell([&](QPoint cell, const QRectF& rect, double along) {
        if (panel.entrance == Entrance::Computed && canvas.setting.progress < 1) {
            const double start = panel.selected == cell ? 0.7 : 0.76 + 0.16 * along;
            canvas.painter.setOpacity(opacity);
            fillCell(canvas, rect, canvas.theme.page);
            canvas.painter.setOpacity(canvas.phase(start, start + 0.08));
        }
        if (canvas.painter.opacity() > 0) {
            drawCell(canvas, panel, cell, rect, values(cell.y(), cell.x()),
                     fills.pixel(cell - sight.topLeft()), style);
        }
    });
    forEachCell([&](QPoint cell, const QRectF& rect, double along) {
        if (falling && panel.values(cell.y(), cell.x()) == blocked) {
            const double fallen = canvas.phase(0.3 + 0.3 * along, 0.65 + 0.3 * along);
            canvas.painter.setOpacity(std::min(1.0, 3 * fallen));
            drawCell(canvas, panel, cell, rect.translated(0, (fallen - 1) * 90), blocked, 0, style);
        }
    });
}

void drawChangedBlock(Canvas& canvas, const MatrixPanel& panel, const PlacedMatrix& placed) {
    QRect changed;
    for (int row = 0; row < panel.before.rows(); ++row) {
        for (int column = 0; column < panel.before.columns(); ++column) {
            changed |= wasChanged(panel, row, column) ? QRect(column, row, 1, 1) : QRect();
        }
    }
    if (!changed.isEmpty()) {
        canvas.box((placed.rectOf(oriented(panel, changed)) & placed.rect).adjusted(-2, -2, 2, 2), 2, {},
                   canvas.theme.changed, 1.6);
    }
}

} // namespace miradas
