#include "ui/views/pages/step_figure.h"

#include "core/analysis/edits.h"
#include "core/analysis/steps.h"
#include "core/formats/table/cell.h"
#include "ui/figures/numbers.h"
#include "ui/state/messages/messages.h"

#include <QMouseEvent>

namespace miradas {

StepFigure::StepFigure(Ui& ui, Figure figure)
    : FigureView(ui, std::move(figure)), m_editor(new QLineEdit(this)) {
    m_editor->setAlignment(Qt::AlignCenter);
    m_editor->setProperty("kind", "cell");
    called("cellEditor", m_editor)->hide();
    m_editor->installEventFilter(this);
    ui.follow(this, [this] {
        if (m_editing && m_editing != editable()) {
            closeEditor(false);
        }
    });
}

std::optional<Cell> StepFigure::editable() const {
    const View& view = m_ui.session.view();
    const Cell cell = selectedCell(m_ui.result(), view);
    return view.pinned && editNameOf(m_ui.result(), cell.stage) && !rectOf(cell).isEmpty()
               ? std::optional(cell)
               : std::nullopt;
}

bool StepFigure::startsNumber(const QKeyEvent& event) const {
    const std::optional<Cell> cell = editable();
    return cell && !cell->stage.is(stages::mask) && event.text().size() == 1 &&
           !event.modifiers().testFlag(Qt::ControlModifier) &&
           QStringView(u"0123456789-+.,−").contains(event.text());
}

std::optional<Cell> StepFigure::cellUnder(QPointF pixels) const {
    const PlacedMatrix* matrix = matrixAt(inUnits(pixels));
    const std::optional<Cell> cell =
        matrix != nullptr ? std::optional(matrix->cellAt(inUnits(pixels))) : std::nullopt;
    return cell && m_ui.result().trace.contains(*cell) ? cell : std::nullopt;
}

void StepFigure::set(const Cell& cell, float value, const QString& gesture) {
    if (m_ui.scene().isToy() && editNameOf(m_ui.result(), cell.stage)) {
        m_ui.session.change(
            [&](Scene& scene, View& view) {
                setCell(scene, m_ui.result(), cell, value);
                view = pinning(view, cell);
            },
            gesture);
    }
}

void StepFigure::toggleMask(const Cell& cell) {
    set(cell, m_ui.result().trace.value(cell) == blocked ? 0 : blocked, {});
}

bool StepFigure::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && startsNumber(*static_cast<QKeyEvent*>(event))) {
        event->accept(); // 0, + and − otherwise zoom.
        return true;
    }
    return FigureView::event(event);
}

void StepFigure::keyPressEvent(QKeyEvent* event) {
    const std::optional<Cell> cell = editable();
    if (startsNumber(*event)) {
        openEditor(*cell, event->text());
    } else if (cell && event->key() == Qt::Key_F2) {
        cell->stage.is(stages::mask) ? toggleMask(*cell) : openEditor(*cell, {});
    } else {
        event->ignore();
    }
}

void StepFigure::openEditor(const Cell& cell, const QString& text) {
    m_editing = cell;
    const QRectF rect = rectOf(cell);
    m_editor->setGeometry(centred(rect.size().expandedTo(QSizeF(72, 34) * scale()), rect.center()).toRect());
    m_editor->setAccessibleName(tr("New value"));
    m_editor->setText(
        text.isEmpty()
            ? QString::number(m_ui.result().trace.value(cell), 'g', 7).replace('.', QLocale().decimalPoint())
            : text);
    if (text.isEmpty()) {
        m_editor->selectAll();
    }
    m_editor->show();
    m_editor->setFocus();
}

void StepFigure::closeEditor(bool accept) {
    const std::optional<Cell> cell = std::exchange(m_editing, std::nullopt);
    if (m_editor->hasFocus()) {
        setFocus();
    }
    m_editor->hide();
    if (!cell || !accept || !m_ui.result().trace.contains(*cell)) {
        return;
    }
    const std::optional<float> value =
        numberIn(m_editor->text().trimmed().toStdString(), TableContent::Numbers);
    if (value && std::abs(*value) <= maxTableMagnitude) {
        set(*cell, *value, {});
    } else {
        m_ui.session.setProblem(std::make_exception_ptr(WordedError(
            tr("“%1” is not a number from −%2 to %2.").arg(m_editor->text(), figure(maxTableMagnitude)))));
    }
}

bool StepFigure::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (m_editing && (event->type() == QEvent::FocusOut || key == Qt::Key_Return || key == Qt::Key_Enter ||
                      key == Qt::Key_Escape)) {
        closeEditor(key != Qt::Key_Escape);
        return key != 0;
    }
    return false;
}

void StepFigure::mousePressEvent(QMouseEvent* event) {
    const std::optional<Cell> cell = cellUnder(event->position());
    const bool isMask = cell && cell->stage.is(stages::mask) && editNameOf(m_ui.result(), cell->stage);
    m_ui.session.endGesture();
    if (event->button() != Qt::LeftButton || !cell ||
        (cell != editable() && !(isMask && m_ui.session.view().painting))) {
        FigureView::mousePressEvent(event);
        return;
    }
    const float value = m_ui.result().trace.value(*cell);
    m_drag = {*cell, !isMask ? value : value == blocked ? 0 : blocked, event->position()};
    if (isMask) {
        set(*cell, m_drag->value, "drag");
    }
}

void StepFigure::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        FigureView::mouseMoveEvent(event);
    } else if (m_drag->cell.stage.is(stages::mask)) {
        if (const std::optional<Cell> cell = cellUnder(event->position());
            cell && cell->stage == m_drag->cell.stage) {
            set(*cell, m_drag->value, "drag");
        }
    } else if (m_ui.result().trace.contains(m_drag->cell)) {
        const QPointF moved = inUnits(event->position() - m_drag->from);
        const double tenths = std::round((moved.x() - moved.y()) / 7);
        if (tenths != 0 || m_ui.result().trace.value(m_drag->cell) != m_drag->value) {
            set(m_drag->cell, static_cast<float>(m_drag->value + tenths / 10), "drag");
        }
    }
}

void StepFigure::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(m_drag, std::nullopt)) {
        FigureView::mouseReleaseEvent(event);
    }
    m_ui.session.endGesture();
}

void StepFigure::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Cell> cell = cellUnder(event->position());
    const bool toggles = cell && cell->stage.is(stages::mask) && editNameOf(m_ui.result(), cell->stage);
    toggles ? mousePressEvent(event) : FigureView::mouseDoubleClickEvent(event);
}

void StepFigure::wheelEvent(QWheelEvent* event) {
    const std::optional<Cell> cell = editable();
    if (!cell || cell != cellUnder(event->position()) || cell->stage.is(stages::mask)) {
        FigureView::wheelEvent(event);
        return;
    }
    const float from = m_ui.session.runner().busy() ? m_scrolled : m_ui.result().trace.value(*cell);
    m_scrolled = static_cast<float>(rounded(from + event->angleDelta().y() / 1200.0, 4));
    set(*cell, m_scrolled,
        QString("scroll %1 %2 %3")
            .arg(cell->row)
            .arg(cell->column)
            .arg(QString::fromStdString(cell->stage.name)));
}

} // namespace miradas
