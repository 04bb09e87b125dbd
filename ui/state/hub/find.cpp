#include "ui/state/hub/find.h"

#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/environment.h"
#include "ui/state/hub/repository.h"

#include <QDir>

namespace miradas {
namespace {

bool passesCheck(const QString& folder, const ConfigCheck& check) {
    try {
        checkConfigIn(folder, check);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void checkConfigIn(const QString& folder, const ConfigCheck& check) {
    if (check) {
        check(readDescription(QDir(folder).filePath(hubFile::config)).toStdString());
    }
}

std::optional<QString> findCachedModel(const QString& name) {
    const QString canonical = canonicalModelName(name);
    if (!isHubName(canonical)) {
        return std::nullopt;
    }
    if (auto folder = CachedRepository(canonical).completeSnapshot()) {
        return folder;
    }
    // huggingface_hub files a model under the name as it was typed, such as `gpt2`.
    for (const QString& typed : CachedRepository::names()) {
        if (canonicalModelName(typed).compare(canonical, Qt::CaseInsensitive) == 0) {
            if (auto folder = CachedRepository(typed).completeSnapshot()) {
                return folder;
            }
        }
    }
    return std::nullopt;
}

QString findModel(const QString& nameOrFolder) {
    const QFileInfo path(withHomeExpanded(nameOrFolder));
    if (path.isDir()) {
        return QDir::cleanPath(path.absoluteFilePath());
    }
    if (auto folder = findCachedModel(nameOrFolder)) {
        return *folder;
    }
    const QString name = canonicalModelName(nameOrFolder);
    if (isHubName(name) && !path.exists()) {
        failHub(HubProblem::NotDownloaded, name);
    }
    const bool meantAsPath = path.exists() || (name.contains('/') && !name.contains("://"));
    failHub(meantAsPath ? HubProblem::NoSuchFolder : HubProblem::BadName, name);
}

QStringList cachedModels(const ConfigCheck& check) {
    QStringList names = CachedRepository::names();
    for (QString& name : names) {
        name = canonicalModelName(name);
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    names.removeIf([&](const QString& name) {
        const auto folder = findCachedModel(name);
        return !folder || !passesCheck(*folder, check);
    });
    return names;
}

} // namespace miradas
