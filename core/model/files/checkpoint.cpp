#include "core/model/files/checkpoint.h"

#include "core/model/files/model_config.h"
#include "core/model/memory.h"
#include "core/model/model_problem.h"

#include <algorithm>
#include <limits>
#include <set>

namespace miradas {
namespace {

constexpr int cacheLine = 16; // Numbers.
/// Rows a multiple of this far apart evict each other from the cache, which slows a product by a fifth.
constexpr int clashingStride = 512;

/// The numbers that a tensor may take up, with any gaps between rows, so that the next starts a cache line.
std::uint64_t roomFor(const TensorInfo& tensor) {
    return (tensor.count / cacheLine + tensor.count / clashingStride + 1) * cacheLine;
}

/// In tiles that fit vector registers, which is several times as fast as Eigen's assignment.
void copyTransposed(const Matrix& source, MatrixSpan target) {
    const Eigen::Index rows = source.rows() / 4 * 4;
    const Eigen::Index columns = source.cols() / 4 * 4;
    for (Eigen::Index column = 0; column < columns; column += 4) {
        for (Eigen::Index row = 0; row < rows; row += 4) {
            Eigen::Matrix<float, 4, 4, Eigen::RowMajor> tile = source.block<4, 4>(row, column);
            tile.transposeInPlace();
            target.block<4, 4>(column, row) = tile;
        }
    }
    target.rightCols(source.rows() - rows) = source.bottomRows(source.rows() - rows).transpose();
    target.bottomRows(source.cols() - columns) = source.rightCols(source.cols() - columns).transpose();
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
    : Checkpoint(pathText(folder), openWeightFiles(folder), prefix) {}

Checkpoint::Checkpoint(std::string folderName, std::vector<SafetensorsFile> files, std::string_view prefix)
    : m_folder(std::move(folderName)), m_files(std::move(files)) {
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

SharedMatrix Checkpoint::take(const std::string& name, const TensorShape& shape, int rows) {
    if (!has(name)) {
        fail(ModelProblem::MissingTensor, m_folder, name);
    }
    Place& place = m_places.at(name);
    const TensorInfo& tensor = tensorAt(place);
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

SharedMatrix Checkpoint::takeWeight(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                                    Layout stored) {
    const bool plain = stored == Layout::Plain;
    const float* values = take(name, {plain ? inputs : outputs, plain ? outputs : inputs}, inputs).row(0);
    const std::int64_t stride = outputs + (outputs % clashingStride == 0 ? cacheLine : 0);
    Place& place = m_places.at(name);
    place.stored = stored;
    place.stride = plain && stride == outputs ? 0 : stride;
    return SharedMatrix(m_memory, values, inputs, stride).slice(0, outputs);
}

std::size_t Checkpoint::dimensionsOf(const std::string& name) const {
    return tensorAt(m_places.at(name)).shape.size();
}

std::vector<Checkpoint::Piece> Checkpoint::pieces() const {
    constexpr std::uint64_t usualSize = 1 << 17;
    std::vector<Piece> all;
    for (const auto& [name, place] : m_places) {
        if (place.values == nullptr) {
            continue;
        }
        const TensorInfo& tensor = tensorAt(place);
        const std::uint64_t unit = place.stride != 0 ? cacheLine * tensor.shape.back() : 1;
        const std::uint64_t size = std::max(unit, usualSize / unit * unit);
        for (std::uint64_t first = 0; first < tensor.count; first += size) {
            all.push_back({&place, first, std::min(size, tensor.count - first)});
        }
    }
    std::ranges::sort(all, {}, [](const Piece& piece) { return piece.place->values + piece.first; });
    return all;
}

void Checkpoint::readPiece(const Piece& piece) const {
    const Place& place = *piece.place;
    const SafetensorsFile& file = m_files[place.file];
    if (place.stride == 0) {
        file.readFloats(place.storedName, piece.first, {place.values + piece.first, piece.count});
        return;
    }
    const TensorShape& shape = tensorAt(place).shape;
    Matrix rows(piece.count / shape[1], shape[1]);
    file.readFloats(place.storedName, piece.first, {rows.data(), piece.count});
    const Eigen::Index firstRow = piece.first / shape[1];
    const bool plain = place.stored == Layout::Plain;
    Eigen::Map<Matrix> target(place.values, shape[plain ? 0 : 1], place.stride);
    if (plain) {
        target.block(firstRow, 0, rows.rows(), rows.cols()) = rows;
    } else {
        copyTransposed(rows, target.middleCols(firstRow, rows.rows()));
    }
}

void Checkpoint::read(const Job& job) {
    const std::vector<Piece> all = pieces();
    constexpr std::ptrdiff_t round = 256;
    for (std::ptrdiff_t start = 0; start < std::ssize(all); start += round) {
        job.report(static_cast<float>(start) / static_cast<float>(all.size()));
        const std::ptrdiff_t end = std::min(start + round, std::ssize(all));
        std::exception_ptr failure;
        // Each thread fills a stretch of its own, so that two seldom wait for the same new page.
#pragma omp parallel for schedule(static) if (m_used > (1 << 20))
        for (std::ptrdiff_t index = start; index < end; ++index) {
            try {
                readPiece(all[index]);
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
