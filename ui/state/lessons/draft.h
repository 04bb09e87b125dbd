#pragma once

#include "ui/state/lessons/attachments.h"
#include "ui/state/lessons/lesson.h"

#include <QJsonArray>
#include <QLockFile>

namespace miradas {

/// The lesson that a teacher is writing. It is kept between runs, in a file of the program's own.
class Draft {
public:
    /// A copy of `file` or, without one, an empty lesson.
    explicit Draft(const std::optional<LessonFile>& file = {});
    /// The one that was last kept, or else an empty one. One that cannot be read is set aside, and `notice`
    /// then says where.
    static Draft lastKept(QString& notice);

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

    // These two fail, and change nothing, if the lesson would pass a limit.
    void insert(int place, const QJsonObject& card);
    void setSnapshot(int card, const Snapshot& snapshot);

    void remove(int card) { m_cards.removeAt(card); }
    void move(int card, int place) { m_cards.insert(place, m_cards.takeAt(card)); }

    bool operator==(const Draft& other) const {
        return m_lesson == other.m_lesson && m_cards == other.m_cards;
    }

private:
    void load(const QJsonObject& whole);
    QJsonObject whole() const;
    void put(int place, const QJsonObject& card, bool replacing);

    QJsonObject m_lesson;
    QJsonArray m_cards;
    Attachments m_attachments;
};

/// To hold while editing, so that two copies of the program never write over each other's draft. Fails if
/// another has it.
std::unique_ptr<QLockFile> claimDraft();

} // namespace miradas
