// Random clicks and keys on the real window. MIRADAS_MONKEY_ACTIONS and MIRADAS_MONKEY_SEED make longer runs.

#include "core/scene/names.h"
#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "tests/support/sentences.h"
#include "ui/state/examples.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sources.h"
#include "ui/state/training_session.h"
#include "ui/views/pages/training_page.h"

#include <QClipboard>
#include <QDialog>
#include <QMenu>
#include <QPixmapCache>
#include <QScreen>

#include <gtest/gtest.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace miradas::test {
namespace {

template <class Widget>
QList<Widget*> onScreen(const QWidget& parent) {
    QList<Widget*> widgets = parent.findChildren<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
    return widgets;
}

class Monkey {
public:
    explicit Monkey(int seed) : m_random(seed, "monkey") {}

    Driver driver{{}, {1366, 900}};

    void act() {
        const int dice = m_random.below(100);
        if (dice < 30) {
            touchFigure();
        } else if (dice < 56) {
            touchControl(driver.window);
        } else if (dice < 91) {
            pressKey();
        } else if (dice < 94) {
            chooseFromMenu();
        } else if (dice < 98) {
            const std::vector<std::string> texts{
                "", "a", "<s> & %1 😀", "¿el [MASK] ladra?", sentenceOf(9), sentenceOf(40)};
            driver.session.edit([&](Scene& scene) { scene.text = pick(texts); });
        } else if (dice < 99) {
            driver.session.edit([&](Scene& scene) {
                useModel(scene, QString::fromStdString(fixturePath("models/")) +
                                    pick(QStringList{"gpt2", "bert", "llama", "t5", "vit"}));
            });
        } else {
            driver.ui.document.open(exampleOf(pick(examples())));
        }
        driver.settle();
        while (QDialog* dialog = frontDialog()) {
            // A file dialog would lead out of the sandbox.
            dialog->inherits("QFileDialog") || m_random.below(4) == 0 ? dialog->reject()
                                                                      : touchControl(*dialog);
            driver.settle();
        }
        Driver::require(QTest::qWaitFor([&] { return !driver.ui.downloads.runner().busy(); }),
                        "a download went ahead");
        for (QMenu* menu : onScreen<QMenu>(driver.window)) {
            menu->close();
        }
        if (driver.ui.training().running() && m_random.below(4) == 0) {
            driver.ui.training().setRunning(false);
        }
        if (driver.preferences.animations() && m_random.below(30) == 0) {
            driver.preferences.setAnimations(false);
            QTest::qWait(500);
        }
        driver.window.presenter().setAutoplay(false);
        if (driver.ui.presenting() && m_random.below(10) == 0) {
            driver.press(Qt::Key_F5);
        }
        if (driver.session.scene().toy.modelWidth > 64) { // Large sizes only make it slow.
            driver.session.undo();
        }
        driver.settle();
    }

private:
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    QDialog* frontDialog() {
        const QList<QDialog*> dialogs = onScreen<QDialog>(driver.window);
        return dialogs.empty() ? nullptr : dialogs.back();
    }

    void chooseFromMenu() {
        QAction* action = pick(driver.window.actions());
        if (action->shortcut() != QKeySequence(Qt::CTRL | Qt::Key_Q)) {
            action->trigger();
        }
    }

    QPointF pointIn(const QRectF& rect) {
        return rect.topLeft() +
               QPointF(m_random.uniform() * rect.width(), m_random.uniform() * rect.height());
    }

    void touchFigure() {
        const FigureView& view =
            m_random.below(2) == 0 ? driver.window.figure() : *pick(onScreen<FigureView>(driver.window));
        const std::vector<Hotspot>& spots = view.painted().hotspots;
        const QPointF place = !spots.empty() && m_random.below(3) > 0 ? view.rectOf(pick(spots).name).center()
                                                                      : pointIn(view.rect());
        switch (m_random.below(6)) {
        case 0: driver.point(view, place); break;
        case 1: driver.drag(view, place, {pointIn(view.rect())}); break;
        case 2: driver.wheel(place, m_random.below(9) - 3); break;
        default: driver.click(view, place);
        }
    }

