#include "core/model/files/checkpoint.h"

#include "core/base/parallel.h"
#include "core/model/files/model_config.h"
#include "core/model/model_problem.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <set>

namespace miradas {
namespace {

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
    for (std::size_t file = 0; file < m_files.size(); ++file) {
        for (const auto& [name, tensor] : m_files[file].tensors()) {
            if (!m_places.emplace(usualTensorName(name, prefix), Place{file, name}).second) {
                fail(ModelProblem::Inconsistent, m_folder, name);
            }
        }
    }
}

std::size_t Checkpoint::dimensionsOf(const std::string& name) const {
    return tensorAt(m_places.at(name)).shape.size();
}

bool Checkpoint::areCopies(const std::string& first, const std::string& second) const {
    constexpr std::int64_t pieceNumbers = 1 << 16;
    const TensorInfo& tensor = tensorAt(m_places.at(first));
    const TensorInfo& other = tensorAt(m_places.at(second));
    if (!tensor.precision() || tensor.type != other.type || tensor.shape != other.shape) {
        return false;
    }
    std::atomic<bool> same = true;
    parallelFor(static_cast<int>((tensor.count + pieceNumbers - 1) / pieceNumbers), [&](int piece) {
        const auto bytesIn = [&](const Place& place) {
            std::string bytes(std::min<std::int64_t>(pieceNumbers, tensor.count - piece * pieceNumbers) *
                                  bytesOf(*tensor.precision()),
                              0);
            m_files[place.file].readStored(place.storedName, piece * pieceNumbers,
                                           std::as_writable_bytes(std::span(bytes)));
            return bytes;
        };
        if (same && bytesIn(m_places.at(first)) != bytesIn(m_places.at(second))) {
            same = false;
        }
    });
    return same;
}

SharedMatrix Checkpoint::take(const std::string& name, const TensorShape& shape, const Outputs& columns) {
    return reserve(name, shape, Form::Widened, Layout::Plain, columns).widened();
}

SharedMatrix Checkpoint::takeNow(const std::string& name, const TensorShape& shape, const Outputs& columns) {
    SharedMatrix values = take(name, shape, columns);
    readRows(m_loads.back(), 0, values.rows());
    m_loads.pop_back();
    return values;
}

Weights Checkpoint::takeTable(const std::string& name, const TensorShape& shape) {
    return reserve(name, shape, Form::Table, Layout::Plain, {shape.back()});
}

Weights Checkpoint::takeWeight(const std::string& name, const TensorShape& shape, Layout stored,
                               const Outputs& outputs) {
    return reserve(name, shape, Form::Panels, stored, outputs);
}

Weights Checkpoint::reserve(const std::string& name, const TensorShape& shape, Form form, Layout stored,
                            const Outputs& outputs) {
    if (!has(name)) {
        fail(ModelProblem::MissingTensor, m_folder, name);
    }
    const Place& place = m_places.at(name);
    const TensorInfo& tensor = tensorAt(place);
    if (!tensor.precision()) {
        fail(ModelProblem::UnsupportedType, place.storedName, tensor.type);
    }
    const std::int64_t inputs = tensor.count / outputs.stored;
    if (tensor.shape != shape || std::max(inputs, outputs.stored) >= Storage::wholeRow) {
        fail(ModelProblem::WrongShape, place.storedName, shapeText(tensor.shape), shapeText(shape));
    }
    auto load = std::ranges::find_if(
        m_loads, [&](const Load& each) { return each.place == &place && each.form == form; });
    if (load == m_loads.end()) {
        const bool plain = stored == Layout::Plain;
        load = m_loads.insert(
            load, {&place, form, stored, plain ? inputs : outputs.stored, plain ? outputs.stored : inputs});
    } else if (form == Form::Table) {
        return load->parts.front().second;
    }
    const Precision precision = form == Form::Widened ? Precision::F32 : *tensor.precision();
    const int rows = static_cast<int>(inputs);
    const int columns = static_cast<int>(outputs.count);
    const std::shared_ptr<std::byte> memory =
        m_arena.take(form == Form::Panels ? Storage::panelBytes(precision, rows, columns)
                                          : inputs * columns * bytesOf(precision));
    return load->parts
        .emplace_back(outputs,
                      Weights(memory, form == Form::Panels
                                          ? Storage::inPanels(memory.get(), precision, rows, columns)
                                          : Storage{memory.get(), precision, rows, columns, columns}))
        .second;
}

void Checkpoint::readRows(const Load& load, int first, int count) const {
    const SafetensorsFile& file = m_files[load.place->file];
    const std::string& name = load.place->storedName;
    const Storage& firstPart = load.parts.front().second.storage();
    const std::size_t numbers = count * load.columns;
    if (load.form == Form::Table) {
        file.readStored(
            name, first * load.columns,
            {const_cast<std::byte*>(firstPart.at(first, 0)), numbers * bytesOf(firstPart.precision)});
        return;
    }
    Eigen::VectorXf buffer(numbers);
    load.form == Form::Widened ? file.readFloats(name, first * load.columns, {buffer.data(), numbers})
                               : file.readStored(name, first * load.columns,
                                                 {reinterpret_cast<std::byte*>(buffer.data()),
                                                  numbers * bytesOf(firstPart.precision)});
    const Weights stored(nullptr, {reinterpret_cast<std::byte*>(buffer.data()), firstPart.precision, count,
                                   static_cast<int>(load.columns), static_cast<int>(load.columns)});

    // As inputs × outputs, what was read is some rows or some columns.
    const bool plain = load.stored == Layout::Plain;
    const Weights block = plain ? stored : stored.transposed();
    const std::int64_t left = plain ? 0 : first;
    for (const auto& [outputs, target] : load.parts) {
        for (std::int64_t run = 0; run * outputs.run < outputs.count; ++run) {
            const std::int64_t start = outputs.first + run * outputs.period;
            const std::int64_t from = std::max(start, left);
            if (const std::int64_t to = std::min(start + outputs.run, left + block.columns()); from < to) {
                copyInto(block.block(0, from - left, block.rows(), to - from).storage(), target.storage(),
                         plain ? first : 0, run * outputs.run + from - start);
            }
        }
    }
}

void Checkpoint::read(const Job& job, bool withTables) {
    requireMemory(m_arena.taken());
    // A piece stays in the cache between being read and being laid out.
    constexpr std::int64_t pieceNumbers = 1 << 16;
    for (const Load& load : m_loads) {
        const std::int64_t unit = productPanelWidth();
        const std::int64_t rows = std::max(unit, pieceNumbers / load.columns / unit * unit);
        for (std::int64_t first = 0; first < load.rows; first += rows) {
            m_unread.push_back(
                {&load, static_cast<int>(first), static_cast<int>(std::min(rows, load.rows - first))});
        }
        for (const auto& part :
             load.form == Form::Panels ? std::span(load.parts) : std::span(load.parts).first(0)) {
            clearPadding(part.second.storage());
        }
    }
    readPieces(job, [&](const Piece& piece) { return withTables || piece.load->form != Form::Table; });
}

void Checkpoint::readTables(std::span<const int> rows) {
    readPieces({}, [&](const Piece& piece) {
        return rows.empty() || std::ranges::any_of(rows, [&](int row) {
                   return row >= piece.first && row < piece.first + piece.count;
               });
    });
}

void Checkpoint::readPieces(const Job& job, const std::function<bool(const Piece&)>& wanted) {
    // Each thread takes a run of pieces, so that two seldom wait for the same new page.
    constexpr int piecesInRun = 16;
    constexpr int runsInRound = 32;
    const std::scoped_lock lock(m_reading);
    const std::span<const Piece> pieces(std::ranges::stable_partition(m_unread, std::not_fn(wanted)));
    const int runs = static_cast<int>(pieces.size() + piecesInRun - 1) / piecesInRun;
    for (int start = 0; start < runs; start += runsInRound) {
        job.report(static_cast<float>(start) / static_cast<float>(runs));
        parallelFor(std::min(runsInRound, runs - start), [&](int run) {
            const std::size_t first = (start + run) * piecesInRun;
            for (const auto& [load, row, count] :
                 pieces.subspan(first, std::min<std::size_t>(piecesInRun, pieces.size() - first))) {
                readRows(*load, row, count);
            }
        });
    }
    m_unread.resize(m_unread.size() - pieces.size());
}

} // namespace miradas
