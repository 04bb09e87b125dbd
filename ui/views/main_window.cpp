#include "ui/views/main_window.h"

#include "core/scene/steps.h"
#include "ui/views/notice.h"
#include "ui/views/side_panel.h"
#include "ui/views/style.h"
#include "ui/views/top_bar.h"

#include <QAbstractSlider>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>

namespace miradas {
namespace {

/// One cell left, right, up or down on screen; nothing for any other key.
QPoint directionOf(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

double scaleFor(QSize size) {
    return std::max(1.0, std::floor(10 * std::min(size.width() / 1366.0, size.height() / 768.0) + 0.05) / 10);
}

} // namespace

MainWindow::MainWindow(Ui& ui) : m_ui(ui) {
    const QSize room = screen()->availableSize();
    const QSize first = QSize(1366, 768).expandedTo(room * 0.8).boundedTo(room);
    ui.setScale(scaleFor(first));
    ui.followStyle(this, [this] { restyle(); });
    setWindowTitle("Miradas");
    setWindowIcon(QIcon(":/icons/miradas.svg"));
    setMinimumSize(960, 640);
    resize(first);

    m_steps = new StepsPage(ui);
    auto* centre = new QWidget;
    QBoxLayout* body = ui.row(nullptr, 0);
    body->addWidget(called("side", makeSidePanel(ui)));
    body->addWidget(m_steps, 1);
    QBoxLayout* column = ui.column(centre, 0);
    column->addWidget(called("top", makeTopBar(ui)));
    column->addLayout(body, 1);
    setCentralWidget(centre);
    called("notice", new Notice(ui, m_steps));
    addMenus(ui, *this);
    setFocusProxy(m_steps);
    setFocus();
}

void MainWindow::restyle() {
    setLocale(QLocale());
    const QString sheet = styleSheetFor(m_ui.theme(), m_ui.scale());
    if (sheet != styleSheet()) {
        QApplication::setPalette(paletteFor(m_ui.theme()));
        setStyleSheet(sheet);
    }
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_ui.setScale(scaleFor(size()));
}

void MainWindow::escape() {
    Session& session = m_ui.session;
    if (qobject_cast<QLineEdit*>(focusWidget()) != nullptr || session.problem()) {
        session.setProblem(nullptr); // Fields go back to what the scene holds.
        setFocus();
    } else if (session.view().pinned) {
        session.change([](Scene&, View& view) { view.pinned.reset(); });
    } else if (isFullScreen()) {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    Session& session = m_ui.session;
    const int key = event->key();
    const QPoint direction = directionOf(key);
    if (key == Qt::Key_Escape) {
        escape();
    } else if (qobject_cast<QLineEdit*>(focusWidget()) != nullptr ||
               qobject_cast<QAbstractSlider*>(focusWidget()) != nullptr) {
        event->ignore();
    } else if (!direction.isNull() && session.view().pinned) {
        figure().movePin(direction);
    } else if (!direction.isNull()) {
        session.step(direction.x() + direction.y());
    } else if (key == Qt::Key_Space) {
        session.step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        figure().pinNextMatrix();
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        m_steps->findChild<FigureView*>("detail")->activate("operand:" + QString::number(key - Qt::Key_0));
    }
}

} // namespace miradas
