#pragma once

#include <QList>
#include <QString>

namespace miradas {

/// What a model is good for showing.
enum class Purpose { Writing, Context, Translating, Deciding, Pictures, Speech };

QString purposeName(Purpose purpose);

/// A model that Miradas offers. The descriptions are in the language that was current when it was made.
struct CatalogueEntry {
    Purpose purpose;
    QString name; ///< On the Hub, with its owner.
    QString title;

    qint64 bytes = 0; ///< Of the files that `downloadModel` fetches.
    QString languages;
    QString licence;
    QString goodFor;
    bool recommendedForSpanish = false;

    /// Whether this computer has the memory free for it and a sentence.
    QString memoryNote() const;
};

/// In the order of `Purpose`.
QList<CatalogueEntry> catalogue();

/// With or without its owner, in any letter case.
bool isInCatalogue(const QString& name);

/// The Hub name of a catalogue model given with or without its owner, in any letter case: `gpt2` is
/// `openai-community/gpt2`. Any other name comes back trimmed.
QString canonicalModelName(const QString& name);

} // namespace miradas
