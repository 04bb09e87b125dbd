#include "ui/state/lessons/attachments.h"

#include "ui/state/json_fields.h"
#include "ui/state/language.h"
#include "ui/state/lessons/lesson.h"
#include "ui/state/sharing.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace miradas {
namespace {

const QStringList attachedFields{"image", "sound", "checkpoint"};

/// Empty if the value is no reference.
QString attachmentKey(const QJsonValue& value) {
    const QString text = value.toString();
    return text.startsWith('#') ? text.mid(1) : QString();
}

Scene sceneOfFields(const QJsonObject& fields) {
    Snapshot snapshot;
    fromJson(QJsonObject{{"scene", fields}}, snapshot);
    return snapshot.scene;
}

} // namespace

Snapshot Attachments::read(QJsonObject shown) {
    QJsonObject fields = shown["scene"].toObject();
    std::map<QString, const Scene*> attached;
    for (const QString& field : attachedFields) {
        if (const QString key = attachmentKey(fields.value(field)); !key.isEmpty()) {
            if (!m_decoded.contains(field +
                                    key)) { // A key that is missing reads as an entry that is not valid.
                m_decoded[field + key] =
                    sceneOfFields({{field, m_stored.contains(key) ? m_stored[key] : QJsonValue(0)}});
            }
            attached[field] = &m_decoded[field + key];
            fields.remove(field);
        }
    }
    shown["scene"] = fields;
    Snapshot snapshot;
    fromJson(shown, snapshot);
    for (const auto& [field, from] : attached) {
        field == "image"   ? void(snapshot.scene.image = from->image)
        : field == "sound" ? void(snapshot.scene.sound = from->sound)
                           : void(snapshot.scene.checkpoint = from->checkpoint);
    }
    return snapshot;
}

QJsonObject Attachments::packScene(const QJsonObject& scene, bool dropsUnused) {
    const QStringList changing = attachedFields + QStringList{"model"};
    const auto inLanguages = [&](const QString& field) {
        return inLanguage(scene[field], languages.front()) != scene[field];
    };
    if (std::ranges::none_of(changing, [&](const QString& field) { return scene.contains(field); }) ||
        std::ranges::any_of(changing + QStringList{"weights", "reading"}, inLanguages)) {
        return scene;
    }
    const Scene given = read({{"scene", inLanguage(scene, languages.front())}}).scene;
    const QJsonValue shared =
        toJson(Snapshot{anonymous(dropsUnused ? withoutUnused(given) : given)})["scene"];
    QJsonObject packed = scene;
    for (const QString& field : changing) {
        QJsonValue value = shared[field];
        if (attachedFields.contains(field) && !value.isUndefined()) {
            const QByteArray text = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
            const QString key = QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
            m_stored[key] = std::exchange(value, "#" + key);
        }
        if (dropsUnused || !value.isUndefined()) {
            packed.insert(field, value); // Which removes the field if there is no value.
        }
    }
    return packed;
}

QJsonObject Attachments::pack(QJsonObject card) {
    QJsonArray variations = card.value("try").toArray();
    for (QJsonValueRef entry : variations) {
        QJsonObject variation = entry.toObject();
        variation["scene"] = packScene(variation.value("scene").toObject(), false);
        entry = variation;
    }
    if (!variations.empty()) {
        card["try"] = variations;
    }
    // A variation may show what its card does not.
    card["scene"] = packScene(card.value("scene").toObject(), variations.empty());
    m_decoded.clear();
    return card;
}

QJsonObject Attachments::usedBy(const QJsonArray& cards) const {
    QJsonObject used;
    for (const QJsonValue card : cards) {
        for (const QJsonValue holder : card["try"].toArray() + card) {
            for (const QString& field : attachedFields) {
                if (const QString key = attachmentKey(holder["scene"][field]); !key.isEmpty()) {
                    used[key] = m_stored[key];
                }
            }
        }
    }
    return used;
}

} // namespace miradas
