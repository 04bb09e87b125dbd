#include "ui/views/shell/main_window.h"

#include "core/analysis/steps.h"
#include "ui/state/document.h"
#include "ui/views/lessons/lesson_views.h"
#include "ui/views/pages/training_page.h"
#include "ui/views/panels/side_panel.h"
#include "ui/views/shell/file_actions.h"
#include "ui/views/shell/notice.h"
#include "ui/views/shell/pair_bar.h"
#include "ui/views/shell/spotlight.h"
#include "ui/views/shell/style.h"
#include "ui/views/shell/top_bar.h"
#include "ui/views/widgets/accessible_figure.h"
#include "ui/views/widgets/sentence_field.h"

#include <QAbstractSlider>
#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace miradas {
namespace {

/// One cell left, right, up or down on screen; nothing for any other key.
QPoint directionOf(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

/// Without the panels there is room for larger type. Where the system enlarges a small screen, the window
/// gives some of that back rather than be cut off.
double scaleFor(const QWidget& window, bool presenting) {
    const QSize size = window.size();
    const double least = std::clamp(1 / window.devicePixelRatioF(), 0.8, 1.0);
    const QSizeF design = presenting ? QSizeF(1050, 590) : QSizeF(1366, 768);
    return std::max(
        least,
        std::floor(10 * std::min(size.width() / design.width(), size.height() / design.height()) + 0.05) /
            10);
}

} // namespace

MainWindow::MainWindow(Ui& ui) : m_ui(ui) {
    const QSize room = screen()->availableSize();
    resize(QSize(1366, 768).expandedTo(room * 0.8).boundedTo(room));
    setMinimumSize(QSize(960, 640).boundedTo(room - QSize(0, 40))); // Less a title bar.
    ui.followStyle(this, [this] { restyle(); });
    setWindowIcon(QIcon(":/icons/miradas.svg"));
    setAcceptDrops(true);
    makeFiguresAccessible();
    m_presenter = new Presenter(ui, *this, [this] {
        const View before = m_ui.session.view();
        const int card = m_ui.lessons.index();
        step(1);
        return m_ui.session.view() != before || m_ui.lessons.index() != card;
    });

    auto* centre = new QWidget;
    QWidget* side = called("side", makeSidePanel(ui));
    QWidget* top = called("top", makeTopBar(ui, *m_presenter, centre));
    QWidget* stage = makePresentingBar(ui, centre);
    QBoxLayout* body = ui.row(nullptr, 0);
    body->addWidget(side);
    body->addWidget(makeCardPanel(ui));
    body->addWidget(m_stack, 1);
    QBoxLayout* column = ui.column(centre, 0);
    column->addWidget(top);
    column->addWidget(stage);
    column->addWidget(makePairBar(ui));
    column->addWidget(makeLessonOffer(ui));
    column->addLayout(body, 1);
    setCentralWidget(centre);
    addMenus(ui, *this);
    for (QWidget* panel : std::array<QWidget*, 2>{top, menuBar()}) {
        ui.showWhen(panel, [&ui] { return !ui.presenting(); });
    }
    ui.showWhen(stage, [&ui] {
        return ui.presenting() && !ui.lessons.playing() && ui.session.view().page != Page::Lessons;
    });
    ui.showWhen(side, [&ui] {
        return (!ui.presenting() || ui.adjusting()) && sidePanelApplies(ui.session.view()) &&
               !ui.lessons.playing() && ui.session.view().page != Page::Lessons;
    });
    ui.follow(this, [this] { showPage(); });
    connect(&ui.session.runner(), &Runner::busyChanged, this, &MainWindow::showPage);
    m_spotlight = called("spotlight", new Spotlight(ui, centre));
    m_spotlight->hide();
    called("notice", new Notice(ui, centre, m_stack));

    const auto retitle = [this] {
        const QString& path = m_ui.document.path();
        setWindowTitle((path.isEmpty() ? "" : QFileInfo(path).fileName().replace("[*]", "[*][*]") + " – ") +
                       "Miradas[*]");
        setWindowModified(m_ui.document.modified());
    };
    connect(&ui.document, &Document::changed, this, retitle);
    retitle();
}

MainWindow::~MainWindow() {
    // A field that loses the focus edits the session, which must happen while the window can still follow it.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
}

PageView& MainWindow::page() {
    const Page wanted = m_ui.lessons.cardFailed() ? Page::Lessons : m_ui.session.view().page;
    const auto make = wanted == Page::Lab && showsTraining(m_ui.session.view()) ? makeTrainingPage
                      : wanted == Page::Heads                                   ? makeHeadsPage
                      : wanted == Page::Model                                   ? makeModelPage
                      : wanted == Page::Lab                                     ? makeLabPage
                      : wanted == Page::Lessons                                 ? makeLessonsPage
                                                                                : makeStepsPage;
    PageView*& made = m_pages[make];
    if (made == nullptr) {
        made = make(m_ui);
        m_stack->addWidget(made);
    }
    return *made;
}

FigureView& MainWindow::figure() {
    return m_spotlight->isVisible() ? *m_spotlight : page().figure();
}

void MainWindow::step(int steps) {
    m_ui.setAdjusting(false);
    m_ui.lessons.playing() ? m_ui.lessons.move(steps) : page().step(steps);
}

void MainWindow::showPage() {
    if (focusProxy() != &page()) {
        m_stack->setCurrentWidget(&page());
        setFocusProxy(&page());
        setFocus();
    }
}

void MainWindow::restyle() {
    setLocale(QLocale());
    m_ui.setScale(scaleFor(*this, m_ui.presenting()));
    const QString sheet = styleSheetFor(m_ui.theme(), m_ui.scale());
    if (sheet != styleSheet()) {
        QApplication::setPalette(paletteFor(m_ui.theme()));
        setStyleSheet(sheet);
    }
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_ui.setScale(scaleFor(*this, m_ui.presenting()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_ui.errands.runner().busy()) { // The notice shows the errand, and can cancel it.
        event->ignore();
        m_ui.session.setProblem(nullptr);
        m_ui.errands.whenDone([this] { m_ui.session.problem() || close(); });
        return;
    }
    if (m_mayClose || !m_ui.document.modified()) {
        m_ui.document.discardRecovery();
        return;
    }
    event->ignore();
    afterSaving(m_ui, this, [this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasImage()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    takeData(m_ui, this, *event->mimeData());
}

void MainWindow::escape() {
    Session& session = m_ui.session;
    if (takesText(focusWidget()) || session.problem()) {
        session.setProblem(nullptr); // Fields go back to what the scene holds.
        setFocus();
    } else if (figure().clearRing()) {
        return;
    } else if (m_spotlight->isVisible()) {
        m_spotlight->dismiss();
    } else if (m_ui.adjusting()) {
        m_ui.setAdjusting(false);
        setFocus();
    } else if (figure().progress() < 1) {
        figure().setProgress(1);
    } else if (session.view().pinned) {
        session.change([](Scene&, View& view) { view.pinned.reset(); });
    } else if (m_ui.presenting()) {
        m_presenter->setPresenting(false);
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    Session& session = m_ui.session;
    const int key = event->key();
    const QPoint direction = directionOf(key);
    if (key == Qt::Key_Escape) {
        escape();
    } else if (takesText(focusWidget()) || qobject_cast<QAbstractSlider*>(focusWidget()) != nullptr) {
        event->ignore();
    } else if (!direction.isNull() && session.view().pinned && session.view().page != Page::Model) {
        figure().movePin(direction);
    } else if (!direction.isNull()) {
        step(direction.x() + direction.y());
    } else if (key == Qt::Key_Space) {
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        figure().pressEnter();
    } else if (key == Qt::Key_F6) {
        figure().ringHotspot(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9 && !m_ui.lessons.choose(key - Qt::Key_1)) {
        const auto* detail = page().findChild<FigureView*>("detail");
        if (detail != nullptr) { // While presenting, the arithmetic takes the caption's place.
            page()
                .findChild<FigureView*>(detail->isVisible() ? "detail" : "caption")
                ->activate("operand:" + QString::number(key - Qt::Key_0));
        }
    }
}

} // namespace miradas
