#include "core/scene/steps.h"
#include "ui/figures/terms.h"
#include "ui/state/language.h"
#include "ui/views/dialogs.h"
#include "ui/views/export_dialog.h"
#include "ui/views/main_window.h"
#include "ui/views/top_bar.h"

#include <QMenuBar>

namespace miradas {
namespace {

/// A menu whose texts and states follow the session and the language.
struct LiveMenu {
    Ui& ui;
    MainWindow& window;
    QMenu* menu;

    LiveMenu(Ui& theUi, MainWindow& theWindow, QMenu* made, const LiveText& title)
        : ui(theUi), window(theWindow), menu(made) {
        ui.followStyle(menu, [made, title] { made->setTitle(title()); });
    }

    LiveMenu submenu(const LiveText& title) const { return {ui, window, menu->addMenu(QString()), title}; }

    QAction* add(const LiveText& text, const QList<QKeySequence>& keys, const std::function<void()>& act,
                 const std::function<bool()>& enabled = {}) const {
        QAction* action = menu->addAction(QString());
        action->setShortcuts(keys);
        window.addAction(action); // So that the keys also work while the menu bar is hidden.
        QObject::connect(action, &QAction::triggered, &window, act);
        ui.followStyle(action, [action, text] { action->setText(text()); });
        if (enabled) {
            ui.follow(action, [action, enabled] { action->setEnabled(enabled()); });
        }
        return action;
    }

    void addSwitch(const LiveText& text, const QList<QKeySequence>& keys, const std::function<bool()>& on,
                   const std::function<void()>& act) const {
        QAction* action = add(text, keys, act);
        action->setCheckable(true);
        ui.follow(action, [action, on] { action->setChecked(on()); });
    }

    /// One of the preference's options, by index.
    void addChoices(const QString& preference, const std::function<QStringList()>& names) const {
        const int count = static_cast<int>(names().size());
        Preferences& preferences = ui.preferences;
        for (int index = 0; index < count; ++index) {
            addSwitch([=] { return names()[index]; }, {},
                      [=, &preferences] { return preferences.choice(preference, count) == index; },
                      [=, &preferences] { preferences.set(preference, index); });
        }
    }
};

QList<QKeySequence> standard(QKeySequence::StandardKey key) {
    return QKeySequence::keyBindings(key);
}

void fillFileMenu(const LiveMenu& file) {
    Ui& ui = file.ui;
    MainWindow& window = file.window;
    file.add([] { return QObject::tr("&Export…"); }, {Qt::CTRL | Qt::Key_E},
             [&] { openExportDialog(ui, &window); });
    file.menu->addSeparator();
    file.add([] { return QObject::tr("&Quit"); }, {Qt::CTRL | Qt::Key_Q}, [&] { window.close(); });
}

void fillEditMenu(const LiveMenu& edit) {
    Ui& ui = edit.ui;
    edit.add([] { return QObject::tr("&Undo"); }, standard(QKeySequence::Undo), [&] { ui.session.undo(); },
             [&] { return ui.session.canUndo(); });
    edit.add([] { return QObject::tr("&Redo"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
             [&] { ui.session.redo(); }, [&] { return ui.session.canRedo(); });
    edit.menu->addSeparator();
    edit.add([] { return QObject::tr("&Copy picture"); }, standard(QKeySequence::Copy),
             [&] { copyFigure(ui); });
}

void fillViewMenu(const LiveMenu& view) {
    Ui& ui = view.ui;
    MainWindow& window = view.window;
    const LiveMenu language = view.submenu([] { return QObject::tr("&Language"); });
    for (const QString& code : languages) {
        language.addSwitch([code] { return QString(code == "es" ? "Español" : "English"); }, {},
                           [code] { return currentLanguage() == code; },
                           [&ui, code] { switchLanguage(ui, code); });
    }
    view.submenu([] { return QObject::tr("&Theme"); }).addChoices("theme", [] {
        return QStringList{QObject::tr("Light"), QObject::tr("Dark"), QObject::tr("High contrast")};
    });
    view.submenu([] { return QObject::tr("Colour &scale"); }).addChoices("colorScale", colorScaleNames);
    view.addSwitch([] { return QObject::tr("&Animations"); }, {}, [&] { return ui.preferences.animations(); },
                   [&] { ui.preferences.setAnimations(!ui.preferences.animations()); });
    view.menu->addSeparator();
    view.add([] { return QObject::tr("Zoom &in"); },
             {Qt::CTRL | Qt::Key_Plus, Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
             [&] { window.figure().zoom(1.5); });
    view.add([] { return QObject::tr("Zoom &out"); }, {Qt::CTRL | Qt::Key_Minus, Qt::Key_Minus},
             [&] { window.figure().zoom(1 / 1.5); });
    view.add([] { return QObject::tr("Show &everything"); }, {Qt::CTRL | Qt::Key_0, Qt::Key_0},
             [&] { window.figure().zoom(0); });
}

void fillGoMenu(const LiveMenu& go) {
    Ui& ui = go.ui;
    const auto movingHead = [&ui](int by) {
        return [&ui, by] {
            const int heads = ui.result().attention.heads;
            ui.session.look(atHead(ui.session.view(),
                                   (std::min(ui.session.view().focus.head, heads - 1) + by + heads) % heads));
        };
    };
    constexpr int all = 99;
    go.add([] { return QObject::tr("&Next step"); }, {Qt::Key_PageDown}, [&] { ui.session.step(1); });
    go.add([] { return QObject::tr("&Previous step"); }, {Qt::Key_PageUp}, [&] { ui.session.step(-1); });
    go.add([] { return QObject::tr("&First step"); }, {Qt::CTRL | Qt::Key_Home},
           [&] { ui.session.step(-all); });
    go.add([] { return QObject::tr("&Last step"); }, {Qt::CTRL | Qt::Key_End}, [&] { ui.session.step(all); });
    go.menu->addSeparator();
    go.add([] { return QObject::tr("Next &head"); }, {Qt::Key_H}, movingHead(1));
    go.add([] { return QObject::tr("Previous h&ead"); }, {Qt::SHIFT | Qt::Key_H}, movingHead(-1));
}

void fillHelpMenu(const LiveMenu& help) {
    Ui& ui = help.ui;
    MainWindow& window = help.window;
    help.add([] { return QObject::tr("&Keys and mouse"); }, {Qt::Key_F1},
             [&] { showShortcuts(ui, &window); });
    help.add([] { return QObject::tr("&About Miradas"); }, {}, [&] { showAbout(&window); });
}

} // namespace

void addMenus(Ui& ui, MainWindow& window) {
    const auto menu = [&](const LiveText& title) {
        return LiveMenu(ui, window, window.menuBar()->addMenu(QString()), title);
    };
    fillFileMenu(menu([] { return QObject::tr("&File"); }));
    fillEditMenu(menu([] { return QObject::tr("&Edit"); }));
    fillViewMenu(menu([] { return QObject::tr("&View"); }));
    fillGoMenu(menu([] { return QObject::tr("&Go"); }));
    fillHelpMenu(menu([] { return QObject::tr("&Help"); }));
}

} // namespace miradas
