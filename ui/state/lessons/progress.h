#pragma once

#include "ui/state/preferences.h"

#include <set>

namespace miradas {

/// How far someone has come in a lesson.
struct Progress {
    int card = 0; ///< Where to go on from.
    std::set<int> seen;
    std::set<int> solved; ///< The cards whose exercise was answered before its solution was shown.
};

Progress progressIn(const Preferences& preferences, const QString& lessonId);
void changeProgress(Preferences& preferences, const QString& lessonId,
                    const std::function<void(Progress&)>& change);
bool hasProgress(const Preferences& preferences);
void resetProgress(Preferences& preferences);

/// The preference that is true once the first launch's offer of a lesson has been taken or dismissed.
inline const QString lessonOfferedKey = "lessonOffered";

} // namespace miradas
