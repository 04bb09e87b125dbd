#include "ui/figures/lessons/exercise_figure.h"
#include "ui/figures/lessons/passages.h"
#include "ui/state/language.h"
#include "ui/state/lessons/progress.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/lessons/lesson_views.h"

#include <QMessageBox>

namespace miradas {
namespace {

class LessonsPage : public PageView {
public:
    explicit LessonsPage(Ui& ui)
        : PageView(ui), m_figure(new FigureView(ui, [this](Canvas& canvas) { draw(canvas); })) {
        ui.followStyle(this, [this] { readLessons(); });
        m_figure->setFocusPolicy(Qt::StrongFocus);
        m_figure->describeAs(
            [this] { return givens() != nullptr ? m_ui.lessons.card().title : chosen().title; });
        setFocusProxy(called("figure", m_figure));
        QWidget* whole = pane("page");
        QBoxLayout* column = ui.column(whole, 8, {14, 8, 14, 10});
        QWidget* tools = makeTools();
        QWidget* actions = makeActions();
        column->addWidget(tools);
        column->addWidget(m_figure, 1);
        column->addWidget(actions);
        for (QWidget* row : {tools, actions}) {
            ui.showWhen(row, [this] { return givens() == nullptr && !m_ui.lessons.cardFailed(); });
        }
        ui.column(this, 0)->addWidget(whole);
    }

    FigureView& figure() override { return *m_figure; }
    void step(int steps) override { choose(std::clamp<int>(m_chosen + steps, 0, std::ssize(m_lessons) - 1)); }

private:
    const Lesson& chosen() const { return m_lessons[m_chosen]; }
    const LessonFile& chosenFile() const { return bundledLessons()[m_chosen]; }
    /// The exercise whose givens take the place of the list, if there is one.
    const Exercise* givens() const {
        const Exercise* exercise = m_ui.lessons.exercise();
        return exercise != nullptr && exercise->result && exercise->view.page == Page::Lessons ? exercise
                                                                                               : nullptr;
    }
    /// The card to go on from; a lesson that was played to its end starts again.
    int resumedCard() const {
        const int card = progressIn(m_ui.preferences, chosen().id).card;
        return card < std::ssize(chosen().cards) - 1 ? card : 0;
    }

    void readLessons() {
        if (std::exchange(m_language, currentLanguage()) != currentLanguage()) {
            m_lessons.clear();
            std::ranges::transform(bundledLessons(), std::back_inserter(m_lessons),
                                   [this](const LessonFile& file) { return file.in(m_language); });
        }
    }

    void choose(int lesson) {
        m_chosen = lesson;
        emit m_ui.restyled();
    }

    void draw(Canvas& canvas) {
        QRectF area = drawCard(canvas);
        if (m_ui.lessons.cardFailed()) {
            canvas.fittedText(QObject::tr("This card's figure cannot be shown."), area,
                              {22, canvas.theme.muted});
            return;
        }
        if (const Exercise* exercise = givens()) {
            drawGivens(canvas, *exercise, area.adjusted(0, area.height() / 10, 0, -area.height() / 10));
            return;
        }
        QRectF list = takeLeft(area, std::min(560.0, area.width() * 0.52)).adjusted(-6, 0, -20, -6);
        const double pitch = std::min(64.0, list.height() / static_cast<double>(m_lessons.size()));
        for (int index = 0; index < std::ssize(m_lessons); ++index) {
            drawRow(canvas, index, takeTop(list, pitch));
        }
        canvas.line(area.topLeft() - QPointF(8, 0), area.bottomLeft() - QPointF(8, 6), canvas.theme.border);
        drawContents(canvas, area.adjusted(18, 4, 0, -6));
    }

    void drawRow(Canvas& canvas, int index, QRectF row) {
        const Theme& theme = canvas.theme;
        const Lesson& lesson = m_lessons[index];
        const Progress progress = progressIn(m_ui.preferences, lesson.id);
        const bool done = progress.seen.size() >= lesson.cards.size() &&
                          std::ssize(progress.solved) >= lesson.exerciseCount();
        if (index == m_chosen || canvas.hovers(row)) {
            canvas.box(row.adjusted(0, 1, 0, -1), 10,
                       theme.tint(theme.accent(), index == m_chosen ? 0.13 : 0.06));
        }
        const auto pick = afterClick(this, [this, index] { choose(index); });
        canvas.hotspot({.name = "lesson:" + lesson.id,
                        .rect = row,
                        .action = [pick](Scene&, View&) { pick(); },
                        .label = lesson.title});
        const QRectF disc = centred({30, 30}, takeLeft(row, 52).center());
        canvas.box(disc, 15,
                   done                ? theme.of(Role::Value)
                   : index == m_chosen ? theme.accent()
                                       : theme.tint(theme.accent(), 0.13));
        canvas.text(done ? "✓" : QString::number(index + 1), disc,
                    {15, done || index == m_chosen ? theme.card : theme.accent(), Face::Bold});
        QRectF bar = centred({64, 6}, takeRight(row, 88).center());
        canvas.box(bar, 3, theme.tint(theme.ink, 0.13));
        bar.setWidth(bar.width() *
                     std::min(1.0, static_cast<double>(progress.seen.size() + progress.solved.size()) /
                                       static_cast<double>(lesson.cards.size() + lesson.exerciseCount())));
        canvas.box(bar, 3, done ? theme.of(Role::Value) : theme.accent());
        canvas.fittedText(lesson.title, row, {18, theme.ink, Face::Medium}, Qt::AlignLeft);
    }

