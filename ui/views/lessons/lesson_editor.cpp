#include "core/analysis/steps.h"
#include "ui/figures/lessons/placeholders.h"
#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/lessons/draft.h"
#include "ui/state/messages/messages.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/lessons/lesson_views.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QShortcut>
#include <QTreeWidget>

namespace miradas {
namespace {

/// Stays open beside the window, whose views become its cards.
class LessonEditor : public QDialog {
public:
    LessonEditor(Ui& ui, QWidget* parent, std::unique_ptr<QLockFile> claim)
        : QDialog(parent), m_ui(ui), m_claim(std::move(claim)), m_language(currentLanguage()) {
        QString notice;
        m_draft = Draft::lastKept(notice);
        if (!notice.isEmpty()) {
            ui.session.setProblem(std::make_exception_ptr(WordedError(notice)));
        }
        ui.followStyle(this, [this] { setWindowTitle(QObject::tr("Your lesson")); });
        resize(ui.px(720), ui.px(500));
        QBoxLayout* column = ui.column(this, 10, {16, 14, 16, 14});
        QBoxLayout* top = ui.row(nullptr, 8);
        top->addWidget(
            bound("lessonTitle", m_lessonTitle, [] { return QObject::tr("Title of the lesson"); }, false), 1);
        top->addWidget(called("writingLanguage",
                              ui.comboBox([] { return QObject::tr("Language of the texts"); },
                                          [] { return languageNames; },
                                          [this] { return static_cast<int>(languages.indexOf(m_language)); },
                                          [this](int index) {
                                              m_language = languages[index];
                                              showTexts();
                                          })));
        top->itemAt(1)->widget()->setMinimumWidth(ui.px(120));
        QBoxLayout* middle = ui.row(nullptr, 14);
        middle->addLayout(makeCardList(), 2);
        middle->addLayout(makeCardForm(), 3);
        column->addLayout(top);
        column->addLayout(middle, 1);
        column->addLayout(makeFileRow());
        m_pause.setSingleShot(true);
        m_pause.callOnTimeout(this, [this] { m_ui.attempt([this] { m_draft.keep(); }); });
        connect(this, &QDialog::finished, this, [this] {
            m_ui.attempt([this] { // A draft that cannot be kept stays in the hidden editor.
                m_draft.keep();
                m_pause.stop();
                setObjectName("");
                m_claim.reset();
                deleteLater();
            });
        });
        listCards(0);
    }

    ~LessonEditor() override {
        try {
            if (m_pause.isActive()) {
                m_draft.keep();
            }
        } catch (const std::exception& failure) {
            qWarning("%s", qUtf8Printable(describe(failure).text));
        }
    }

    /// Asks first, if that would lose cards.
    void startFrom(const std::optional<LessonFile>& file) {
        const auto replace = [this, file] {
            m_ui.attempt([&] {
                change([&] { m_draft = Draft(file); }, 0);
                m_saved = true;
                m_path = file && file->name.endsWith(lessonSuffix) ? file->name : QString();
            });
        };
        if (m_saved || m_draft.cardCount() == 0) {
            replace();
            return;
        }
        auto* question = new QMessageBox(
            QMessageBox::NoIcon, "Miradas",
            QObject::tr(
                "This replaces the lesson that you are writing. If you have not saved it, it will be lost."),
            QMessageBox::Ok | QMessageBox::Cancel, this);
        question->setDefaultButton(QMessageBox::Cancel);
        connect(question->button(QMessageBox::Ok), &QAbstractButton::clicked, this, replace);
        openDialog(question);
    }

private:
    using Earlier = std::pair<Draft, int>; ///< With its chosen card.

    int chosen() const { return m_cards->currentIndex().row(); }

    void touch() {
        m_saved = false;
        setWindowTitle(QObject::tr("Your lesson"));
        m_pause.start(500);
    }

    /// A change of the cards, which can be undone. Afterwards card `current` is the chosen one.
    void change(const std::function<void()>& act, int current) {
        Earlier before{m_draft, chosen()};
        act();
        m_undo.push_back(std::move(before));
        m_redo.clear();
        listCards(current);
        touch();
    }

    /// What was typed since the change is in the draft that goes to `to`, and comes back with it.
    void travel(std::vector<Earlier>& from, std::vector<Earlier>& to) {
        if (!from.empty()) {
            to.emplace_back(m_draft, chosen());
            const auto [draft, current] = from.back();
            from.pop_back();
            m_draft = draft;
            listCards(std::max(current, 0));
            touch();
        }
    }

    QPushButton* add(QBoxLayout* row, const char* name, const LiveText& text,
                     const std::function<void()>& act, bool needsCard = true, const char* kind = "small") {
        QPushButton* button = m_ui.button(text, [this, act] { m_ui.attempt(act); }, kind);
        row->addWidget(called(name, button));
        if (needsCard) {
            m_needCard << button;
        }
        return button;
    }

