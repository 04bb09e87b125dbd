#pragma once

#include "core/analysis/exercises/marking.h"
#include "ui/state/document.h"
#include "ui/state/lessons/lesson.h"

namespace miradas {

enum class Help { None, Hint, Solution };

/// What the student has done with the exercise on show.
struct Attempt {
    std::optional<Verdict> verdict; ///< On the latest answer.
    bool unreadable = false;        ///< Whether the latest text was no answer at all.
    std::vector<int> chosen;        ///< The options tried, in order.
    int misses = 0;
    Help help = Help::None;

    bool solved() const { return verdict && verdict->right; }
    bool over() const { return solved() || help == Help::Solution; }
};

/// Plays a lesson's cards in the session, while the user's own scene waits in the document.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Session& session, Document& document, Preferences& preferences);

    /// The file must be valid, as those of `parseLessonFile` are.
    void start(const LessonFile& file, int card = 0);
    /// Brings back the user's own scene.
    void leave();
    bool playing() const { return m_file.has_value(); }
    /// Whether the window's usual controls have made way for a card.
    bool hidesControls() const { return playing() && !m_controls; }
    void showControls(bool on);
    /// Whether the card's scene could not be computed, so that the session still holds the one before.
    bool cardFailed() const;

    // The rest is for while a lesson is playing.

    const LessonFile& file() const { return m_file.value(); }
    const Lesson& lesson() const { return m_lesson; }
    int index() const { return m_index; }
    const Card& card() const { return m_lesson.cards[m_index]; }
    /// The card's own numbers, whatever the student has changed since; null until they arrive.
    const Result* result() const { return m_result.get(); }
    /// Moves by some cards, stopping at the ends.
    void move(int cards);
    bool wandered() const;
    void returnToCard();

    /// Null on a card that has none.
    const Exercise* exercise() const { return m_exercise ? &*m_exercise : nullptr; }
    const Attempt& attempt() const { return m_attempt; }
    /// Marks `text` or, if the exercise is answered by editing, the scene.
    void answer(const QString& text);
    /// Picks an option of the open exercise or, without one, a variation of the card. False if there is none
    /// such.
    bool choose(int option);
    /// Gives the hint, and the next time the solution.
    void help();
    void drawAnother();

signals:
    void changed();
    /// A card or an exercise has just come on show.
    void opened();

private:
    void open(int card, std::uint64_t seed);
    void translate();
    void show(const Snapshot& snapshot);
    void takeResult();
    void take(const Verdict& verdict);
    void followAttempt();

    Session& m_session;
    Document& m_document;
    Preferences& m_preferences;
    std::optional<LessonFile> m_file;
    QString m_language;
    Lesson m_lesson;
    int m_index = 0;
    std::uint64_t m_seed = 1;
    Snapshot m_shown;
    std::shared_ptr<const Result> m_result;
    std::weak_ptr<const Result> m_before; ///< What was on show when the card was opened.
    std::optional<Exercise> m_exercise;
    Attempt m_attempt;
    bool m_controls = false;
};

} // namespace miradas
