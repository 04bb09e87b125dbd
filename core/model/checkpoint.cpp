#include "core/model/checkpoint.h"

#include "core/model/memory.h"
#include "core/model/model_config.h"
#include "core/model/model_problem.h"

#include <algorithm>
#include <limits>
#include <set>

namespace miradas {
namespace {

/// The numbers that a tensor takes up, so that the next one starts a cache line.
std::uint64_t roomFor(const TensorInfo& tensor) {
    return (tensor.count + 15) / 16 * 16;
}

std::vector<SafetensorsFile> openWeightFiles(const std::filesystem::path& folder) {
    const auto holds = [&](const char* name) {
        std::error_code ignored;
        return std::filesystem::exists(folder / name, ignored);
    };
    const char* const single = "model.safetensors";
    const char* const index = "model.safetensors.index.json";
    if (holds(single) || !holds(index)) {
        if (!holds(single) && (holds("pytorch_model.bin") || holds("pytorch_model.bin.index.json"))) {
            fail(ModelProblem::PickleOnly, pathText(folder));
        }
        return {SafetensorsFile(folder / single)};
    }
    const ModelConfig shards(folder / index);
    const nlohmann::json* map = shards.find("weight_map");
    if (map == nullptr || !map->is_object()) {
        shards.reject("weight_map");
    }
    std::set<std::string> names;
    for (const nlohmann::json& name : *map) {
        // A shard is a file of this very folder.
        if (!name.is_string() || name.get<std::string>().find_first_of("/\\:") != std::string::npos) {
            shards.reject("weight_map");
        }
        names.insert(name.get<std::string>());
    }
    std::vector<SafetensorsFile> files;
    files.reserve(names.size());
    for (const std::string& name : names) {
        files.emplace_back(folder / std::u8string(name.begin(), name.end()));
    }
    return files;
}

std::string usualTensorName(std::string_view name, std::string_view prefix) {
    name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    const std::string stem(name.substr(0, name.rfind('.')));
    if (name.ends_with("LayerNorm.gamma")) {
        return stem + ".weight";
    }
    return name.ends_with("LayerNorm.beta") ? stem + ".bias" : std::string(name);
}

} // namespace

Checkpoint::Checkpoint(const std::filesystem::path& folder, std::string_view prefix)
    : m_folder(pathText(folder)), m_files(openWeightFiles(folder)) {
    std::uint64_t room = 0;
    for (std::size_t file = 0; file < m_files.size(); ++file) {
        for (const auto& [name, tensor] : m_files[file].tensors()) {
            if (!m_places.emplace(usualTensorName(name, prefix), Place{file, name}).second) {
                fail(ModelProblem::Inconsistent, m_folder, name);
            }
            room += tensor.holdsFloats() ? roomFor(tensor) : 0;
        }
    }
    m_memory = allocateWeights(room); // The pages of tensors that nobody takes are never touched.
}

Checkpoint::Place& Checkpoint::placeOf(const std::string& name) {
    if (!has(name)) {
        fail(ModelProblem::MissingTensor, m_folder, name);
    }
    return m_places.at(name);
}

SharedMatrix Checkpoint::take(const std::string& name, const TensorShape& shape, int rows) {
    Place& place = placeOf(name);
    const TensorInfo& tensor = m_files[place.file].at(place.storedName);
    if (!tensor.holdsFloats()) {
        fail(ModelProblem::UnsupportedType, place.storedName, tensor.type);
    }
    if (tensor.shape != shape || tensor.count / rows > std::numeric_limits<int>::max()) {
        fail(ModelProblem::WrongShape, place.storedName, shapeText(tensor.shape), shapeText(shape));
    }
    if (place.values == nullptr) {
        place.values = m_memory.get() + m_used;
        m_used += roomFor(tensor);
    }
    return {m_memory, place.values, rows, static_cast<int>(tensor.count / rows)};
}

std::size_t Checkpoint::dimensionsOf(const std::string& name) const {
    const Place& place = m_places.at(name);
    return m_files[place.file].at(place.storedName).shape.size();
}

void Checkpoint::read(const Job& job) {
    struct Piece {
        const Place* place;
        std::uint64_t first;
        std::span<float> values;
    };
    constexpr std::uint64_t pieceSize = 1 << 18;
    std::vector<Piece> pieces;
    for (const auto& [name, place] : m_places) {
        const std::uint64_t count =
            place.values != nullptr ? m_files[place.file].at(place.storedName).count : 0;
        for (std::uint64_t first = 0; first < count; first += pieceSize) {
            pieces.push_back({&place, first, {place.values + first, std::min(pieceSize, count - first)}});
        }
    }
    // Each thread fills a stretch of its own, so that two seldom wait for the same new page.
    std::ranges::sort(pieces, {}, [](const Piece& piece) { return piece.values.data(); });
    constexpr std::ptrdiff_t round = 64;
    for (std::ptrdiff_t start = 0; start < std::ssize(pieces); start += round) {
        job.report(static_cast<float>(start) / static_cast<float>(pieces.size()));
        const std::ptrdiff_t end = std::min(start + round, std::ssize(pieces));
        std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic, 8) if (m_used > pieceSize)
        for (std::ptrdiff_t index = start; index < end; ++index) {
            const Piece& piece = pieces[index];
            try {
                m_files[piece.place->file].readFloats(piece.place->storedName, piece.first, piece.values);
            } catch (...) {
#pragma omp critical
                failure = std::current_exception();
            }
        }
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace miradas
