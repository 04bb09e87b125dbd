#include "ui/state/lessons/player.h"

#include "ui/state/language.h"
#include "ui/state/lessons/progress.h"

namespace miradas {

LessonPlayer::LessonPlayer(Session& session, Document& document, Preferences& preferences)
    : m_session(session), m_document(document), m_preferences(preferences) {
    connect(&session, &Session::changed, this, &LessonPlayer::takeResult);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (m_file && m_language != currentLanguage()) {
            translate();
        }
    });
}

void LessonPlayer::start(const LessonFile& file, int card) {

    m_language = currentLanguage();
    m_lesson = file.in(m_language);
    m_file = file;
    m_controls = false;
    m_document.setAside();
    open(card, 1);
    m_preferences.set(lessonOfferedKey, true);
}

void LessonPlayer::leave() {
    if (playing()) {
        m_file.reset();
        m_exercise.reset();
        m_document.takeBack();
        emit changed();
    }
}

void LessonPlayer::showControls(bool on) {
    m_controls = on;
    emit changed();
}

bool LessonPlayer::cardFailed() const {
    return playing() && !m_result && !m_session.runner().busy() && m_session.result() == m_before.lock() &&
           (m_session.result()->scene != m_shown.scene || m_session.problem());
}

void LessonPlayer::move(int cards) {
    if (const int wanted = std::clamp<int>(m_index + cards, 0, std::ssize(m_lesson.cards) - 1);
        wanted != m_index) {
        open(wanted, 1);
    }
}

void LessonPlayer::open(int card, std::uint64_t seed) {
    m_index = std::clamp<int>(card, 0, std::ssize(m_lesson.cards) - 1);
    m_seed = seed;
    m_attempt = {};
    m_exercise.reset();
    m_result.reset();
    m_before = m_session.result();
    try {
        if (this->card().recipe) {
            m_exercise = m_lesson.exerciseOf(m_index, seed);
            m_result = m_exercise->result;
        }
        show(m_exercise ? Snapshot{m_exercise->scene, m_exercise->view} : this->card().snapshot);
    } catch (const std::exception&) {
        m_shown = this->card().snapshot;
        m_session.setProblem(std::current_exception());
    }
    changeProgress(m_preferences, m_lesson.id,
                   [this](Progress& progress) { // Which also makes the window follow.
                       progress.card = m_index;
                       progress.seen.insert(m_index);
                   });
    emit opened();
}

void LessonPlayer::translate() {
    const std::optional<Exercise> asked = m_exercise;
    const Attempt attempt = m_attempt;
    const auto edits = m_session.scene().toy.edits;
    m_language = currentLanguage();
    m_lesson = m_file.value().in(m_language);
    open(m_index, m_seed);
    // With other words an exercise may have other numbers, and then it starts again.
    if (asked && m_exercise && asked->answer == m_exercise->answer &&
        asked->scene.toy.edits == m_exercise->scene.toy.edits) {
        m_attempt = attempt;
        m_session.edit([&](Scene& scene) { scene.toy.edits = edits; });
        followAttempt();
    }
}

void LessonPlayer::show(const Snapshot& snapshot) {
    m_shown = snapshot;
    returnToCard();
}

void LessonPlayer::returnToCard() {
    m_session.open(m_shown.scene, m_shown.view);
}

void LessonPlayer::takeResult() {
    if (playing() && !m_result && !m_session.runner().busy() && m_session.result()->scene == m_shown.scene &&
        !needsEvaluation(m_session.view(), m_shown.view)) {
        m_result = m_session.result();
    }
}

bool LessonPlayer::wandered() const {
    return m_session.scene() != m_shown.scene || m_session.view() != m_shown.view;
}

void LessonPlayer::answer(const QString& text) {
    if (!m_exercise || m_attempt.over()) {
        return;
    }
    if (m_exercise->isEdited()) {
        take(mark(*m_exercise, *m_session.result()));
    } else if (const std::optional<Answer> numbers = readAnswer(*m_exercise, text.toStdString())) {
        take(mark(*m_exercise, *numbers));
    } else {
        m_attempt.unreadable = true;
        emit changed();
    }
}

bool LessonPlayer::choose(int option) {
    if (!m_exercise || m_attempt.over()) {
        const bool isVariation = playing() && option >= 0 && option < std::ssize(card().variations);
        if (isVariation) {
            m_session.change([&](Scene& scene, View& view) {
                scene = card().variations[option].snapshot.scene;
                view = card().variations[option].snapshot.view;
            });
        }
        return isVariation;
    }
    const std::size_t options = m_exercise->recipe.kind == ExerciseKind::Favourite
                                    ? m_exercise->result->maps().keys.size()
                                    : m_exercise->order.size();
    if (option < 0 || std::cmp_greater_equal(option, options)) {
        return false;
    }
    m_attempt.chosen.push_back(option);
    take(mark(*m_exercise, Answer{static_cast<double>(option)}));
    return true;
}

void LessonPlayer::take(const Verdict& verdict) {
    m_attempt.verdict = verdict;
    m_attempt.unreadable = false;
    if (verdict.right) {
        changeProgress(m_preferences, m_lesson.id,
                       [this](Progress& progress) { progress.solved.insert(m_index); });
    } else {
        ++m_attempt.misses;
        m_attempt.help = m_attempt.misses > 2                    ? Help::Solution
                         : m_attempt.misses > 1 || !verdict.slip ? Help::Hint
                                                                 : m_attempt.help;
    }
    followAttempt();
}

void LessonPlayer::help() {
    if (m_exercise && !m_attempt.over()) {
        const bool hasHint = m_exercise->recipe.kind != ExerciseKind::Choice;
        m_attempt.help = hasHint && m_attempt.help == Help::None ? Help::Hint : Help::Solution;
        followAttempt();
    }
}

void LessonPlayer::followAttempt() {
    const Exercise& asked = m_exercise.value();
    if (m_attempt.over()) { // Whoever met a goal keeps their own way of meeting it.
        show({m_attempt.solved() && asked.isEdited() ? m_session.scene() : asked.solvedScene,
              asked.solvedView});
    }
    emit changed();
}

void LessonPlayer::drawAnother() {
    open(m_index, m_seed + 1);
}

} // namespace miradas
