#pragma once

#include "ui/state/lessons/lesson.h"

#include <QJsonArray>
#include <QLockFile>

namespace miradas {

/// The lesson that a teacher is writing. It is kept between runs, in a file of the program's own.
class Draft {
public:
    /// The one that was last kept, or else an empty one.
    Draft();

    /// Starts again, from a copy of `file` if there is one.
    void replace(const std::optional<LessonFile>& file);
    /// Fails if it cannot be written.
    void keep() const;
    /// Fails if it is no valid lesson yet.
    LessonFile file() const;

    int cardCount() const { return static_cast<int>(m_cards.size()); }
    /// A text as written in that language: a card's or, for card −1, the lesson's own.
    QString text(int card, const QString& key, const QString& language) const;
    void setText(int card, const QString& key, const QString& language, const QString& written);
    /// In that language or, if it has none, in another.
    QString cardTitle(int card, const QString& language) const;

    /// Fails if the lesson is full.
    void insert(int place, const QJsonObject& card);
    void setSnapshot(int card, const Snapshot& snapshot);
    void remove(int card) { m_cards.removeAt(card); }
    void move(int card, int place) { m_cards.insert(place, m_cards.takeAt(card)); }

    bool operator==(const Draft&) const = default;

private:
    QJsonObject m_lesson;
    QJsonArray m_cards;
};

/// To hold while editing, so that two copies of the program never write over each other's draft. Fails if
/// another has it.
std::unique_ptr<QLockFile> claimDraft();

} // namespace miradas
