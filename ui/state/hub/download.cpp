#include "ui/state/hub/download.h"

#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/client.h"
#include "ui/state/hub/environment.h"
#include "ui/state/hub/files.h"
#include "ui/state/hub/repository.h"

#include <QDir>
#include <QSaveFile>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace miradas {
namespace {

void makeFolderOf(const QString& path) {
    const QFileInfo file(path);
    std::error_code error;
    std::filesystem::create_directories(file.filesystemAbsolutePath(), error);
    if (error) {
        failHub(HubProblem::CannotWrite, file.absolutePath(), qt_error_string(error.value()));
    }
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    makeFolderOf(path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        failHub(HubProblem::CannotWrite, path, file.errorString());
    }
}

bool isWhole(const QString& path, const RemoteFile& remote) {
    const QFileInfo file(path);
    return file.isFile() && file.size() == remote.size;
}

/// One model on its way from the Hub to the cache.
class ModelDownload {
public:
    ModelDownload(const QString& name, const Job& job, ByteProgress onBytes)
        : m_name(name), m_job(job), m_onBytes(std::move(onBytes)), m_repository(name),
          m_client(HubClient::make(name, job)) {}

    QString run(const ConfigCheck& check) {
        const RemoteFile config = m_client->findConfig();
        m_commit = config.commit;
        m_files = {config};
        storeDescription(config);
        checkConfigIn(folder(), check);
        listWeights();
        listInputFiles();
        storeAll();
        // Last, so that an older snapshot stays in use until this one is whole.
        writeAtomically(m_repository.mainReference(), m_commit.toLatin1());
        return folder();
    }

private:
    QString folder() const { return m_repository.snapshot(m_commit); }
    QString pathOf(const RemoteFile& file) const { return folder() + '/' + file.name; }

    /// Adds a file to the download if the model has it.
    bool list(const QString& name) {
        const auto file = m_client->find(m_commit, name);
        if (file) {
            m_files.append(*file);
        }
        return file.has_value();
    }

    void listWeights() {
        if (list(hubFile::weights)) {
            return;
        }
        if (!list(hubFile::shardIndex)) {
            if (m_client->find(m_commit, "pytorch_model.bin") ||
                m_client->find(m_commit, "pytorch_model.bin.index.json")) {
                failHub(HubProblem::PickleOnly, m_name);
            }
            failHub(HubProblem::MissingFile, m_name, hubFile::weights);
        }
        storeDescription(m_files.last());
        const QStringList shards = shardsIn(pathOf(m_files.last()));
        if (shards.isEmpty()) {
            failHub(HubProblem::BadFile, m_name, hubFile::shardIndex);
        }
        for (const QString& shard : shards) {
            if (!list(shard)) {
                failHub(HubProblem::MissingFile, m_name, shard);
            }
        }
    }

    void listInputFiles() {
        const bool hasPreprocessor = list(hubFile::preprocessor);
        const bool hasTokenizer = list(hubFile::tokenizer);
        const auto listNumberedTokens = [this] {
            return list(hubFile::numberedTokens) &&
                   (list(hubFile::merges) || (list(hubFile::sourcePieces) && list(hubFile::targetPieces)));
        };
        const bool readsText = hasTokenizer || list(hubFile::vocabulary) || listNumberedTokens();
        if (readsText && hasPreprocessor) { // It hears.
            list(hubFile::generation);
        }
        if (!readsText) {
            if (!hasPreprocessor) {
                failHub(HubProblem::MissingFile, m_name, hubFile::tokenizer);
            }
        } else if (!list(hubFile::tokenizerConfig) && !hasTokenizer) {
            writeAtomically(m_repository.absenceMarker(m_commit, hubFile::tokenizerConfig), {});
        }
        if (readsText) {
            list(hubFile::addedTokens);
            list(hubFile::specialTokens);
            list(hubFile::chatTemplate);
        }
    }

