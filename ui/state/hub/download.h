#pragma once

#include "core/base/job.h"
#include "ui/state/hub/find.h"

#include <QString>

#include <functional>

namespace miradas {

/// Bytes that are already in the cache count as done.
using ByteProgress = std::function<void(qint64 done, qint64 total)>;

/// Fetches into the Hugging Face cache the files that Miradas reads, and returns their folder. A model that
/// is complete there is returned without using the network. `check` sees `config.json` before anything else
/// is fetched.
///
/// It blocks, so call it off the window's thread; it needs a `QCoreApplication`. The callbacks run on the
/// calling thread. It throws `Cancelled` or a `HubProblem`, and the next call resumes where it stopped.
QString downloadModel(const QString& name, const Job& job = {}, const ByteProgress& onBytes = {},
                      const ConfigCheck& check = {});

} // namespace miradas