    /// The chosen lesson's summary, and its cards, each of which opens it there.
    void drawContents(Canvas& canvas, QRectF area) {
        const Theme& theme = canvas.theme;
        const Lesson& lesson = chosen();
        const Progress progress = progressIn(m_ui.preferences, lesson.id);
        const Passages text{{Passage::Kind::Title, Prose("%1", {lesson.title})},
                            {.prose = Prose(lesson.summary)}};
        drawPassages(canvas, text, takeTop(area, heightOf(text, area.width(), 18) + 4), 18);
        canvas.fittedText(QObject::tr("About %1 minutes · Exercises solved: %2 of %3")
                              .arg(lesson.minutes)
                              .arg(progress.solved.size())
                              .arg(lesson.exerciseCount()),
                          takeTop(area, 34), {14, theme.muted, Face::Medium}, Qt::AlignLeft);
        const double pitch = std::min(30.0, area.height() / static_cast<double>(lesson.cards.size()));
        for (int index = 0; index < std::ssize(lesson.cards); ++index) {
            QRectF line = takeTop(area, pitch);
            const Prose title(lesson.cards[index].title);
            const auto open = afterClick(this, [this, index] { m_ui.lessons.start(chosenFile(), index); });
            const bool pointed = canvas.hovers(line);
            canvas.hotspot({.name = "open:" + QString::number(index + 1),
                            .rect = line,
                            .action = [open](Scene&, View&) { open(); },
                            .label = title.plain()});
            const bool solved = progress.solved.contains(index);
            canvas.text(solved                       ? "✓"
                        : lesson.cards[index].recipe ? "?"
                                                     : "•",
                        takeLeft(line, 24),
                        {15,
                         solved                          ? theme.of(Role::Value)
                         : progress.seen.contains(index) ? theme.accent()
                                                         : theme.hatchLine,
                         Face::Bold});
            drawProse(canvas, title, line,
                      {std::min(15.0, pitch * 0.7), pointed ? theme.accent() : theme.ink});
        }
    }

    void confirmReset() {
        auto* question =
            new QMessageBox(QMessageBox::NoIcon, "Miradas",
                            QObject::tr("Forget the cards seen and the exercises solved in every lesson?"),
                            QMessageBox::Reset | QMessageBox::Cancel, window());
        connect(called("confirmReset", question->button(QMessageBox::Reset)), &QAbstractButton::clicked, this,
                [this] { resetProgress(m_ui.preferences); });
        openDialog(question);
    }

    QWidget* makeTools() {
        auto* whole = new QWidget;
        QBoxLayout* row = m_ui.row(whole, 8);
        const auto add = [&](const char* name, const LiveText& text, const std::function<void()>& act) {
            QPushButton* button = called(name, m_ui.button(text, act, "small"));
            row->addWidget(button);
            return button;
        };
        add("glossary", [] { return QObject::tr("Glossary"); }, [this] { openGlossary(m_ui, this); });
        add(
            "openLesson", [] { return QObject::tr("Open a lesson…"); },
            [this] {
                askForLesson(m_ui, this, [this](const LessonFile& file) { m_ui.lessons.start(file); });
            });
        add(
            "ownLesson", [] { return QObject::tr("Make your own…"); },
            [this] { openLessonEditor(m_ui, this); });
        row->addStretch();
        m_ui.enableWhen(
            add(
                "resetProgress", [] { return QObject::tr("Reset progress"); }, [this] { confirmReset(); }),
            [this] { return hasProgress(m_ui.preferences); });
        return whole;
    }

    QWidget* makeActions() {
        auto* whole = new QWidget;
        QBoxLayout* row = m_ui.row(whole, 8);
        const auto add = [&](const char* name, const LiveText& text, const std::function<void()>& act,
                             const char* kind = "") {
            row->addWidget(called(name, m_ui.button(text, act, kind)));
        };
        add(
            "slides", [] { return QObject::tr("Slides…"); },
            [this] { saveLessonSlides(m_ui, this, chosenFile()); });
        add(
            "worksheet", [] { return QObject::tr("Worksheet") + "…"; },
            [this] { openWorksheetDialog(m_ui, this, chosenFile()); });
        add(
            "copyLesson", [] { return QObject::tr("Edit a copy…"); },
            [this] { openLessonEditor(m_ui, this, chosenFile()); });
        row->addStretch();
        add(
            "startLesson",
            [this] { return (resumedCard() > 0 ? QObject::tr("Continue") : QObject::tr("Begin")) + " →"; },
            [this] { m_ui.lessons.start(chosenFile(), resumedCard()); }, "next");
        return whole;
    }

    FigureView* m_figure;
    QString m_language;
    std::vector<Lesson> m_lessons;
    int m_chosen = 0;
};

} // namespace

PageView* makeLessonsPage(Ui& ui) {
    return new LessonsPage(ui);
}

} // namespace miradas
