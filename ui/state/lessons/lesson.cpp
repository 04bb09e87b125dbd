#include "ui/state/lessons/lesson.h"

#include "core/base/random.h"
#include "ui/state/files.h"
#include "ui/state/json_fields.h"
#include "ui/state/language.h"
#include "ui/state/lessons/attachments.h"
#include "ui/state/messages/messages.h"

#include <QJsonDocument>

namespace miradas {

constexpr int lessonFormatVersion = 2;

/// A text of at most so many characters.
struct LimitedText {
    QString& text;
    int longest;
};

static void fromJson(const QJsonValue& json, LimitedText value) {
    value.text = json.toString();
    expectEntry(json.isString() && value.text.size() <= value.longest);
}

/// A list of at most so many entries, each handed to `read`. An error names the entry's place.
struct LimitedList {
    int longest;
    std::function<void(FieldReader&)> read;
};

static void fromJson(const QJsonValue& json, const LimitedList& list) {
    const QJsonArray entries = json.toArray();
    expectEntry(json.isArray() && entries.size() <= list.longest);
    for (qsizetype index = 0; index < entries.size(); ++index) {
        try {
            expectEntry(entries[index].isObject());
            FieldReader field{entries[index].toObject()};
            list.read(field);
            field.finish();
        } catch (BadEntry& entry) {
            entry.path = QString::number(index + 1) + (entry.path.isEmpty() ? "" : "." + entry.path);
            throw;
        }
    }
}

static void fromJson(const QJsonValue& json, std::optional<Recipe>& made) {
    constexpr std::size_t mostAlternatives = 16;
    Recipe& recipe = made.emplace();
    FieldReader field{json.toObject()};
    field("kind", recipe.kind);
    field("stages", recipe.stages);
    field("masks", recipe.masks);
    field("mistakes", recipe.mistakes);
    field.finish();
    expectEntry(recipe.kind != ExerciseKind::Choice && recipe.mistakes.size() <= maxOptions &&
                recipe.stages.size() + recipe.masks.size() <= mostAlternatives);
}

/// Takes the `scene` and `view` of `field`, and lays them over those of `base`.
static Snapshot takeSnapshot(FieldReader& field, QJsonObject& base, Attachments& attachments) {
    for (const char* key : {"scene", "view"}) {
        const QJsonValue changes = field.object.take(key);
        expectEntry(changes.isObject() || changes.isUndefined());
        QJsonObject merged = base[key].toObject();
        if (changes["model"].isString()) {
            merged.remove("checkpoint");
        }
        for (const QString& name : changes.toObject().keys()) {
            merged[name] = changes[name];
        }
        base[key] = merged;
    }
    Snapshot snapshot = attachments.read(base);
    validate(snapshot.scene);
    return snapshot;
}

static Card readCard(FieldReader& field, Attachments& attachments) {
    Card card;
    QJsonObject shown;
    card.snapshot = takeSnapshot(field, shown, attachments);
    field("title", LimitedText{card.title, maxCardTitle});
    field("text", LimitedText{card.text, maxCardText});
    field("exercise", card.recipe);
    field("try",
          LimitedList{maxOptions, [&](FieldReader& entry) {
                          QJsonObject base = shown;
                          card.variations.push_back({.snapshot = takeSnapshot(entry, base, attachments)});
                          entry("label", LimitedText{card.variations.back().label, maxCardTitle});
                      }});
    field("options", LimitedList{card.recipe ? 0 : maxOptions, [&](FieldReader& entry) {
                                     Option& option = card.options.emplace_back();
                                     entry("text", LimitedText{option.text, maxCardText});
                                     entry("why", LimitedText{option.why, maxCardText});
                                 }});
    if (!card.options.empty()) {
        card.recipe = Recipe{.options = static_cast<int>(card.options.size())};
    }
    return card;
}

QJsonValue inLanguage(const QJsonValue& json, const QString& language) {
    if (json.isArray()) {
        QJsonArray array;
        for (const auto& entry : json.toArray()) {
            array.append(inLanguage(entry, language));
        }
        return array;
    }
    QJsonObject object = json.toObject();
    const QStringList keys = object.keys();
    if (keys.isEmpty()) {
        return json;
    }
    if (std::ranges::all_of(keys, [](const QString& key) { return languages.contains(key); })) {
        for (const QString& code : QStringList{language} + keys) {
            if (object.contains(code) && object.value(code) != "") {
                return object.value(code);
            }
        }
        return "";
    }
    for (const QString& key : keys) {
        object[key] = inLanguage(object.value(key), language);
    }
    return object;
}

int Lesson::exerciseCount() const {
    return static_cast<int>(
        std::ranges::count_if(cards, [](const Card& card) { return card.recipe.has_value(); }));
}

Exercise Lesson::exerciseOf(int card, std::uint64_t seed) const {
    const Snapshot& snapshot = cards.at(card).snapshot;
    return drawExercise(cards.at(card).recipe.value(), snapshot.scene, snapshot.view,
                        Random(seed, id.toStdString(), card).next());
}

Lesson LessonFile::in(const QString& language) const {
    Lesson lesson;
    try {
        QJsonObject texts = json;
        Attachments attachments(texts.take("attachments").toObject());
        FieldReader field{inLanguage(texts, language).toObject()};
        field("id", LimitedText{lesson.id, maxCardTitle});
        field("title", LimitedText{lesson.title, maxCardTitle});
        field("summary", LimitedText{lesson.summary, maxCardText});
        field("minutes", lesson.minutes);
        field("cards", LimitedList{maxCards, [&](FieldReader& card) {
                                       lesson.cards.push_back(readCard(card, attachments));
                                   }});
        field.finish();
    } catch (const BadEntry& entry) {
        refuseEntry(entry, name);
    }
    if (lesson.cards.empty()) {
        throw WordedError(QObject::tr("The lesson “%1” has no cards.").arg(name));
    }
    return lesson;
}

QByteArray LessonFile::bytes() const {
    QJsonObject object = json;
    object["format"] = lessonSuffix;
    object["version"] = lessonFormatVersion;
    QByteArray text = QJsonDocument(object).toJson();
    if (text.size() > maxLessonBytes) {
        throw WordedError(QObject::tr("A lesson may take up to %1 MB. Remove a card with a large picture or "
                                      "with many imported numbers.")
                              .arg(maxLessonBytes / 1'000'000));
    }
    return text;
}

LessonFile parseLessonFile(const QByteArray& bytes, const QString& name) {
    LessonFile file{parseOwnFile(bytes, lessonSuffix, lessonFormatVersion, name), name};
    for (const QString& language : languages) {
        file.in(language);
    }
    return file;
}

LessonFile readLessonFile(const QString& path) {
    return parseLessonFile(readFile(path, maxLessonBytes), path);
}

bool holdsLesson(const QString& path) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (suffix == lessonSuffix || suffix == "safetensors" || !file.isFile() || file.size() > maxLessonBytes) {
        return suffix == lessonSuffix;
    }
    return QJsonDocument::fromJson(readFile(path, maxLessonBytes))["format"] == lessonSuffix;
}

const std::vector<LessonFile>& bundledLessons() {
    static const std::vector<LessonFile> files = [] {
        std::vector<LessonFile> all;
        for (const QFileInfo& file :
             QDir(":/lessons").entryInfoList({"[0-9]*.json"}, QDir::Files, QDir::Name)) {
            all.push_back({parseOwnFile(readFile(file.filePath(), maxLessonBytes), lessonSuffix,
                                        lessonFormatVersion, file.fileName()),
                           file.fileName()});
        }
        return all;
    }();
    return files;
}

} // namespace miradas
