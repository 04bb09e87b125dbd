#pragma once

#include "ui/state/hub/problem.h"

#include <QList>
#include <QString>

#include <functional>
#include <optional>
#include <string_view>

namespace miradas {

// Nothing here touches the network, and all of it may be called from any thread.

/// Is given the text of a model's `config.json`, and refuses the model by throwing an `Error`.
using ConfigCheck = std::function<void(std::string_view configJson)>;

/// Whether it is a folder with a model's `config.json`. Only such a folder wins over a model's name.
bool isModelFolder(const QString& path);

/// The absolute path of a model: `nameOrFolder` itself if it is a model's folder, else its complete snapshot
/// in the Hugging Face cache. Fails with `NotDownloaded`, `NoSuchFolder` or `BadName`.
QString findModel(const QString& nameOrFolder);

/// The complete snapshot of a Hub name, if the cache has one.
std::optional<QString> findCachedModel(const QString& name);

/// Deletes a Hub name's files from the cache, whole or not. Fails with `NothingToDelete` if it has none.
void deleteCachedModel(const QString& name);

/// The names of the complete models in the cache that pass `check`, sorted.
QStringList cachedModels(const ConfigCheck& check = {});

/// Runs `check`, if there is one, on the model in `folder`.
void checkConfigIn(const QString& folder, const ConfigCheck& check);

} // namespace miradas
