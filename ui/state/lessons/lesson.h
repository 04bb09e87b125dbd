#pragma once

#include "core/analysis/exercises/exercise.h"
#include "ui/state/scene_file.h"

#include <QJsonObject>

namespace miradas {

inline constexpr qint64 maxLessonBytes = 20'000'000;
inline constexpr int maxCards = 200;
inline constexpr int maxCardText = 1200;
inline constexpr int maxCardTitle = 120;
inline constexpr int maxOptions = 6;
inline const QString lessonSuffix = "miradas-lesson";

/// A button on a card, which leads to a variation of its scene.
struct Variation {
    QString label;
    Snapshot snapshot;
};

struct Option {
    QString text;
    QString why; ///< It is right, or wrong.
};

/// Its texts are `Prose` markup with placeholders.
struct Card {
    QString title;
    QString text;
    Snapshot snapshot;
    std::vector<Variation> variations;
    std::optional<Recipe> recipe;
    std::vector<Option> options; ///< Of a question; the first is the right one.
};

/// A lesson in one language.
struct Lesson {
    QString id;
    QString title;
    QString summary;
    int minutes = 0;
    std::vector<Card> cards;

    int exerciseCount() const;
    /// The card must have a recipe.
    Exercise exerciseOf(int card, std::uint64_t seed) const;
};

/// What a lesson file holds, in all its languages; `docs/lessons.md` describes it.
struct LessonFile {
    QJsonObject json;
    QString name; ///< What errors call it.

    /// Fails with a `WordedError` if it is not valid.
    Lesson in(const QString& language) const;
    QByteArray bytes() const;
};

/// Fails unless the lesson is valid in every language.
LessonFile parseLessonFile(const QByteArray& bytes, const QString& name);
LessonFile readLessonFile(const QString& path);
/// By its suffix or, whatever it is called, by what it says it is.
bool holdsLesson(const QString& path);

/// Those that come with the program, in their order.
const std::vector<LessonFile>& bundledLessons();

/// `json` with each object such as `{"es": …, "en": …}` replaced by its value for `language` or, if that is
/// missing or empty, by another.
QJsonValue inLanguage(const QJsonValue& json, const QString& language);

} // namespace miradas
