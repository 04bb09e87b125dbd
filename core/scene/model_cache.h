#pragma once

#include "core/model/load.h"
#include "core/text/tokenizer/tokenizer.h"

#include <filesystem>
#include <map>
#include <mutex>

namespace miradas {

struct LoadedModel {
    Model model;
    std::optional<Tokenizer> tokenizer; ///< Absent in an image model.
    bool knowsSmallGrammar = false;     ///< Whether it was trained here, on whole words or letters.
};

/// Holds the last model that was loaded, and finds any other that is still in use. Threads may share it.
class ModelCache {
public:
    /// A folder with the time it was last changed, a built-in model's name, or the files that a scene
    /// carries.
    using Key =
        std::tuple<std::filesystem::path, std::filesystem::file_time_type, std::shared_ptr<const void>>;

    Tables tables = Tables::AtOnce; ///< How its models are to be read.

    std::shared_ptr<const LoadedModel> obtain(const Key& key, const std::function<LoadedModel()>& load);

private:
    std::mutex m_mutex;
    std::map<Key, std::weak_ptr<const LoadedModel>> m_inUse;
    std::shared_ptr<const LoadedModel> m_last;
};

} // namespace miradas
