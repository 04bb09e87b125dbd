#include "ui/figures/lessons/exercise_words.h"
#include "ui/views/lessons/card_text.h"
#include "ui/views/lessons/lesson_views.h"
#include "ui/views/panels/side_panel.h"

#include <QLineEdit>

namespace miradas {
namespace {

/// The lesson's name and progress, the card, the means to answer it, and the way on.
class CardPanel : public QWidget {
public:
    explicit CardPanel(Ui& ui) : m_ui(ui), m_player(ui.lessons) {
        setProperty("kind", "side");
        setAttribute(Qt::WA_StyledBackground);
        ui.followStyle(this, [this] { setFixedWidth(m_ui.px(336)); });
        auto* text = new FigureView(ui, [this](Canvas& canvas) {
            drawPassages(canvas, passages(), canvas.bounds.adjusted(1, 0, -1, -1), 21);
        });
        text->describeAs([this] {
            Prose all;
            for (const Passage& passage : passages()) {
                all = all + passage.prose;
            }
            return all.plain();
        });
        QBoxLayout* upper = ui.column(nullptr, 6, {18, 8, 16, 6});
        upper->addLayout(makeHeader());
        upper->addWidget(
            called("cards", new FigureView(ui, [this](Canvas& canvas) { drawProgress(canvas); }, 14)));
        upper->addWidget(called("card", text), 1);
        upper->addWidget(makeAnswerRow());
        m_column = ui.column(this, 0);
        m_column->addLayout(upper, 3);
        m_column->addLayout(makeFooter());
        ui.followStyle(this, [this] { followControls(); });
        connect(&m_player, &LessonPlayer::opened, this, [this] {
            m_answer->clear();
            (m_answer->isVisible() ? m_answer : window())->setFocus();
        });
    }

private:
    bool asks() const { return m_player.exercise() != nullptr && !m_player.attempt().over(); }
    bool onLastCard() const { return m_player.index() + 1 >= std::ssize(m_player.lesson().cards); }

    Passages passages() {
        if (!m_player.playing()) {
            return {};
        }
        const Card& card = m_player.card();
        const CardText text{card, m_player.result(), m_player.exercise(), m_player.attempt()};
        Passages body = text.body();
        for (Passage& passage : body) {
            passage.prose = linkedToGlossary(m_ui, this, passage.prose);
        }
        Passages all{text.title()};
        append(all, body);
        if (asks() && text.exercise->isEdited()) {
            addEditingHelp(all, *text.exercise);
        }
        append(all, text.options(
                        [this](int option) { afterClick(this, [=, this] { m_player.choose(option); })(); }));
        append(all, text.feedback());
        for (int index = 0; !asks() && index < std::ssize(card.variations); ++index) {
            all.push_back({.kind = Passage::Kind::Button,
                           .prose = Prose(card.variations[index].label),
                           .tone = m_ui.scene() == card.variations[index].snapshot.scene &&
                                           m_ui.session.view() == card.variations[index].snapshot.view
                                       ? Passage::Tone::Right
                                       : Passage::Tone::Plain,
                           .name = "try:" + QString::number(index + 1),
                           .onClick = afterClick(this, [this, index] { m_player.choose(index); })});
        }
        return all;
    }

    void addEditingHelp(Passages& all, const Exercise& exercise) const {
        all.push_back(
            {.prose = Prose(exercise.recipe.kind == ExerciseKind::Mask
                                ? QObject::tr("Click or drag over the cells.")
                            : exercise.view.plane ? QObject::tr("Drag the tips of the arrows.")
                                                  : QObject::tr("Click a cell and type a number."))});
        if (const Prose standing = standingOf(exercise, m_ui.result()); !standing.runs.empty()) {
            all.push_back({.prose = standing});
        }
    }

    /// A dash for each card, which goes to it.
    void drawProgress(Canvas& canvas) {
        const std::vector<Card>& cards = m_player.lesson().cards;
        const double pitch = canvas.bounds.width() / std::max<double>(1, std::ssize(cards));
        QRectF line = canvas.bounds;
        for (int index = 0; index < std::ssize(cards); ++index) {
            const QRectF slot = takeLeft(line, pitch);
            const Theme& theme = canvas.theme;
            canvas.box(centred({pitch * 0.85, canvas.hovers(slot) ? 9.0 : 5.0}, slot.center()), 2.5,
                       index == m_player.index()
                           ? theme.accent()
                           : theme.tint(theme.accent(), index < m_player.index() ? 0.45 : 0.14));
            const auto go = afterClick(this, [this, index] { m_player.move(index - m_player.index()); });
            canvas.hotspot({.name = "card:" + QString::number(index + 1),
                            .rect = slot,
                            .action = [go](Scene&, View&) { go(); },
                            .label = Prose(cards[index].title).plain()});
        }
    }

    QBoxLayout* makeHeader() {
        QBoxLayout* row = m_ui.row(nullptr, 8);
        row->addWidget(
            new FigureView(
                m_ui,
                [this](Canvas& canvas) {
                    QRectF line = canvas.bounds;
                    const Theme& theme = canvas.theme;
                    canvas.text(
                        QString("%1/%2").arg(m_player.index() + 1).arg(m_player.lesson().cards.size()),
                        takeRight(line, 52), {13, theme.muted, Face::Medium}, Qt::AlignRight);
                    canvas.fittedText(m_player.lesson().title, line, {14, theme.accent(), Face::Bold},
                                      Qt::AlignLeft);
                },
                28),
            1);
        row->addWidget(called("leaveLesson", m_ui.button([] { return QObject::tr("Leave"); },
                                                         [this] { m_player.leave(); }, "small")));
        return row;
    }

