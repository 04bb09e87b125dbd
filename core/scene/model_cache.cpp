#include "core/scene/model_cache.h"

namespace miradas {

std::shared_ptr<const LoadedModel> ModelCache::obtain(const Key& key,
                                                      const std::function<LoadedModel()>& load) {
    const std::scoped_lock lock(m_mutex);
    m_last = m_inUse[key].lock(); // Any other is let go before this one takes its memory.
    if (!m_last) {
        m_last = std::make_shared<const LoadedModel>(load());
    }
    m_inUse[key] = m_last;
    std::erase_if(m_inUse, [](const auto& entry) { return entry.second.expired(); });
    return m_last;
}

} // namespace miradas
