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

/// huggingface_hub files a model under the name as it was typed, such as `gpt2`.
QStringList cachedNamesOf(const QString& canonical) {
    QStringList names = CachedRepository::names();
    names.removeIf([&](const QString& typed) {
        return canonicalModelName(typed).compare(canonical, Qt::CaseInsensitive) != 0;
    });
    return names;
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
    for (const QString& typed : QStringList{canonical} + cachedNamesOf(canonical)) {
        if (auto folder = CachedRepository(typed).completeSnapshot()) {
            return folder;
        }
    }
    return std::nullopt;
}

void deleteCachedModel(const QString& name) {
    const QStringList names = cachedNamesOf(canonicalModelName(name));
    if (names.empty()) {
        failHub(HubProblem::NothingToDelete, name);
    }
    for (const QString& typed : names) {
        CachedRepository(typed).remove();
    }
}

bool isModelFolder(const QString& path) {
    return !path.isEmpty() && QFileInfo::exists(QDir(path).filePath(hubFile::config));
}

QString findModel(const QString& nameOrFolder) {
    const QFileInfo path(withHomeExpanded(nameOrFolder));
    if (auto folder = isModelFolder(path.filePath()) ? std::nullopt : findCachedModel(nameOrFolder)) {
        return *folder;
    }
    const QString name = canonicalModelName(nameOrFolder);
    const bool listed = isInCatalogue(name);
    if (isModelFolder(path.filePath()) || (path.isDir() && !listed)) {
        return QDir::cleanPath(path.absoluteFilePath());
    }
    if (isHubName(name) && (listed || !path.exists())) {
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
