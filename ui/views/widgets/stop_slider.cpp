#include "ui/views/widgets/stop_slider.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpressionValidator>

#include <bit>

namespace miradas {

StopSlider::StopSlider(Ui& ui, Stops stops) : QSlider(Qt::Horizontal), m_ui(ui), m_stops(std::move(stops)) {
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QSlider::valueChanged, this,
            [this](int index) { m_stops.set(m_values[index], isSliderDown() ? m_stops.name() : QString()); });
    ui.follow(this, [this] {
        const int current = m_stops.value();
        m_values = m_stops.values();
        auto place = std::ranges::lower_bound(m_values, current);
        if (place == m_values.end() || *place != current) {
            place = m_values.insert(place, current);
        }
        const QSignalBlocker quiet(this);
        setRange(0, static_cast<int>(m_values.size()) - 1);
        setValue(static_cast<int>(place - m_values.begin()));
        setAccessibleName(m_stops.name());
        setAccessibleDescription(m_stops.text ? m_stops.text(current) : QString::number(current));
        setFixedHeight(m_ui.px(m_stops.thumbnail ? 54 : 30));
    });
}

QPointF StopSlider::stopAt(int index) const {
    const double margin = 11 * m_ui.scale();
    return {margin + (width() - 2 * margin) * index / std::max(1, maximum()), margin + m_ui.scale()};
}

QPointF StopSlider::placeOf(int value) const {
    return stopAt(static_cast<int>(std::ranges::lower_bound(m_values, value) - m_values.begin()));
}

void StopSlider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_ui.theme();
    const double unit = m_ui.scale();
    const QColor colour = isEnabled() ? theme.accent() : theme.hatchLine;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF knob = stopAt(value());
    painter.setPen(QPen(theme.tint(theme.ink, 0.15), 4 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(stopAt(0), stopAt(std::max(1, maximum())));
    painter.setPen(QPen(colour, 4 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(stopAt(0), knob);
    for (int index = 0; index <= maximum(); ++index) {
        painter.setPen(QPen(theme.hatchLine, (maximum() > 16 ? 1 : 2) * unit));
        painter.drawLine(stopAt(index) + QPointF(0, 11 * unit), stopAt(index) + QPointF(0, 14 * unit));
        if (m_stops.thumbnail) {
            const QRectF rect(stopAt(index) + QPointF(-10, 20) * unit, QSizeF(20, 20) * unit);
            m_stops.thumbnail(painter, m_values[index], rect, index == value());
        }
    }
    painter.setPen(QPen(colour, 2.6 * unit));
    painter.setBrush(hasFocus() ? theme.tint(colour, 0.35) : theme.card);
    painter.drawEllipse(knob, 9 * unit, 9 * unit);
}

void StopSlider::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void StopSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        const double start = stopAt(0).x();
        setValue(qRound((event->position().x() - start) / (stopAt(1).x() - start)));
    }
}

void StopSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
    m_ui.session.endGesture();
}

void StopSlider::wheelEvent(QWheelEvent* event) {
    event->ignore(); // The wheel scrolls the panel.
}

QWidget* labelledSlider(Ui& ui, const char* name, const Stops& stops) {
    auto* field = new QLineEdit;
    field->setObjectName(QString(name) + "Value");
    field->setProperty("kind", "value");
    field->setAlignment(Qt::AlignRight);
    field->setReadOnly(static_cast<bool>(stops.text));
    field->setFocusPolicy(stops.text ? Qt::NoFocus : Qt::ClickFocus);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (!stops.text) {
        field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,9}"), field));
    }
    ui.follow(field, [=] {
        field->setText(stops.text ? stops.text(stops.value()) : QString::number(stops.value()));
        field->setAccessibleName(stops.name());
    });
    QObject::connect(field, &QLineEdit::editingFinished, field, [=] {
        if (field->isModified()) {
            field->setModified(false);
            stops.set(field->text().toInt(), {});
        }
    });

    auto* whole = new QWidget;
    QBoxLayout* column = ui.column(whole, 1);
    QBoxLayout* header = ui.row(nullptr, 4);
    header->addWidget(ui.label(stops.name, "heading"));
    header->addWidget(field, 1);
    column->addLayout(header);
    column->addWidget(called(name, new StopSlider(ui, stops)));
    return whole;
}

std::function<void(int, const QString&)> editing(Ui& ui, const std::function<void(Scene&, int)>& edit) {
    return [&ui, edit](int value, const QString& gesture) {
        ui.session.edit([&](Scene& scene) { edit(scene, value); }, gesture);
    };
}

std::vector<int> roundNumbers(int least, int greatest) {
    std::vector<int> numbers;
    for (int number = least; number < greatest; ++number) {
        // Past 16, four to each doubling: 20, 24, 28, 32, 40…
        if (number <= 16 || number % (std::bit_floor(static_cast<unsigned>(number)) / 4) == 0) {
            numbers.push_back(number);
        }
    }
    numbers.push_back(std::max(least, greatest));
    return numbers;
}

} // namespace miradas
