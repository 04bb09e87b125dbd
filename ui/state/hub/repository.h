#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace miradas {

/// The files of a model that Miradas reads.
namespace hubFile {
inline constexpr const char* config = "config.json";
inline constexpr const char* tokenizer = "tokenizer.json";
inline constexpr const char* vocabulary = "vocab.txt";
inline constexpr const char* numberedTokens = "vocab.json";
inline constexpr const char* merges = "merges.txt";
inline constexpr const char* sourcePieces = "source.spm";
inline constexpr const char* targetPieces = "target.spm";
inline constexpr const char* generation = "generation_config.json";
inline constexpr const char* tokenizerConfig = "tokenizer_config.json";
inline constexpr const char* preprocessor = "preprocessor_config.json";
inline constexpr const char* addedTokens = "added_tokens.json";
inline constexpr const char* specialTokens = "special_tokens_map.json";
inline constexpr const char* chatTemplate = "chat_template.jinja";
inline constexpr const char* weights = "model.safetensors";
inline constexpr const char* shardIndex = "model.safetensors.index.json";
} // namespace hubFile

/// The limit on `config.json` and the shard index, which are read whole.
inline constexpr qint64 maxDescriptionBytes = 16'000'000;

/// Whether it is `name` or `owner/name` by the Hub's rules, and so safe in a path or an address.
bool isHubName(const QString& name);
/// Whether it is a SHA-1 or SHA-256 in lower-case hexadecimal, and so safe as a file name.
bool isHexDigest(const QString& text);

/// A small file's bytes; nothing if it is unreadable or over `maxDescriptionBytes`.
QByteArray readDescription(const QString& path);
/// The shards that an index names; none if it is damaged or names a file outside its folder.
QStringList shardsIn(const QString& indexPath);

/// Where huggingface_hub's cache keeps the parts of one model.
class CachedRepository {
public:
    explicit CachedRepository(const QString& name);

    /// The names of all the models that have a folder in the cache.
    static QStringList names();

    const QString& cache() const { return m_cache; }
    QString mainReference() const { return inside("refs/main"); }
    QString snapshot(const QString& commit) const { return inside("snapshots/" + commit); }
    QString blob(const QString& hash) const { return inside("blobs/" + hash); }
    QString partialBlob(const QString& hash) const { return blob(hash) + ".incomplete"; }
    QString lock(const QString& hash) const { return m_cache + "/.locks/" + m_folder + '/' + hash + ".lock"; }
    /// An empty file here records that the commit has no such file.
    QString absenceMarker(const QString& commit, const QString& file) const {
        return inside(".no_exist/" + commit + '/' + file);
    }

    /// The main branch's snapshot, if it holds everything that loading the model takes.
    std::optional<QString> completeSnapshot() const;

    /// Deletes every revision and file of it. Fails with `CannotWrite`.
    void remove() const;

private:
    QString inside(const QString& path) const { return m_cache + '/' + m_folder + '/' + path; }

    QString m_cache;
    QString m_folder;
};

} // namespace miradas
