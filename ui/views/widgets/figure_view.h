#pragma once

#include "ui/figures/canvas.h"
#include "ui/views/shell/ui.h"

#include <QVariantAnimation>

namespace miradas {

/// Shows a figure and gives it the pointer: hover previews, a click pins, the wheel zooms and a drag pans.
class FigureView : public QWidget {
    Q_OBJECT

public:
    /// With a `height` in units the view is that tall; otherwise it takes what room there is.
    FigureView(Ui& ui, Figure figure, int height = 0);

    /// The cell that the keys start from.
    std::function<Cell()> selection;

    /// What a screen reader says of the whole.
    void describeAs(const LiveText& text) { m_description = text; }
    QString description() const { return m_description ? m_description() : QString(); }

    /// Repaints when the hovered cell changes, wherever that is.
    void followHover();
    const Figure& drawn() const { return m_figure; }
    /// Pixels to a unit of the figure.
    virtual double scale() const { return m_ui.scale(); }

    /// Lets the matrices travel from where they are now to where the next painting puts them.
    void beginTransition();
    void replay();
    /// Holds the transition at that moment; 1 ends it.
    void setProgress(double progress);
    double progress() const { return m_setting.progress; }

    /// Asks for the window to be filled with that matrix or, if it cannot stand alone, with the whole figure.
    void enlarge(const PlacedMatrix* matrix);
    /// By `factor`, around the selected cell; 0 shows everything again.
    void zoom(double factor);
    /// Moves the pin by a cell, as on screen, keeping it in sight.
    void movePin(QPoint direction);
    /// Rings the next or the previous of the figure's buttons, for the keyboard.
    void ringHotspot(int direction);
    /// Presses the ringed button. Without one, pins the selected cell or, if one is pinned, the first cell of
    /// the next matrix.
    void pressEnter();
    /// Takes the ring away, and says whether there was one.
    bool clearRing();
    /// Does what a click on that hotspot does, if it is on show.
    void activate(const QString& hotspot);

    const Painted& painted() const { return m_painted; }
    /// In the widget's pixels, as last painted; empty if it is not on show.
    QRectF rectOf(const Cell& cell) const;
    QRectF rectOf(const QString& hotspot) const;

signals:
    void progressed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

    QPointF inUnits(QPointF pixels) const { return pixels / scale(); }
    const PlacedMatrix* matrixAt(QPointF point) const;

    Ui& m_ui;

private:
    const Hotspot* hotspotAt(QPointF point) const;
    void pointAt(std::optional<QPointF> point);
    void zoomAround(const PlacedMatrix& matrix, QPointF point, double factor);
    void pan(const PlacedMatrix& matrix, QPointF by);
    void drawTooltip(Canvas& canvas) const;

    Figure m_figure;
    Setting m_setting;
    Painted m_painted;
    QVariantAnimation m_transition;
    QString m_pointedHotspot;
    QString m_ringedHotspot;
    QString m_tooltip;
    std::optional<QPointF> m_pressed;
    std::function<void(Scene&, QPointF)> m_onDrag;
    LiveText m_description;
    bool m_dragged = false;
    QSize m_zoomedFor;
    View m_paintedView;
    std::weak_ptr<const Result> m_paintedResult;
};

/// Paints the canvas white, without a frame, and returns the room inside it.
QRectF drawSheet(Canvas& canvas);

/// Paints a card over the canvas and returns the room inside it.
QRectF drawCard(Canvas& canvas, double verticalPadding = 12);

} // namespace miradas
