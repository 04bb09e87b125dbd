#include "core/analysis/steps.h"
#include "core/scene/names.h"
#include "ui/figures/terms.h"
#include "ui/state/examples.h"
#include "ui/state/language.h"
#include "ui/state/system/system.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/dialogs/export_dialog.h"
#include "ui/views/dialogs/model_dialog.h"
#include "ui/views/lessons/lesson_views.h"
#include "ui/views/shell/file_actions.h"
#include "ui/views/shell/link_actions.h"
#include "ui/views/shell/main_window.h"
#include "ui/views/shell/top_bar.h"

#include <QApplication>
#include <QClipboard>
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
    file.add([] { return QObject::tr("&New"); }, standard(QKeySequence::New),
             [&] { afterSaving(ui, &window, [&] { ui.document.open({{.text = firstSentence()}}); }); });
    file.add([] { return QObject::tr("&Open…"); }, standard(QKeySequence::Open),
             [&] { chooseScene(ui, &window); });
    QMenu* recent = called("recent", file.submenu([] { return QObject::tr("&Recent"); }).menu);
    ui.followStyle(recent, [&, recent] {
        for (QAction* old : recent->actions()) {
            recent->removeAction(old);
            old->deleteLater();
        }
        for (const QString& path : ui.document.recentFiles()) {
            recent->addAction(QString(path).replace('&', "&&"), &window,
                              [&, path] { openAnything(ui, &window, path); });
        }
        recent->menuAction()->setEnabled(!recent->isEmpty());
    });
    const LiveMenu gallery = file.submenu([] { return QObject::tr("E&xamples"); });
    for (int index = 0; index < examples().size(); ++index) {
        gallery.add([index] { return examples()[index].title; }, {},
                    [&, index] {
                        afterSaving(ui, &window,
                                    [&, index] { ui.document.open(exampleOf(examples()[index])); });
                    });
    }
    file.add([] { return QObject::tr("&Save"); }, standard(QKeySequence::Save),
             [&] { saveScene(ui, &window, false); });
    file.add([] { return QObject::tr("Save &as…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
             [&] { saveScene(ui, &window, true); });
    file.menu->addSeparator();
    file.add([] { return QObject::tr("Trained &model…"); }, {Qt::CTRL | Qt::Key_M},
             [&] { openModelDialog(ui, &window); });
    file.add([] { return QObject::tr("Open a &picture…"); }, {}, [&] { chooseImage(ui, &window); });
    file.add([] { return QObject::tr("&Import a matrix…"); }, {Qt::CTRL | Qt::Key_I},
             [&] { chooseTable(ui, &window); });
    file.add([] { return QObject::tr("Your own &lesson…"); }, {Qt::CTRL | Qt::Key_L},
             [&] { openLessonEditor(ui, &window); });
    file.add([] { return QObject::tr("&Export…"); }, {Qt::CTRL | Qt::Key_E},
             [&] { openExportDialog(ui, &window); });
    file.add([] { return QObject::tr("Copy lin&k"); }, {Qt::CTRL | Qt::Key_K},
             [&] { copyLink(ui, &window); });
    if (ownAddress().isEmpty()) {
        file.add([] { return QObject::tr("Address for links…"); }, {}, [&] { askForSite(ui, &window); });
        file.menu->addSeparator();
        file.add([] { return QObject::tr("&Quit"); }, {Qt::CTRL | Qt::Key_Q}, [&] { window.close(); });
    }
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
    edit.add([] { return QObject::tr("&Paste a matrix, a picture or a link"); },
             standard(QKeySequence::Paste),
             [&ui, &window = edit.window] {
                 if (const QMimeData* data = QApplication::clipboard()->mimeData()) {
                     takeData(ui, &window, *data);
                 }
             });
    edit.add([] { return QObject::tr("Reset edited numbers"); }, {},
             [&] { ui.session.edit([](Scene& scene) { scene.toy.edits.clear(); }); },
             [&] { return !ui.scene().toy.edits.empty(); });
}

void fillViewMenu(const LiveMenu& view) {
    Ui& ui = view.ui;
    MainWindow& window = view.window;
    const LiveMenu language = view.submenu([] { return QObject::tr("&Language"); });
    for (const QString& code : languages) {
        language.addSwitch([code] { return languageNames[languages.indexOf(code)]; }, {},
                           [code] { return currentLanguage() == code; },
                           [&ui, code] { switchLanguage(ui, code); });
    }
    view.submenu([] { return QObject::tr("&Theme"); }).addChoices("theme", [] {
        return QStringList{QObject::tr("Light"), QObject::tr("Dark"), QObject::tr("High contrast")};
    });
    view.submenu([] { return QObject::tr("Colour &scale"); }).addChoices("colorScale", colorScaleNames);
    const LiveMenu decimals = view.submenu([] { return QObject::tr("Decimals"); });
    for (int count = -1; count <= maxDecimals; ++count) {
        const std::optional<int> choice = count < 0 ? std::nullopt : std::optional(count);
        decimals.addSwitch(
            [choice] { return choice ? QString::number(*choice) : QObject::tr("As needed"); }, {},
            [&ui, choice] { return ui.session.view().decimals == choice; },
            [&ui, choice] { ui.session.change([choice](Scene&, View& shown) { shown.decimals = choice; }); });
    }
    view.addSwitch([] { return QObject::tr("&Animations"); }, {}, [&] { return ui.preferences.animations(); },
                   [&] { ui.preferences.setAnimations(!ui.preferences.animations()); });
    view.menu->addSeparator();
    const auto addFlag = [&](const LiveText& text, const QList<QKeySequence>& keys, bool View::* flag) {
        view.addSwitch(
            text, keys, [&ui, flag] { return ui.session.view().*flag; },
            [&ui, flag] {
                ui.session.change([flag](Scene&, View& shown) {
                    shown.*flag = !(shown.*flag);
                    shown.revealed.clear();
                });
            });
    };
    view.addSwitch(
        [] { return QObject::tr("Follow one word"); }, {Qt::Key_F}, [&] { return ui.session.view().follows; },
        [&] { ui.session.look(withFollowing(ui.result(), ui.session.view(), !ui.session.view().follows)); });
    addFlag([] { return QObject::tr("Overview"); }, {Qt::Key_O}, &View::overview);
    addFlag([] { return QObject::tr("Code"); }, {Qt::Key_C}, &View::code);
    addFlag([] { return QObject::tr("Queries and Keys as arrows"); }, {}, &View::plane);
    addFlag([] { return QObject::tr("&Hide the result"); }, {Qt::Key_B, Qt::Key_Period}, &View::concealed);
    view.menu->addSeparator();
    Presenter& presenter = window.presenter();
    view.addSwitch([] { return QObject::tr("Present"); }, {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
                   [&] { return ui.presenting(); }, [&] { presenter.setPresenting(!ui.presenting()); });
    view.addSwitch([] { return QObject::tr("Autoplay"); }, {Qt::Key_A}, [&] { return presenter.autoplays(); },
                   [&] { presenter.setAutoplay(!presenter.autoplays()); });
    view.addSwitch([] { return QObject::tr("Highlight the pointer"); }, {Qt::Key_P},
                   [&] { return presenter.highlightsPointer(); },
                   [&] { presenter.setPointerHighlight(!presenter.highlightsPointer()); });
    view.menu->addSeparator();
    view.add([] { return QObject::tr("Fill the window"); }, {Qt::Key_M},
             [&] {
                 FigureView& figure = window.figure();
                 figure.enlarge(ui.session.view().page == Page::Steps
                                    ? figure.painted().matrixOf(figure.selection())
                                    : nullptr);
             });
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
    MainWindow& window = go.window;
    const auto movingLayer = [&ui](int by) {
        return [&ui, by] {
            const int layers = ui.result().maps().layerCount();
            ui.session.change([&](Scene&, View& view) {
                view.focus.layer = (std::min(view.focus.layer, layers - 1) + by + layers) % layers;
            });
        };
    };
    const auto movingHead = [&ui](int by) {
        return [&ui, by] {
            const int heads = ui.result().attention.heads;
            ui.session.look(atHead(ui.session.view(),
                                   (std::min(ui.session.view().focus.head, heads - 1) + by + heads) % heads));
        };
    };
    const auto movingWord = [&ui](int by) {
        return [&ui, by] {
            const int words = std::ssize(ui.result().maps().queries);
            ui.session.look(atWord(ui.session.view(),
                                   (followedWord(ui.result(), ui.session.view()) + by + words) % words));
        };
    };
    constexpr int all = 1 << 20;
    go.add([] { return QObject::tr("&Next step"); }, {Qt::Key_PageDown}, [&] { window.step(1); });
    go.add([] { return QObject::tr("&Previous step"); }, {Qt::Key_PageUp}, [&] { window.step(-1); });
    go.add([] { return QObject::tr("&First step"); }, {Qt::CTRL | Qt::Key_Home}, [&] { window.step(-all); });
    go.add([] { return QObject::tr("&Last step"); }, {Qt::CTRL | Qt::Key_End}, [&] { window.step(all); });
    go.add([] { return QObject::tr("Replay the step's motion"); }, {Qt::Key_R},
           [&] { window.figure().replay(); },
           [&] { return ui.session.view().page == Page::Steps && ui.preferences.animations(); });
    go.menu->addSeparator();
    go.add([] { return QObject::tr("Next word"); }, {Qt::Key_W}, movingWord(1));
    go.add([] { return QObject::tr("Previous word"); }, {Qt::SHIFT | Qt::Key_W}, movingWord(-1));
    go.add([] { return QObject::tr("Next &head"); }, {Qt::Key_H}, movingHead(1));
    go.add([] { return QObject::tr("Previous h&ead"); }, {Qt::SHIFT | Qt::Key_H}, movingHead(-1));
    go.add([] { return QObject::tr("Next layer"); }, {Qt::Key_L}, movingLayer(1));
    go.add([] { return QObject::tr("Previous layer"); }, {Qt::SHIFT | Qt::Key_L}, movingLayer(-1));
    go.add([] { return QObject::tr("Next panel of heads"); }, {Qt::Key_T},
           [&] {
               ui.session.change([](Scene&, View& view) {
                   view.survey.panel = static_cast<Panel>((static_cast<std::size_t>(view.survey.panel) + 1) %
                                                          namesOf<Panel>.size());
               });
           },
           [&] { return ui.session.view().page == Page::Heads; });
    go.menu->addSeparator();
    for (int index = 0; index < pageNames().size(); ++index) {
        go.add([index] { return pageNames()[index]; }, {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)},
               [&, index] {
                   ui.session.change([index](Scene&, View& view) { view.page = static_cast<Page>(index); });
               });
    }
}

void fillHelpMenu(const LiveMenu& help) {
    Ui& ui = help.ui;
    MainWindow& window = help.window;
    help.add([] { return QObject::tr("&Keys and mouse"); }, {Qt::Key_F1},
             [&] { showShortcuts(ui, &window); });
    help.add([] { return QObject::tr("&Glossary"); }, {Qt::CTRL | Qt::Key_G},
             [&] { openGlossary(ui, &window); });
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
