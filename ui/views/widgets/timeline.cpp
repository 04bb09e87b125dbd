#include "ui/views/widgets/timeline.h"

#include <QMouseEvent>
#include <QSlider>

namespace miradas {
namespace {

class Timeline : public QSlider {
public:
    Timeline(Ui& ui, FigureView& figure) : QSlider(Qt::Horizontal), m_ui(ui) {
        setRange(0, 200);
        setValue(maximum());
        setSingleStep(5);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::SizeHorCursor);
        setAttribute(Qt::WA_Hover);
        connect(this, &QSlider::valueChanged, this,
                [this, &figure] { figure.setProgress(1.0 * value() / maximum()); });
        connect(&figure, &FigureView::progressed, this, [this, &figure] {
            const QSignalBlocker quiet(this);
            setValue(qRound(figure.progress() * maximum()));
        });
        ui.followStyle(this, [this] {
            setFixedHeight(m_ui.px(10));
            setAccessibleName(QObject::tr("Drag to go through the step's motion"));
            setToolTip(accessibleName());
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (value() == maximum() && !underMouse() && !hasFocus()) {
            return;
        }
        const double radius = height() / 2.0;
        const QPointF knob(radius + (width() - 2 * radius) * value() / maximum(), radius);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            QPen(m_ui.theme().tint(m_ui.theme().accent(), 0.45), 0.6 * radius, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(radius, radius), knob);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_ui.theme().accent());
        painter.drawEllipse(knob, radius, radius);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            const double share = (event->position().x() - height() / 2.0) / (width() - height());
            setValue(qRound(share * maximum()));
            emit valueChanged(value()); // Also where it was already, so that a press holds it.
        }
    }

private:
    Ui& m_ui;
};

} // namespace

QWidget* makeTimeline(Ui& ui, FigureView& figure) {
    return new Timeline(ui, figure);
}

} // namespace miradas
