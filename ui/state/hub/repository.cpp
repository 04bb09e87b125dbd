#include "ui/state/hub/repository.h"

#include "ui/state/hub/environment.h"
#include "ui/state/hub/problem.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <filesystem>

namespace miradas {
namespace {

constexpr int maxShards = 1024;
constexpr QLatin1StringView modelFolderPrefix("models--");

bool matchesWhole(const QString& text, const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern))).match(text).hasMatch();
}

} // namespace

bool isHubName(const QString& name) {
    return matchesWhole(name, R"((\b[\w.-]{1,96}\b/)?\b[\w.-]{1,96}\b)") && !name.contains("--") &&
           !name.contains("..");
}

bool isHexDigest(const QString& text) {
    return matchesWhole(text, "[0-9a-f]{40}|[0-9a-f]{64}");
}

QByteArray readDescription(const QString& path) {
    QFile file(path);
    return file.size() <= maxDescriptionBytes && file.open(QIODevice::ReadOnly) ? file.readAll()
                                                                                : QByteArray();
}

QStringList shardsIn(const QString& indexPath) {
    const QJsonObject map =
        QJsonDocument::fromJson(readDescription(indexPath)).object().value("weight_map").toObject();
    QStringList shards;
    for (const auto& value : map) {
        shards.append(value.toString());
    }
    shards.removeDuplicates();
    shards.sort();
    const auto isPlain = [](const QString& name) {
        return matchesWhole(name, R"([\w.-]{1,200}\.safetensors)");
    };
    return shards.size() <= maxShards && std::ranges::all_of(shards, isPlain) ? shards : QStringList();
}

CachedRepository::CachedRepository(const QString& name)
    : m_cache(hubCacheFolder()), m_folder(modelFolderPrefix + QString(name).replace('/', "--")) {}

QStringList CachedRepository::names() {
    QStringList found = QDir(hubCacheFolder()).entryList({modelFolderPrefix + QChar('*')}, QDir::Dirs);
    for (QString& name : found) {
        name = name.mid(modelFolderPrefix.size()).replace("--", "/");
    }
    return found;
}

void CachedRepository::remove() const {
    const QString folder = m_cache + '/' + m_folder;
    std::error_code cause;
    std::filesystem::remove_all(folder.toStdU16String(), cause);
    if (cause) {
        failHub(HubProblem::CannotWrite, folder, QString::fromLocal8Bit(cause.message()));
    }
}

std::optional<QString> CachedRepository::completeSnapshot() const {
    const QString commit = readDescription(mainReference()).trimmed();
    const QDir folder(snapshot(commit));
    const auto has = [&](const QString& file) { return QFileInfo(folder, file).isFile(); };
    if (!isHexDigest(commit) || !has(hubFile::config)) {
        return std::nullopt;
    }
    // A bare vocabulary does not say whether to lower the case, so its settings must not be still to come.
    const bool settingsKnown =
        has(hubFile::tokenizerConfig) || QFile::exists(absenceMarker(commit, hubFile::tokenizerConfig));
    const bool hasVocabulary =
        has(hubFile::vocabulary) ||
        (has(hubFile::numberedTokens) &&
         (has(hubFile::merges) || (has(hubFile::sourcePieces) && has(hubFile::targetPieces))));
    const bool readsText = has(hubFile::tokenizer) || (hasVocabulary && settingsKnown);
    const bool hears = QJsonDocument::fromJson(readDescription(folder.filePath(hubFile::config)))
                           .object()
                           .contains("num_mel_bins");
    const bool readsInput = hears ? readsText && has(hubFile::preprocessor) && has(hubFile::generation)
                                  : readsText || has(hubFile::preprocessor);
    const QStringList weights = has(hubFile::weights) ? QStringList{hubFile::weights}
                                                      : shardsIn(folder.filePath(hubFile::shardIndex));
    if (!readsInput || weights.isEmpty() || !std::ranges::all_of(weights, has)) {
        return std::nullopt;
    }
    return folder.path();
}

} // namespace miradas