    void touchControl(const QWidget& parent) {
        QList<QWidget*> controls = onScreen<QWidget>(parent);
        controls.removeIf([](const QWidget* widget) {
            return !widget->inherits("QAbstractButton") && !widget->inherits("QComboBox") &&
                   !widget->inherits("QSlider");
        });
        if (controls.empty()) {
            return;
        }
        QWidget* widget = pick(controls);
        if (widget->inherits("QAbstractButton")) {
            QTest::keyClick(widget, Qt::Key_Space);
        } else {
            for (int presses = m_random.below(3), up = m_random.below(2); presses >= 0; --presses) {
                QTest::keyClick(widget, up == 0 ? Qt::Key_Up : Qt::Key_Down);
            }
        }
    }

    void pressKey() {
        const std::vector keys{
            Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Space,
            Qt::Key_Left,     Qt::Key_Right,    Qt::Key_Up,       Qt::Key_Down,   Qt::Key_Return,
            Qt::Key_Escape,   Qt::Key_Escape,   Qt::Key_1,        Qt::Key_2,      Qt::Key_Plus,
            Qt::Key_Minus,    Qt::Key_0,        Qt::Key_H,        Qt::Key_L,      Qt::Key_B,
            Qt::Key_C,        Qt::Key_O,        Qt::Key_T,        Qt::Key_F2,     Qt::Key_Z,
            Qt::Key_Y,        Qt::Key_F,        Qt::Key_W,        Qt::Key_M,      Qt::Key_R};
        const Qt::Key key = pick(keys);
        driver.press(key, key == Qt::Key_Z || key == Qt::Key_Y ? Qt::ControlModifier : Qt::NoModifier);
    }

