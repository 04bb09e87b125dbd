#pragma once

#include "core/scene/pass.h"

namespace miradas {

/// Whether a file of that name is opened as maps, and not as a scene.
bool namesMaps(const std::filesystem::path& path);

/// Opens the file that the scene names: Miradas's own maps, or any array of attention weights.
Pass openMaps(const Scene& scene, const Job& job, const Sources& sources);

/// The ways to read an array's axes, the likeliest first, each with a letter for each axis: layer, batch,
/// head, query and key. Empty if there is none.
std::vector<std::string> waysToRead(const TensorShape& shape, bool stacked);

/// One a line, or in a list as Python prints it, or else between spaces.
std::vector<std::string> splitLabels(std::string_view text);

} // namespace miradas
