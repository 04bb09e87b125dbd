#pragma once

#include "ui/views/shell/ui.h"

#include <QSlider>

namespace miradas {

/// A setting that takes one of some whole values.
struct Stops {
    LiveText name;
    std::function<std::vector<int>()> values; ///< Ascending. The current value is added if it is missing.
    std::function<int()> value;
    /// Called while dragging too; all the calls of one drag get the same `gesture`.
    std::function<void(int value, const QString& gesture)> set;
    /// How a value reads. Without it the value is a number, which can also be typed.
    std::function<QString(int)> text;
    /// Draws a picture under a stop; it answers to clicks as the track does.
    std::function<void(QPainter&, int value, const QRectF&, bool current)> thumbnail;
};

/// A slider with evenly spaced stops. Its `value()` is the index of the stop.
class StopSlider : public QSlider {
public:
    StopSlider(Ui& ui, Stops stops);

    /// Where a value's stop is, in the widget's pixels.
    QPointF placeOf(int value) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QPointF stopAt(int index) const;

    Ui& m_ui;
    Stops m_stops;
    std::vector<int> m_values;
};

/// The slider, called `name`, under its title and its value.
QWidget* labelledSlider(Ui& ui, const char* name, const Stops& stops);

/// The setter of a slider that edits the scene.
std::function<void(int, const QString&)> editing(Ui& ui, const std::function<void(Scene&, int)>& edit);

/// Every number from `least` to 16, then ever fewer round ones, up to `greatest`.
std::vector<int> roundNumbers(int least, int greatest);

} // namespace miradas
