#pragma once

#include "core/base/job.h"
#include "ui/state/hub/partial_file.h"
#include "ui/state/hub/remote_file.h"

#include <functional>
#include <memory>
#include <optional>

namespace miradas {

/// Talks to the Hub about one model, blocking the background work that made it.
class HubClient {
public:
    /// That of this edition.
    static std::unique_ptr<HubClient> make(const QString& model, const Job& job);
    virtual ~HubClient() = default;

    /// The model's `config.json` on its main branch, which tells the commit.
    virtual RemoteFile findConfig() = 0;
    /// Nothing if the commit has no such file.
    virtual std::optional<RemoteFile> find(const QString& commit, const QString& file) = 0;
    /// Appends to `target` until it has the file's size.
    virtual void fetch(const RemoteFile& file, PartialFile& target,
                       const std::function<void()>& onGrowth) = 0;
};

} // namespace miradas
