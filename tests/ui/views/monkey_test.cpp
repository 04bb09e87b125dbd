// Random clicks and keys on the real window. MIRADAS_MONKEY_ACTIONS and MIRADAS_MONKEY_SEED make longer runs.

#include "core/scene/names.h"
#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "tests/support/sentences.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sources.h"
#include "ui/state/training_session.h"
#include "ui/views/training_page.h"

#include <QDialog>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

class Monkey {
public:
    explicit Monkey(int seed) : m_random(seed, "monkey") {}

    Driver driver{{}, {1366, 900}};

    void act() {
        const int dice = m_random.below(100);
        if (dice < 30) {
            touchFigure();
        } else if (dice < 58) {
            touchControl();
        } else if (dice < 94) {
            pressKey();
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
        for (QDialog* dialog : driver.window.findChildren<QDialog*>()) {
            dialog->reject();
        }
        if (showsTraining(driver.session.view())) {
            driver.ui.training().setRunning(false);
        }
        if (driver.ui.presenting()) {
            driver.press(Qt::Key_F5);
        }
        if (driver.session.scene().modelWidth > 64) { // Large sizes only make it slow.
            driver.session.undo();
        }
        driver.settle();
    }

private:
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    template <class Widget>
    QList<Widget*> onScreen() {
        QList<Widget*> widgets = driver.window.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets;
    }

    QPointF pointIn(const QRectF& rect) {
        return rect.topLeft() +
               QPointF(m_random.uniform() * rect.width(), m_random.uniform() * rect.height());
    }

    void touchFigure() {
        const FigureView& view =
            m_random.below(2) == 0 ? driver.window.figure() : *pick(onScreen<FigureView>());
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

    void touchControl() {
        QWidget* widget = pick(onScreen<QWidget>());
        while (!widget->inherits("QAbstractButton") && !widget->inherits("QComboBox") &&
               !widget->inherits("QSlider")) {
            widget = pick(onScreen<QWidget>());
        }
        if (widget->inherits("QAbstractButton")) {
            QTest::keyClick(widget, Qt::Key_Space);
        } else {
            for (int presses = m_random.below(3), up = m_random.below(2); presses >= 0; --presses) {
                QTest::keyClick(widget, up == 0 ? Qt::Key_Up : Qt::Key_Down);
            }
        }
    }

    void pressKey() {
        const std::vector keys{Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp,
                               Qt::Key_Space,    Qt::Key_Left,     Qt::Key_Right,    Qt::Key_Up,
                               Qt::Key_Down,     Qt::Key_Return,   Qt::Key_Escape,   Qt::Key_Escape,
                               Qt::Key_1,        Qt::Key_2,        Qt::Key_Plus,     Qt::Key_Minus,
                               Qt::Key_0,        Qt::Key_H,        Qt::Key_L,        Qt::Key_B,
                               Qt::Key_C,        Qt::Key_O,        Qt::Key_T,        Qt::Key_F2,
                               Qt::Key_Z,        Qt::Key_Y};
        const Qt::Key key = pick(keys);
        driver.press(key, key == Qt::Key_Z || key == Qt::Key_Y ? Qt::ControlModifier : Qt::NoModifier);
    }

    Random m_random;
};

TEST(Monkey, LeavesNoCrashNoStaleResultAndNoUnexplainedNaN) {
    const int asked = qEnvironmentVariableIntValue("MIRADAS_MONKEY_ACTIONS");
    Monkey monkey(qEnvironmentVariableIntValue("MIRADAS_MONKEY_SEED"));
    const Session& session = monkey.driver.session;
    std::set<Page> visited;
    for (int action = 0; action < (asked > 0 ? asked : 1500); ++action) {
        const Snapshot before{session.scene(), session.view()};
        try {
            monkey.act();
        } catch (const std::exception& failure) {
            FAIL() << action << ": " << failure.what() << '\n'
                   << sceneFileOf(before).left(3000).toStdString()
                   << sceneFileOf({session.scene(), session.view()}).left(3000).toStdString();
        }
        const Result& result = *session.result();
        ASSERT_TRUE(result.scene == session.scene()) << action;
        ASSERT_TRUE(session.view().page != Page::Heads ||
                    (result.survey && result.survey->options == session.view().survey))
            << action;
        ASSERT_TRUE(!session.problem() || describe(session.problem()).badInput)
            << action << describe(session.problem()).text.toStdString();
        const bool mayOverflow = result.scene.isToy() && result.attention.softmax.naive;
        ASSERT_TRUE(mayOverflow || result.trace.at({"output"}).values.view().allFinite()) << action;
        visited.insert(session.view().page);
    }
    EXPECT_GE(visited.size(), 3);
}

} // namespace
} // namespace miradas::test
