#include "ui/state/lessons/draft.h"

#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"

#include <QJsonDocument>
#include <QUuid>

namespace miradas {

static QString draftPath() {
    return dataFolder().filePath("draft.json");
}

Draft::Draft() {
    try {
        m_lesson = QJsonDocument::fromJson(readFile(draftPath(), maxSceneFileBytes)).object();
        m_cards = m_lesson.take("cards").toArray();
    } catch (const WordedError&) {
        replace({});
    }
}

void Draft::replace(const std::optional<LessonFile>& file) {
    m_lesson = file ? file->json : QJsonObject();
    m_cards = m_lesson.take("cards").toArray();
    m_lesson["id"] = QUuid::createUuid().toString(QUuid::Id128); // Its progress is not the original's.
}

void Draft::keep() const {
    QJsonObject whole = m_lesson;
    whole["cards"] = m_cards;
    dataFolder().mkpath(".");
    writeFile(draftPath(), QJsonDocument(whole).toJson(QJsonDocument::Compact));
}

LessonFile Draft::file() const {
    for (int card = 0; card < cardCount(); ++card) {
        if (std::ranges::any_of(languages, [&](const QString& code) {
                return text(card, "text", code).size() > maxCardText;
            })) {
            throw WordedError(QObject::tr("Card %1 has more than %2 characters. Split it in two.")
                                  .arg(card + 1)
                                  .arg(maxCardText));
        }
    }
    const QString title = inLanguage(m_lesson["title"], currentLanguage()).toString();
    LessonFile made{m_lesson, title.isEmpty() ? QObject::tr("Untitled") : title};
    made.json["cards"] = m_cards;
    return parseLessonFile(made.bytes(), made.name);
}

QString Draft::text(int card, const QString& key, const QString& language) const {
    const QJsonValue value = card < 0 ? m_lesson[key] : m_cards[card][key];
    return value.isString() ? value.toString() : value[language].toString();
}

void Draft::setText(int card, const QString& key, const QString& language, const QString& written) {
    QJsonObject texts;
    for (const QString& code : languages) {
        texts[code] = code == language ? written : text(card, key, code);
    }
    if (card < 0) {
        m_lesson[key] = texts;
        return;
    }
    QJsonObject changed = m_cards[card].toObject();
    changed[key] = texts;
    m_cards[card] = changed;
}

QString Draft::cardTitle(int card, const QString& language) const {
    return inLanguage(m_cards[card]["title"], language).toString();
}

void Draft::insert(int place, const QJsonObject& card) {
    if (cardCount() >= maxCards) {
        throw WordedError(QObject::tr("A lesson may have up to %1 cards.").arg(maxCards));
    }
    m_cards.insert(place, card);
}

void Draft::setSnapshot(int card, const Snapshot& snapshot) {
    const QJsonValue shown = toJson(snapshot);
    QJsonObject changed = m_cards[card].toObject();
    changed["scene"] = shown["scene"];
    changed["view"] = shown["view"];
    m_cards[card] = changed;
}

std::unique_ptr<QLockFile> claimDraft() {
    dataFolder().mkpath(".");
    std::unique_ptr<QLockFile> lock = tryToLock(draftPath());
    if (lock->error() == QLockFile::LockFailedError) {
        throw WordedError(
            QObject::tr("Your lesson is being edited in another Miradas window. Close it there first."));
    }
    return lock;
}

} // namespace miradas