    QWidget* makeAnswerRow() {
        auto* whole = new QWidget;
        QBoxLayout* column = m_ui.column(whole, 6);
        QBoxLayout* row = m_ui.row(nullptr, 6);
        const auto check = [this] {
            m_player.answer(m_answer->text());
            asks() ? m_answer->selectAll() : window()->setFocus();
        };
        m_answer->setProperty("kind", "sentence");
        m_answer->setMaxLength(40);
        m_ui.followStyle(m_answer, [this] {
            m_answer->setPlaceholderText(QObject::tr("Answer"));
            m_answer->setAccessibleName(QObject::tr("Answer"));
        });
        connect(m_answer, &QLineEdit::returnPressed, this, check);
        QPushButton* checker = m_ui.button([] { return QObject::tr("Check"); }, check, "primary");
        QPushButton* helper = m_ui.button(
            [this] {
                return asks() && m_player.attempt().help == Help::None && m_player.card().options.empty()
                           ? QObject::tr("Hint")
                           : QObject::tr("Solution");
            },
            [this] { m_player.help(); });
        QPushButton* another = m_ui.button([] { return QObject::tr("Another, with new numbers"); },
                                           [this] { m_player.drawAnother(); });
        column->addWidget(called("answer", m_answer));
        column->addLayout(row);
        row->addWidget(called("check", checker));
        row->addWidget(called("help", helper));
        row->addWidget(called("another", another));
        m_ui.showWhen(m_answer, [this] { return asks() && m_player.exercise()->isWritten(); });
        m_ui.showWhen(checker, [this] {
            return asks() && (m_player.exercise()->isWritten() || m_player.exercise()->isEdited());
        });
        m_ui.showWhen(helper, [this] { return asks(); });
        m_ui.showWhen(another, [this] {
            return m_player.exercise() != nullptr && !asks() && m_player.card().options.empty();
        });
        m_ui.showWhen(whole, [this] { return m_player.exercise() != nullptr; });
        return whole;
    }

    QBoxLayout* makeFooter() {
        QPushButton* back = m_ui.button([] { return "↺ " + QObject::tr("Back to the card"); },
                                        [this] { m_player.returnToCard(); }, "small");
        QPushButton* controls =
            m_ui.button([this] { return (m_player.hidesControls() ? "▸ " : "▾ ") + QObject::tr("Controls"); },
                        [this] { m_player.showControls(m_player.hidesControls()); }, "small");
        QPushButton* previous = m_ui.button([] { return "← " + QObject::tr("Previous"); },
                                            [this] { m_player.move(-1); }, "large");
        QPushButton* next =
            m_ui.button([this] { return onLastCard() ? QObject::tr("Finish") : QObject::tr("Next") + " →"; },
                        [this] { onLastCard() ? finish() : m_player.move(1); }, "next");
        m_ui.enableWhen(back, [this] { return m_player.wandered(); });
        m_ui.enableWhen(previous, [this] { return m_player.index() > 0; });
        QBoxLayout* aids = m_ui.row(nullptr, 6);
        aids->addWidget(called("lessonControls", controls));
        aids->addWidget(called("backToCard", back), 1);
        QBoxLayout* ways = m_ui.row(nullptr, 6);
        ways->addWidget(called("previousCard", previous));
        ways->addWidget(called("nextCard", next), 1);
        QBoxLayout* footer = m_ui.column(nullptr, 6, {18, 4, 16, 10});
        footer->addLayout(aids);
        footer->addLayout(ways);
        return footer;
    }

    void finish() {
        m_player.leave();
        m_ui.session.change([](Scene&, View& view) { view.page = Page::Lessons; });
    }

    /// The side panel's controls share the column with the card, so they fit any window.
    void followControls() {
        const bool wanted = m_player.playing() && !m_player.hidesControls();
        if (wanted && m_controls == nullptr) {
            m_controls = makeSidePanel(m_ui);
            m_controls->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
            m_ui.followStyle(m_controls, [this] { m_controls->setFixedWidth(maximumWidth()); });
            m_column->insertWidget(1, m_controls, 2);
        }
        if (m_controls != nullptr) {
            m_controls->setVisible(wanted);
        }
    }

    Ui& m_ui;
    LessonPlayer& m_player;
    QLineEdit* m_answer = new QLineEdit;
    QBoxLayout* m_column = nullptr;
    QWidget* m_controls = nullptr;
};

} // namespace

QWidget* makeCardPanel(Ui& ui) {
    // Made when the first lesson starts, so that opening the window does not wait for it.
    auto* holder = new QWidget;
    QBoxLayout* column = ui.column(holder, 0);
    ui.followStyle(holder, [&ui, column] {
        if (ui.lessons.playing() && column->count() == 0) {
            column->addWidget(new CardPanel(ui));
        }
    });
    ui.showWhen(holder, [&ui] { return ui.lessons.playing(); });
    return called("lesson", holder);
}

} // namespace miradas
