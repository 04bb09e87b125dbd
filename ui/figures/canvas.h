#pragma once

#include "core/scene/scene.h"
#include "core/scene/view.h"
#include "ui/figures/theme.h"

#include <QImage>
#include <QMap>
#include <QObject>
#include <QPainter>
#include <QTextLayout>

#include <functional>
#include <map>

namespace miradas {

enum class Face { Regular, Medium, Bold, Math, MathItalic, Code };

struct Type {
    double size = 15;
    QColor colour;
    Face face = Face::Regular;
};

QFont fontOf(Face face, double size);
double textWidth(const QString& text, double size, Face face = Face::Regular);

/// For when a font has been added. It holds for this thread.
void forgetTextSizes();

/// A part of a figure that answers to the pointer.
struct Hotspot {
    QString name; ///< Finds it again, as in `step:scores`.
    QRectF rect;
    std::function<void(Scene&, View&)> action;
    QString tooltip;             ///< Plain text.
    std::optional<Cell> preview; ///< Shown while the pointer is over it.
    QString label;               ///< What a screen reader calls it, if not the tooltip.
    /// Makes it draggable; it is given the pointer's place.
    std::function<void(Scene&, QPointF)> onDrag;
};

/// The stretch of an axis that is in sight, as fractions of the whole.
struct Span {
    double first = 0;
    double length = 1;
};

struct MatrixPanel;

/// Where a stage was drawn. Rows and columns are as on screen, so swapped if `transposed`.
struct PlacedMatrix {
    StageId stage;
    QRectF rect;
    int rows = 0;
    int columns = 0;
    bool transposed = false;
    bool showsNumbers = false;
    QString rowAxis; ///< Matrices with an axis of the same name zoom together along it.
    QString columnAxis;
    Span rowSpan;
    Span columnSpan;
    /// In an excerpt, the stage's row and column for each of its own.
    std::vector<int> storedRows;
    std::vector<int> storedColumns;
    std::shared_ptr<const MatrixPanel> panel; ///< What was drawn.

    /// Its labels and its value, for a tooltip or a screen reader.
    QString describe(const Cell& cell) const;

    QSizeF cellSize() const {
        return {rect.width() / (columns * columnSpan.length), rect.height() / (rows * rowSpan.length)};
    }
    /// Of a block of cells as on screen; it may reach beyond `rect` when zoomed.
    QRectF rectOf(const QRect& cells) const;
    /// Empty if an excerpt leaves it out.
    QRectF rectOf(const Cell& cell) const;
    /// Of a column (x) and a row (y) on screen.
    Cell cellOf(QPoint place) const;
    Cell cellAt(QPointF point) const;
};

/// What painting a figure leaves behind, for the pointer and for the next painting.
struct Painted {
    std::vector<Hotspot> hotspots;
    std::vector<PlacedMatrix> matrices;
    /// Bitmaps of dense matrices, with the numbers that their keys point to.
    std::map<QByteArray, std::pair<QImage, SharedMatrix>> bitmaps;
    std::vector<std::pair<QString, int>>
        texts; ///< Each line of plain text as it came out, with its type size.

    /// The first matrix that shows that cell; null if none does.
    const PlacedMatrix* matrixOf(const Cell& cell) const;
    /// Where each stage stands that is drawn once, and upright.
    std::map<StageId, QRectF> places() const;
};

/// Everything that differs between paintings of one figure.
struct Setting {
    Theme theme = themeOf(ThemeName::Light);
    double scale = 1;         ///< Output pixels to a unit of the figure.
    bool interactive = false; ///< On screen, with controls and hints.
    bool presenting = false;
    bool showValues = true;
    std::optional<QPointF> pointer;
    std::map<QString, Span> zoom;
    double progress = 1;               ///< Of a transition, from 0 to 1.
    std::map<StageId, QRectF> origins; ///< Where matrices stood before it.
    const Painted* previous = nullptr;
    bool bare = false;   ///< Without titles, hints and footers.
    int leastText = 0;   ///< In print, the size to which any smaller text is raised.
    int firstNumber = 1; ///< Of layers and heads.

    /// A figure for a paper marks no selection, and wastes no margin.
    bool isForPaper() const { return bare || leastText > 0; }
};

/// What figures draw on. Its units are pixels of a 1366×768 window, whatever the output.
class Canvas {
public:
    Canvas(QPainter& target, const Setting& how, QSizeF size);

    QPainter& painter;
    const Setting& setting;
    const Theme& theme;
    QRectF bounds;
    Painted painted;

    bool isVector() const;
    /// As a paper's column is, where a page's parts cannot stand side by side.
    bool isNarrow() const { return setting.isForPaper() && bounds.width() < 800; }
    /// Output pixels to a unit, on a dense display too.
    double pixelsPerUnit() const;
    /// The size of the smallest text worth drawing: 11 px, or the least that print allows.
    double smallestText() const;
    /// How far the part of a transition between those two moments has come, eased, from 0 to 1.
    double phase(double from, double to) const;
    bool hovers(const QRectF& rect) const { return setting.pointer && rect.contains(*setting.pointer); }

    /// One line of plain text, centred vertically and cut with an ellipsis if it is too wide. Returns its
    /// width.
    double text(const QString& text, const QRectF& rect, const Type& type,
                Qt::Alignment align = Qt::AlignHCenter);
    /// The same, but made up to a third smaller before it is cut.
    double fittedText(const QString& line, const QRectF& rect, Type type,
                      Qt::Alignment align = Qt::AlignHCenter);
    void box(const QRectF& rect, double radius, const QColor& fill, const QColor& outline = {},
             double thickness = 1);
    void line(QPointF from, QPointF to, const QColor& colour, double thickness = 1);
    void arrow(QPointF from, QPointF to, const QColor& colour, double thickness = 1.6);
    void hotspot(Hotspot spot) { painted.hotspots.push_back(std::move(spot)); }
};

/// Draws itself within the canvas's bounds. The screen and every export paint the same figures.
using Figure = std::function<void(Canvas&)>;

/// Paints `figure` over `size` output pixels, on `background` unless that is invalid.
Painted paintFigure(const Figure& figure, QPaintDevice& device, QSizeF size, const Setting& setting,
                    const QColor& background = {});

/// Cuts a strip off one side of `area` and returns it.
QRectF takeTop(QRectF& area, double height);
QRectF takeBottom(QRectF& area, double height);
QRectF takeLeft(QRectF& area, double width);
QRectF takeRight(QRectF& area, double width);
/// A share of `area` at its left or right or, on a narrow canvas, at its top or bottom. The gap comes off
/// that share.
QRectF takeFirst(const Canvas& canvas, QRectF& area, double share, double gap = 0);
QRectF takeLast(const Canvas& canvas, QRectF& area, double share, double gap = 0);
QRectF between(const QRectF& from, const QRectF& to, double share);
QRectF centred(QSizeF size, QPointF centre);

/// Without the control characters and non-characters that no font draws and SVG may not hold.
QString printable(QString text);

/// Qt's PDF output leaves out glyphs that are pictures, such as emoji. This adds them to text that was just
/// drawn.
void drawPictureGlyphs(Canvas& canvas, const QTextLayout& layout, QPointF origin);

} // namespace miradas