    qint64 bytesOnDisk(const RemoteFile& file) const {
        if (isWhole(pathOf(file), file) || isWhole(m_repository.blob(file.hash), file)) {
            return file.size;
        }
        return std::min(QFileInfo(m_repository.partialBlob(file.hash)).size(), file.size);
    }

    void storeAll() {
        std::ranges::sort(m_files, {}, &RemoteFile::size);
        qint64 needed = 0;
        for (const RemoteFile& file : m_files) {
            m_total += file.size;
            needed += file.size - bytesOnDisk(file);
        }
        std::error_code unknown; // Then a full disk shows when a write fails.
        const auto disk = std::filesystem::space(folder().toStdU16String(), unknown);
        if (!unknown && disk.capacity > 0 && std::cmp_less(disk.available, needed)) {
            failHub(HubProblem::DiskFull, m_repository.cache(), QString::number(needed));
        }
        for (const RemoteFile& file : m_files) {
            store(file);
            report(file.size);
            m_done += file.size;
        }
    }

    /// Stores a file that tells what else to fetch, before the total is known.
    void storeDescription(const RemoteFile& file) {
        if (file.size > maxDescriptionBytes) {
            failHub(HubProblem::BadFile, m_name, file.name);
        }
        store(file);
    }

    void store(const RemoteFile& file) {
        const QString blob = m_repository.blob(file.hash);
        for (const QString& path : {pathOf(file), blob, m_repository.lock(file.hash)}) {
            makeFolderOf(path);
        }
        FileLock lock(m_repository.lock(file.hash));
        while (!lock.tryLock()) {
            report(bytesOnDisk(file));
            m_job.sleep(std::chrono::milliseconds(100));
        }
        if (isWhole(pathOf(file), file)) {
            return;
        }
        if (!isWhole(blob, file)) {
            fetchBlob(file);
        }
        QFile::remove(pathOf(file));
        // Where there are no symbolic links, as on Windows or a FAT drive, a snapshot holds the files
        // themselves.
        QFile stored(blob);
        if (!linkSymbolically(QDir(folder()).relativeFilePath(blob), pathOf(file)) &&
            !stored.rename(pathOf(file))) {
            failHub(HubProblem::CannotWrite, pathOf(file), stored.errorString());
        }
    }

    void fetchBlob(const RemoteFile& file) {
        report(bytesOnDisk(file));
        PartialFile partial(m_repository.partialBlob(file.hash), file, m_job);
        const auto complete = [&] {
            m_client->fetch(file, partial, [&] { report(partial.size()); });
            return partial.hasRightHash();
        };
        const bool resumed = partial.size() > 0;
        if (!complete() && resumed) {
            partial.restart();
            complete();
        }
        if (!partial.hasRightHash()) {
            partial.discard();
            failHub(HubProblem::WrongHash, file.name);
        }
        partial.moveTo(m_repository.blob(file.hash));
    }

    void report(qint64 bytesOfThisFile) const {
        if (m_total == 0) {
            return;
        }
        const qint64 done = m_done + bytesOfThisFile;
        if (m_onBytes) {
            m_onBytes(done, m_total);
        }
        m_job.report(static_cast<float>(done) / static_cast<float>(m_total));
    }

    QString m_name;
    Job m_job;
    ByteProgress m_onBytes;
    CachedRepository m_repository;
    std::unique_ptr<HubClient> m_client;
    QString m_commit;
    QList<RemoteFile> m_files;
    qint64 m_done = 0;
    qint64 m_total = 0;
};

} // namespace

QString downloadModel(const QString& name, const Job& job, const ByteProgress& onBytes,
                      const ConfigCheck& check) {
    const QString model = canonicalModelName(name);
    if (!isHubName(model)) {
        failHub(HubProblem::BadName, model);
    }
    if (auto folder = findCachedModel(model)) {
        checkConfigIn(*folder, check);
        return *folder;
    }
    if (hubIsOffline()) {
        failHub(HubProblem::Offline, model);
    }
    return ModelDownload(model, job, onBytes).run(check);
}

} // namespace miradas
