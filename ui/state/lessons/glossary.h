#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace miradas {

struct GlossaryEntry {
    QString term;
    QString meaning;   ///< `Prose` markup.
    QStringList forms; ///< What a caption may call it.
};

struct Glossary {
    std::vector<GlossaryEntry> entries; ///< In alphabetical order.
    QRegularExpression anyForm;         ///< Matches whole words, the longest form first.

    /// The entries that hold `words`, whatever their case and accents; those named so come first.
    std::vector<const GlossaryEntry*> search(const QString& words) const;
    /// Null if no entry has that form.
    const GlossaryEntry* entryOf(const QString& form) const;
};

/// In the current language.
const Glossary& glossary();

} // namespace miradas