    Random m_random;
};

/// What the screen shows of each figure is what painting it now gives.
void expectNoStaleFigure(Driver& driver) {
    for (int depth = 0; depth < 8; ++depth) { // A change of layout climbs one level of widgets at a time.
        QCoreApplication::processEvents();
    }
    const QImage shown = driver.window.screen()->grabWindow(driver.window.winId()).toImage();
    const QImage fresh = driver.window.grab().toImage().convertToFormat(shown.format());
    for (const FigureView* view : onScreen<FigureView>(driver.window)) {
        const QRect place = view->visibleRegion().boundingRect().translated(Driver::inWindow(*view, {}));
        ASSERT_TRUE(place.isEmpty() || shown.copy(place) == fresh.copy(place))
            << view->objectName().toStdString();
    }
}

void expectEveryButtonInReach(Driver& driver) {
    for (const FigureView* view : onScreen<FigureView>(driver.window)) {
        for (const Hotspot& spot : view->painted().hotspots) {
            const QPointF centre = view->rectOf(spot.name).center();
            ASSERT_TRUE(view->rect().contains(centre.toPoint()) &&
                        driver.window.rect().contains(Driver::inWindow(*view, centre)))
                << spot.name.toStdString() << " in " << view->objectName().toStdString();
        }
    }
}

/// The numbers on show, which were built on earlier ones, are those of a start from nothing.
void expectNoStaleNumber(const Session& session) {
    const Result& result = *session.result();
    const Result fresh =
        evaluate(session.scene(), {.focus = session.view().focus}, {.sources = systemSources()});
    ASSERT_EQ(result.focus, fresh.focus);
    const SharedMatrix& output = fresh.trace.at({"output"}).values;
    ASSERT_TRUE(!output.view().allFinite() ||
                relativeError(result.trace.at({"output"}).values.view(), output.view()) < 1e-4);
}

void expectSoundState(const Session& session) {
    const Result& result = *session.result();
    ASSERT_TRUE(result.scene == session.scene());
    ASSERT_TRUE(session.view().page != Page::Heads ||
                (result.survey && result.survey->options == session.view().survey));
    ASSERT_TRUE(!session.problem() || describe(session.problem()).badInput ||
                describe(session.problem()).text.contains("HF_HUB_OFFLINE"))
        << describe(session.problem()).text.toStdString();
    const bool mayOverflow = result.scene.isToy() && result.attention.softmax.naive;
    ASSERT_TRUE(mayOverflow || result.trace.at({"output"}).values.view().allFinite());
}

/// Megabytes of heap in use, once the window is back at its first scene.
double heapAtRest(Driver& driver) {
    QApplication::clipboard()->clear();
    QPixmapCache::clear();
    driver.ui.lessons.leave();
    driver.ui.document.open({});
    driver.ui.training().reset(defaultSetup(Task::Reverse));
    driver.settle();
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
#else
    std::puts("The heap is watched only with glibc.");
    return 0;
#endif
}

TEST(Monkey, LeavesTheWholeModelSound) {
    Monkey monkey(qEnvironmentVariableIntValue("MIRADAS_MONKEY_SEED"));
    Driver& driver = monkey.driver;
    const std::array families{"gpt2", "bert", "llama", "t5", "vit", "marian", "xlm-roberta"};
    for (int action = 0; action < 77 * 8 && !HasFailure(); ++action) {
        if (const int round = action / 8; action % 8 == 0) {
            driver.ui.lessons.leave();
            driver.session.change([&](Scene& scene, View& view) {
                useModel(scene, QString::fromStdString(fixturePath("models/")) + families.at(round / 11));
                scene.text = round % 11 == 0 ? "¿el [MASK] ladra?" : scene.text;
                view.page = Page::Model;
                view.model.step = static_cast<ModelStep>(round % 11);
            });
            driver.settle();
        }
        SCOPED_TRACE(privateSceneFileOf({driver.session.scene(), driver.session.view()}).toStdString());
        EXPECT_NO_THROW(monkey.act());
        expectSoundState(driver.session);
        expectEveryButtonInReach(driver);
        expectNoStaleNumber(driver.session);
    }
}

TEST(Monkey, LeavesNoCrashNothingStaleNoUnexplainedNaNAndNoGrowth) {
    const int asked = qEnvironmentVariableIntValue("MIRADAS_MONKEY_ACTIONS");
    const int actions = asked > 0 ? asked : 1500;
    Monkey monkey(qEnvironmentVariableIntValue("MIRADAS_MONKEY_SEED"));
    Driver& driver = monkey.driver;
    const Session& session = driver.session;
    const QString picture = QDir::temp().filePath("miradas-monkey.png");
    std::map<std::string, int> visits;
    std::vector<double> heap;
    for (int action = 1; action <= actions; ++action) {
        const Snapshot before{session.scene(), session.view()};
        EXPECT_NO_THROW(monkey.act());
        expectSoundState(session);
        expectEveryButtonInReach(driver);
        // Training and animations change by themselves.
        if (action % 10 == 0 && !showsTraining(session.view()) && !driver.preferences.animations()) {
            expectNoStaleFigure(driver);
            expectNoStaleNumber(session);
        }
        if (HasFailure()) {
            driver.window.grab().save(picture);
        }
        ASSERT_FALSE(HasFailure()) << "Action " << action << ", pictured in " << picture.toStdString()
                                   << ", led from\n"
                                   << sceneFileOf(before).left(3000).toStdString() << "to\n"
                                   << sceneFileOf({session.scene(), session.view()}).left(3000).toStdString();
        ++visits[std::string(nameOf(session.view().page))];
        visits["cards"] += driver.ui.lessons.playing() ? 1 : 0;
        if (action % std::max(1, actions / 10) == 0) {
            heap.push_back(heapAtRest(driver));
        }
    }
    std::cout << "Actions: " << testing::PrintToString(visits)
              << "\nHeap at each tenth, MB: " << testing::PrintToString(heap) << '\n';
    EXPECT_EQ(visits.size(), namesOf<Page>.size() + 1);
    // Caches of glyphs, texts and the last model come and go; a leak would lift even the lowest of the late
    // figures.
    EXPECT_LT(std::ranges::min(std::span(heap).last(3)) - std::ranges::max(std::span(heap).first(5)), 10);
}

} // namespace
} // namespace miradas::test
