#pragma once

#include "ui/state/scene_file.h"

#include <QJsonObject>

namespace miradas {

/// A lesson's pictures and checkpoints. Each is stored and decoded once, however many cards show it; where a
/// scene file would have the thing itself, a card has `#` and its key.
class Attachments {
public:
    explicit Attachments(QJsonObject stored = {}) : m_stored(std::move(stored)) {}

    /// Reads the `scene` and `view` of a card. Fails with a `BadEntry`.
    Snapshot read(QJsonObject shown);
    /// Makes a card fit to share, and takes in what it should only refer to.
    QJsonObject pack(QJsonObject card);
    /// Those that the cards refer to.
    QJsonObject usedBy(const QJsonArray& cards) const;

private:
    QJsonObject packScene(const QJsonObject& scene, bool dropsUnused);

    QJsonObject m_stored;
    std::map<QString, Scene> m_decoded;
};

} // namespace miradas
