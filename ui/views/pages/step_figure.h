#pragma once

#include "ui/views/widgets/figure_view.h"

#include <QLineEdit>

namespace miradas {

/// The picture of a step, in which a pinned cell of X, of a weight matrix or of the mask can be changed by
/// typing, dragging or scrolling.
class StepFigure : public FigureView {
    Q_OBJECT

public:
    StepFigure(Ui& ui, Figure figure);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Drag {
        Cell cell;
        float value; ///< What a number had at first, or what the mask is being painted with.
        QPointF from;
    };

    /// The pinned cell, if it is on show and can be changed.
    std::optional<Cell> editable() const;
    bool startsNumber(const QKeyEvent& event) const;
    std::optional<Cell> cellUnder(QPointF pixels) const;
    void set(const Cell& cell, float value, const QString& gesture);
    void toggleMask(const Cell& cell);
    void openEditor(const Cell& cell, const QString& text);
    void closeEditor(bool accept);

    std::optional<Drag> m_drag;
    std::optional<Cell> m_editing;
    QLineEdit* m_editor;
    float m_scrolled = 0; ///< The value so far, which the result may lag behind.
};

} // namespace miradas
