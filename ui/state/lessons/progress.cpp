#include "ui/state/lessons/progress.h"

#include "ui/state/json_fields.h"

#include <QJsonDocument>

namespace miradas {

template <class Visitor>
void fields(Visitor& field, Progress& progress) {
    field("card", progress.card);
    field("seen", progress.seen);
    field("solved", progress.solved);
}

static QJsonObject allProgress(const Preferences& preferences) {
    return QJsonDocument::fromJson(preferences.value("progress").toString().toUtf8()).object();
}

Progress progressIn(const Preferences& preferences, const QString& lessonId) {
    Progress progress;
    try {
        fromJson(allProgress(preferences).value(lessonId), progress);
    } catch (const BadEntry&) {
        return {};
    }
    return progress;
}

void changeProgress(Preferences& preferences, const QString& lessonId,
                    const std::function<void(Progress&)>& change) {
    preferences.update("progress", [&](const QVariant& kept) {
        Progress progress = progressIn(preferences, lessonId);
        const QJsonValue entry = allProgress(preferences).value(lessonId);
        const bool damaged = allProgress(preferences).empty() ? !kept.toString().isEmpty()
                                                              : !entry.isUndefined() && progress.seen.empty();
        if (damaged) {
            preferences.set("unreadableProgress", preferences.value("unreadableProgress").toStringList()
                                                      << kept.toString());
        }
        change(progress);
        QJsonObject all = allProgress(preferences);
        all[lessonId] = toJson(progress);
        return QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact));
    });
}

bool hasProgress(const Preferences& preferences) {
    return !allProgress(preferences).isEmpty();
}

void resetProgress(Preferences& preferences) {
    preferences.set("progress", QString());
}

} // namespace miradas
