#pragma once

#include "core/model/files/model_config.h"

namespace miradas {

/// Goes through the settings that nothing has asked for. Those known to change no number pass. Any other
/// fails with `UnknownSetting` if its name speaks of the computation, and is otherwise returned, to be shown.
std::vector<std::string> vetUnreadSettings(const ModelConfig& config);

} // namespace miradas
