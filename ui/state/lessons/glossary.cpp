#include "ui/state/lessons/glossary.h"

#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/lessons/lesson.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace miradas {
namespace {

QString searchable(const QString& text) {
    static const QRegularExpression accents(R"(\p{M})");
    return text.normalized(QString::NormalizationForm_D).remove(accents).toLower().simplified();
}

Glossary readGlossary(const QString& language) {
    const QJsonArray all =
        QJsonDocument::fromJson(readFile(":/lessons/glossary.json", maxLessonBytes)).array();
    Glossary made;
    QStringList forms;
    for (const auto& value : inLanguage(all, language).toArray()) {
        const QJsonObject entry = value.toObject();
        made.entries.push_back({entry["term"].toString(), entry["meaning"].toString(),
                                entry["forms"].toVariant().toStringList()});
        forms += made.entries.back().forms;
    }
    std::ranges::sort(made.entries, {}, [](const GlossaryEntry& entry) { return searchable(entry.term); });
    std::ranges::sort(forms, std::greater(), &QString::size);
    std::ranges::transform(forms, forms.begin(),
                           [](const QString& form) { return QRegularExpression::escape(form); });
    made.anyForm = QRegularExpression("\\b(?:" + forms.join('|') + ")\\b",
                                      QRegularExpression::CaseInsensitiveOption |
                                          QRegularExpression::UseUnicodePropertiesOption);
    return made;
}

} // namespace

std::vector<const GlossaryEntry*> Glossary::search(const QString& words) const {
    const QString wanted = searchable(words);
    const auto rankOf = [&](const GlossaryEntry* entry) {
        return searchable(entry->term) == wanted                                         ? 0
               : searchable(entry->term + " " + entry->forms.join(' ')).contains(wanted) ? 1
               : searchable(entry->meaning).contains(wanted)                             ? 2
                                                                                         : 3;
    };
    std::vector<const GlossaryEntry*> found;
    for (int rank = 0; rank < 3; ++rank) {
        for (const GlossaryEntry& entry : entries) {
            if (rankOf(&entry) == rank) {
                found.push_back(&entry);
            }
        }
    }
    return found;
}

const GlossaryEntry* Glossary::entryOf(const QString& form) const {
    const auto found = std::ranges::find_if(
        entries, [&](const GlossaryEntry& entry) { return entry.forms.contains(form, Qt::CaseInsensitive); });
    return found == entries.end() ? nullptr : &*found;
}

const Glossary& glossary() {
    static std::map<QString, Glossary> byLanguage;
    const QString language = currentLanguage();
    if (!byLanguage.contains(language)) {
        byLanguage[language] = readGlossary(language);
    }
    return byLanguage[language];
}

} // namespace miradas
