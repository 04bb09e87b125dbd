#pragma once

#include "core/scene/scene.h"
#include "core/scene/view.h"

#include <QJsonValue>
#include <QString>

namespace miradas {

inline constexpr qint64 maxSceneFileBytes = 120'000'000;

/// What a `.miradas` file holds; `docs/scene-format.md` describes it.
struct Snapshot {
    Scene scene;
    View view;

    bool operator==(const Snapshot&) const = default;
};

// These fail with a `WordedError`; `name` is what it calls the file.

/// Fit to share: see `sharing.h`.
QByteArray sceneFileOf(const Snapshot& snapshot);
/// With everything in it, for a file that stays on this computer.
QByteArray privateSceneFileOf(const Snapshot& snapshot);
Snapshot parseSceneFile(const QByteArray& bytes, const QString& name);

/// A `.miradas` file or, by its suffix, a maps file.
Snapshot readSceneFile(const QString& path);

// The snapshot as part of another file. Whatever has its default value is left out.

QJsonValue toJson(const Snapshot& snapshot);
void fromJson(const QJsonValue& json, Snapshot& snapshot);

} // namespace miradas
