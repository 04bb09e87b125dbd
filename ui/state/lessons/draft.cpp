#include "ui/state/lessons/draft.h"

#include "ui/state/files.h"
#include "ui/state/json_fields.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"

#include <QJsonDocument>
#include <QUuid>

namespace miradas {

static QString draftPath() {
    return dataFolder().filePath("draft.json");
}

Draft::Draft(const std::optional<LessonFile>& file) {
    load(file ? file->json : QJsonObject());
    m_lesson["id"] = QUuid::createUuid().toString(QUuid::Id128); // Its progress is not the original's.
}

Draft Draft::lastKept(QString& notice) {
    constexpr qint64 largestDraft =
        2'000'000'000; // One that repeats a photo in every card shrinks on loading.
    Draft draft;
    try {
        if (QFileInfo::exists(draftPath())) {
            const QJsonObject kept = QJsonDocument::fromJson(readFile(draftPath(), largestDraft)).object();
            expectEntry(kept["cards"].isArray());
            draft.load(kept);
        }
        return draft;
    } catch (const std::exception&) {
        notice = QObject::tr("The lesson that you were writing cannot be read. It has been kept as “%1”.")
                     .arg(setFileAside(draftPath()));
        return Draft();
    }
}

void Draft::load(const QJsonObject& whole) {
    m_lesson = whole;
    m_attachments = Attachments(m_lesson.take("attachments").toObject());
    m_cards = m_lesson.take("cards").toArray();
    for (QJsonValueRef card : m_cards) {
        card = m_attachments.pack(card.toObject());
    }
}

QJsonObject Draft::whole() const {
    QJsonObject all = m_lesson;
    all["cards"] = m_cards;
    if (const QJsonObject used = m_attachments.usedBy(m_cards); !used.empty()) {
        all["attachments"] = used;
    }
    return all;
}

void Draft::keep() const {
    dataFolder().mkpath(".");
    writeFile(draftPath(), QJsonDocument(whole()).toJson(QJsonDocument::Compact));
}

LessonFile Draft::file() const {
    const auto exceeds = [this](int card, const char* key, int longest) {
        return std::ranges::any_of(
            languages, [&](const QString& code) { return text(card, key, code).size() > longest; });
    };
    for (int card = -1; card < cardCount(); ++card) {
        if (exceeds(card, "title", maxCardTitle)) {
            throw WordedError(
                QObject::tr("The title “%1…” has more than %2 characters. Shorten it.")
                    .arg(cardTitle(card, currentLanguage()).left(30), QString::number(maxCardTitle)));
        }
        if (exceeds(card, "text", maxCardText)) {
            throw WordedError(QObject::tr("Card %1 has more than %2 characters. Split it in two.")
                                  .arg(card + 1)
                                  .arg(maxCardText));
        }
    }
    const QString title = cardTitle(-1, currentLanguage());
    const LessonFile made{whole(), title.isEmpty() ? QObject::tr("Untitled") : title};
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
    return inLanguage(card < 0 ? m_lesson["title"] : m_cards[card]["title"], language).toString();
}

void Draft::insert(int place, const QJsonObject& card) {
    if (cardCount() >= maxCards) {
        throw WordedError(QObject::tr("A lesson may have up to %1 cards.").arg(maxCards));
    }
    put(place, card, false);
}

void Draft::put(int place, const QJsonObject& card, bool replacing) {
    Draft changed = *this;
    if (replacing) {
        changed.remove(place);
    }
    changed.m_cards.insert(place, changed.m_attachments.pack(card));
    LessonFile{changed.whole()}.bytes(); // Which is what knows the limit.
    *this = std::move(changed);
}

void Draft::setSnapshot(int card, const Snapshot& snapshot) {
    const QJsonValue shown = toJson(snapshot);
    QJsonObject changed = m_cards[card].toObject();
    changed["scene"] = shown["scene"];
    changed["view"] = shown["view"];
    put(card, changed, true);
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
