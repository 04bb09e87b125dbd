#pragma once

#include "ui/state/scene_file.h"

#include <QList>

namespace miradas {

struct Example {
    QString title;
    QString file; ///< A resource.
};

/// The gallery, in the current language.
QList<Example> examples();
/// Two sentences in which the `meaning` weights take one word two ways, in the current language.
QStringList meaningSentences();

Snapshot exampleOf(const Example& example);

} // namespace miradas
