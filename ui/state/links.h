#pragma once

#include "ui/state/lessons/lesson.h"

#include <QUrl>

namespace miradas {

// A link carries all that it opens, so no server keeps anything. These fail with a `WordedError`.

/// Chat programs and course sites cut longer ones.
inline constexpr int maxLinkLength = 60'000;

/// What a link opens: a scene, a card of a lesson, or neither.
struct Linked {
    std::optional<Snapshot> snapshot;
    std::optional<LessonFile> lesson;
    int card = 0;
};

/// The address of the browser's edition, from what the user typed or pasted.
QUrl siteAddress(const QString& typed);

QString linkTo(const Linked& linked, const QUrl& site);

bool isLink(const QString& text);
Linked readLink(const QString& link);

} // namespace miradas
