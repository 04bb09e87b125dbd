#pragma once

#include "core/analysis/steps.h"
#include "ui/state/language.h"
#include "ui/state/lessons/progress.h"
#include "ui/views/shell/main_window.h"
#include "ui/views/widgets/stop_slider.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

#include <stdexcept>

namespace miradas::test {

/// Points settings, data and caches at a fresh folder. Make one before the application.
struct Sandbox {
    QTemporaryDir home;

    Sandbox() {
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(name, home.path().toUtf8());
        }
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LANGUAGE");
    }
};

/// The real window, in Spanish, driven by clicks and keys that go through the window system's path.
class Driver {
public:
    explicit Driver(const Scene& scene = {}, QSize size = {1366, 768}) {
        preferences.setLanguage("es");
        preferences.setAnimations(false);
        preferences.set(lessonOfferedKey, true);
        session.open(scene, {});
        window.resize(size);
        window.show();
        window.activateWindow();
        require(QTest::qWaitForWindowActive(&window), "the window did not open");
        settle();
    }

    Preferences preferences;
    Session session{{}};
    Ui ui{session, preferences};
    MainWindow window{ui};

    static void require(bool condition, const std::string& otherwise) {
        if (!condition) {
            throw std::runtime_error(otherwise);
        }
    }

    /// Returns once the work is done and its result painted.
    void settle() {
        QCoreApplication::processEvents();
        while (session.runner().busy() || ui.errands.runner().busy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (QApplication::activeWindow() == nullptr &&
            window.isVisible()) { // As a window manager would, once a dialog has closed.
            window.activateWindow();
            QCoreApplication::processEvents();
        }
    }

    /// The visible widget of that name.
    template <class Widget = QWidget>
    Widget& find(const QString& name) {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("nothing on screen is called " + name.toStdString());
    }

    static QWindow* handleOf(const QWidget& widget) { return widget.window()->windowHandle(); }
    static QPoint inWindow(const QWidget& widget, QPointF point) {
        return widget.mapTo(widget.window(), point).toPoint();
    }

    void point(const QWidget& widget, QPointF at) {
        QTest::mouseMove(handleOf(widget), inWindow(widget, at));
        settle();
    }

    void click(const QWidget& widget, QPointF at) {
        QTest::mouseMove(handleOf(widget), inWindow(widget, at));
        QTest::mouseClick(handleOf(widget), Qt::LeftButton, {}, inWindow(widget, at));
        settle();
    }

    void click(const QString& name) {
        const QWidget& widget = find(name);
        click(widget, qobject_cast<const QCheckBox*>(&widget) != nullptr ? QPoint(8, widget.height() / 2)
                                                                         : widget.rect().center());
    }

    QPointF placeOf(const Cell& cell) {
        require(!window.figure().rectOf(cell).isEmpty(), cell.stage.text() + " is not on screen");
        return window.figure().rectOf(cell).center();
    }

    void click(const Cell& cell) { click(window.figure(), placeOf(cell)); }

    void clickHotspot(const QString& name) {
        for (const FigureView* view : window.findChildren<FigureView*>()) {
            if (view->isVisible() && !view->rectOf(name).isEmpty()) {
                click(*view, view->rectOf(name).center());
                return;
            }
        }
        require(false, "no figure shows " + name.toStdString());
    }

    /// Presses at `from`, goes through `stops` calling `onStop` at each, and lets go.
    void drag(
        const QWidget& widget, QPointF from, const QList<QPointF>& stops,
        const std::function<void()>& onStop = [] {}) {
        QTest::mouseMove(handleOf(widget), inWindow(widget, from));
        QTest::mousePress(handleOf(widget), Qt::LeftButton, {}, inWindow(widget, from));
        for (const QPointF stop : stops) {
            point(widget, stop);
            onStop();
        }
        QTest::mouseRelease(handleOf(widget), Qt::LeftButton, {}, inWindow(widget, stops.back()));
        settle();
    }

    StopSlider& slider(const QString& name) { return static_cast<StopSlider&>(find<QSlider>(name)); }
    void slideTo(const QString& name, int value) { click(slider(name), slider(name).placeOf(value)); }

    void wheel(QPointF at, int notches) {
        QWheelEvent event(at, window.figure().mapToGlobal(at), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&window.figure(), &event);
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QGuiApplication::focusWindow() != nullptr ? QGuiApplication::focusWindow()
                                                                  : handleOf(window),
                        key, modifiers);
        settle();
    }

    /// Into whatever has the focus.
    void type(const QString& text) {
        for (const QChar character : text) {
            QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(),
                                static_cast<Qt::Key>(character.toUpper().unicode()), character, {});
        }
        settle();
    }

    void retype(const QString& field, const QString& text) {
        click(field);
        press(Qt::Key_A, Qt::ControlModifier);
        text.isEmpty() ? press(Qt::Key_Backspace) : type(text);
    }

    void choose(const QString& comboBox, int index) {
        auto& box = find<QComboBox>(comboBox);
        for (int presses = 0; box.currentIndex() != index && presses < box.count(); ++presses) {
            QTest::keyClick(&box, box.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
            settle();
        }
    }

    /// For a dialog that does work of its own in the background.
    void awaitEnabled(const QString& name) {
        require(QTest::qWaitFor([&] { return find(name).isEnabled(); }),
                name.toStdString() + " stays disabled");
    }

    /// Answers the file dialog that is open.
    void chooseFile(const QString& path) {
        auto* chooser = window.findChild<QFileDialog*>();
        require(chooser != nullptr, "no file dialog is open");
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QTest::keyClick(chooser, Qt::Key_Return);
        settle();
    }

    const Result& result() const { return *session.result(); }
    Step step() const { return session.view().step; }
    QString notice() { return find<QLabel>("noticeText").text(); }
};

} // namespace miradas::test