    QLineEdit* bound(const char* name, QLineEdit* field, const LiveText& label, bool ofCard) {

        m_ui.followStyle(field, [=] {
            field->setPlaceholderText(label());
            field->setAccessibleName(label());
        });
        connect(field, &QLineEdit::textEdited, this, [this, ofCard](const QString& text) {
            m_draft.setText(ofCard ? chosen() : -1, "title", m_language, text);
            if (ofCard) {
                m_cards->currentItem()->setText(0, entryOf(chosen()));
            }
            touch();
        });
        return called(name, field);
    }

    QString entryOf(int card) const {
        const QString title = m_draft.cardTitle(card, m_language);
        return QString::number(card + 1) + ". " + (title.isEmpty() ? QObject::tr("Untitled") : title);
    }

    void listCards(int current) {
        m_cards->clear();
        for (int card = 0; card < m_draft.cardCount(); ++card) {
            m_cards->addTopLevelItem(new QTreeWidgetItem({entryOf(card)}));
        }
        m_cards->setCurrentItem(m_cards->topLevelItem(std::min(current, m_draft.cardCount() - 1)));
        showTexts();
    }

    void showTexts() {
        const bool hasCard = chosen() >= 0 && chosen() < m_draft.cardCount();
        const QSignalBlocker quiet(m_text);
        m_lessonTitle->setText(m_draft.text(-1, "title", m_language));
        m_title->setText(hasCard ? m_draft.text(chosen(), "title", m_language) : QString());
        m_text->setPlainText(hasCard ? m_draft.text(chosen(), "text", m_language) : QString());
        for (QWidget* widget : m_needCard) {
            widget->setEnabled(hasCard);
        }
        m_undoButton->setEnabled(!m_undo.empty());
        m_redoButton->setEnabled(!m_redo.empty());
    }

    Snapshot currentView() const {
        if (m_ui.session.view().page == Page::Lessons) {
            throw WordedError(
                QObject::tr("First go to the step, the heads or the lab that the card should show."));
        }
        return {m_ui.scene(), m_ui.session.view()};
    }

    void insert(const QJsonObject& card) {
        change([&] { m_draft.insert(chosen() + 1, card); }, chosen() + 1);
        m_title->setFocus();
    }

    void moveBy(int places) {
        const int place = std::clamp(chosen() + places, 0, m_draft.cardCount() - 1);
        change([&] { m_draft.move(chosen(), place); }, place);
    }

    /// Any exercise of the bundled lessons, to copy.
    void offerExercises(QPushButton* under) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const LessonFile& file : bundledLessons()) {
            const Lesson lesson = file.in(currentLanguage());
            QMenu* ofLesson = menu->addMenu(lesson.title);
            for (int index = 0; index < std::ssize(lesson.cards); ++index) {
                if (lesson.cards[index].recipe) {
                    ofLesson->addAction(Prose(lesson.cards[index].title).plain(), this,
                                        [this, card = file.json["cards"][index]] {
                                            m_ui.attempt([&] { insert(card.toObject()); });
                                        });
                }
            }
        }
        menu->popup(under->mapToGlobal(under->rect().bottomLeft()));
    }

    QBoxLayout* makeCardList() {
        m_cards->setHeaderHidden(true);
        m_cards->setRootIsDecorated(false);
        connect(m_cards, &QTreeWidget::itemSelectionChanged, this, [this] { showTexts(); });
        QBoxLayout* column = m_ui.column(nullptr, 6);
        add(
            column, "addCard", [] { return QObject::tr("Add the current view as a card"); },
            [this] { insert(toJson(currentView()).toObject()); }, false, "primary");
        m_addExercise = add(
            column, "addExercise", [] { return QObject::tr("Add an exercise…"); },
            [this] { offerExercises(m_addExercise); }, false);
        column->addWidget(called("cardList", m_cards), 1);
        QBoxLayout* row = m_ui.row(nullptr, 6);
        add(row, "moveUp", [] { return QObject::tr("Up"); }, [this] { moveBy(-1); });
        add(row, "moveDown", [] { return QObject::tr("Down"); }, [this] { moveBy(1); });
        add(
            row, "removeCard", [] { return QObject::tr("Remove"); },
            [this] { change([this] { m_draft.remove(chosen()); }, chosen()); });
        QBoxLayout* history = m_ui.row(nullptr, 6);
        m_undoButton = add(
            history, "undoCards", [] { return QObject::tr("Undo"); }, [this] { travel(m_undo, m_redo); },
            false);
        m_redoButton = add(
            history, "redoCards", [] { return QObject::tr("Redo"); }, [this] { travel(m_redo, m_undo); },
            false);
        new QShortcut(QKeySequence::Undo, this, m_undoButton, &QPushButton::click);
        new QShortcut(QKeySequence::Redo, this, m_redoButton, &QPushButton::click);
        column->addLayout(row);
        column->addLayout(history);
        return column;
    }

