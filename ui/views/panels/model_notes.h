#pragma once

#include "core/analysis/evaluate.h"

#include <QString>
#include <QStringList>

namespace miradas {

/// A word of the text that a model of whole words does not know, with the nearest that it does.
struct UnknownWord {
    QString word;
    QStringList near;
};

/// The first few. `loaded` may be null.
std::vector<UnknownWord> unknownWordsOf(const LoadedModel* loaded, const std::string& text);
std::vector<UnknownWord> unknownWordsOf(const Result& result);

/// A sentence on them; empty if there are none.
QString noteOnUnknownWords(const LoadedModel* loaded, const std::string& text);
QString noteOnUnknownWords(const Result& result);

/// The words of a toy that its imported X, or its lexicon, lacks.
QString noteOnWordsWithoutRow(const Result& result);

/// Names the model's settings that were passed over; empty if there are none. `loaded` may be null.
QString noteOnSettings(const LoadedModel* loaded);

/// What was measured of the head in focus, if it is a shipped model's.
QString noteOnHead(const Result& result);

} // namespace miradas