    QBoxLayout* makeCardForm() {
        m_text->setTabChangesFocus(true);
        m_ui.followStyle(m_text, [this] { m_text->setAccessibleName(QObject::tr("Text")); });
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
            m_draft.setText(chosen(), "text", m_language, m_text->toPlainText());
            touch();
        });
        m_needCard << m_title << m_text;
        QBoxLayout* column = m_ui.column(nullptr, 6);
        column->addWidget(bound("cardTitle", m_title, [] { return QObject::tr("Title of the card"); }, true));
        column->addWidget(called("cardText", m_text), 1);
        column->addWidget(m_ui.label(
            [] {
                return QObject::tr("Up to %1 characters. {b:bold} is bold; {q:…}, {k:…}, {v:…} and {a:…} "
                                   "take the colours of Query, Key, Value and attention.")
                    .arg(maxCardText);
            },
            "note"));
        QBoxLayout* row = m_ui.row(nullptr, 6);
        add(
            row, "insertNumber", [] { return QObject::tr("Insert the selected number"); },
            [this] {
                m_text->insertPlainText(placeholderOf(selectedCell(m_ui.result(), m_ui.session.view())));
                m_text->setFocus();
            });
        add(
            row, "replaceView", [] { return QObject::tr("Use the current view"); },
            [this] { change([this] { m_draft.setSnapshot(chosen(), currentView()); }, chosen()); });
        column->addLayout(row);
        return column;
    }

    QString suggestedName() const {
        const QString title = m_draft.cardTitle(-1, m_language).remove(QRegularExpression(R"([/\\:*?"<>|])"));
        return m_path.isEmpty() ? (title.isEmpty() ? QObject::tr("lesson") : title) + "." + lessonSuffix
                                : m_path;
    }

    void save(const QString& path) {
        m_ui.writeInBackground(
            path, [draft = m_draft, path](const Job&) { writeFile(path, draft.file().bytes()); },
            [editor = QPointer(this), draft = m_draft, path] {
                if (editor) {
                    editor->m_path = path;
                    editor->setWindowTitle(QObject::tr("Saved as “%1”.").arg(QFileInfo(path).fileName()));
                    editor->m_saved = editor->m_draft == draft;
                }
            });
    }

    QBoxLayout* makeFileRow() {
        QBoxLayout* row = m_ui.row(nullptr, 6);
        add(row, "newLesson", [] { return QObject::tr("Start again"); }, [this] { startFrom({}); });
        add(
            row, "editLesson", [] { return QObject::tr("Open…"); },
            [this] {
                askForLesson(m_ui, this, [&ui = m_ui, window = parentWidget()](const LessonFile& file) {
                    openLessonEditor(ui, window, file);
                });
            },
            false);
        add(
            row, "ownSlides", [] { return QObject::tr("Slides…"); },
            [this] { saveLessonSlides(m_ui, this, m_draft.file()); });
        add(
            row, "ownWorksheet", [] { return QObject::tr("Worksheet") + "…"; },
            [this] { openWorksheetDialog(m_ui, this, m_draft.file()); });
        row->addStretch();
        add(
            row, "playLesson", [] { return QObject::tr("Show this card"); },
            [this] { m_ui.lessons.start(m_draft.file(), chosen()); }, true, "");
        add(
            row, "saveLesson", [] { return QObject::tr("Save…"); },
            [this] {
                askWhereToSave(m_ui, this, suggestedName(), [this](const QString& path) { save(path); });
            },
            true, "primary");
        return row;
    }

    Ui& m_ui;
    std::unique_ptr<QLockFile> m_claim;
    Draft m_draft;
    QString m_language;
    QString m_path;       ///< Of the file that it was opened from or saved to.
    bool m_saved = false; ///< Whether a file holds all of the draft.
    QTimer m_pause;
    QTreeWidget* m_cards = new QTreeWidget;
    QLineEdit* m_lessonTitle = new QLineEdit;
    QLineEdit* m_title = new QLineEdit;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QPushButton* m_addExercise = nullptr;
    QPushButton* m_undoButton = nullptr;
    QPushButton* m_redoButton = nullptr;
    std::vector<Earlier> m_undo;
    std::vector<Earlier> m_redo;
    QWidgetList m_needCard;
};

} // namespace

void openLessonEditor(Ui& ui, QWidget* parent, const std::optional<LessonFile>& file) {
    ui.attempt([&] {
        auto* editor = dynamic_cast<LessonEditor*>(parent->window()->findChild<QDialog*>("lessonEditor"));
        if (editor == nullptr) {
            editor = called("lessonEditor", new LessonEditor(ui, parent->window(), claimDraft()));
        }
        editor->show();
        editor->raise();
        if (file) {
            editor->startFrom(file);
        }
    });
}

} // namespace miradas
