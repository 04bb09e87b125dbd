#pragma once

#include "core/base/job.h"
#include "core/base/memory.h"
#include "core/model/files/tensor_source.h"

#include <deque>
#include <mutex>

namespace miradas {

/// The weights in a folder, in one file or in shards. Taking only checks and reserves, so that every mistake
/// is found before `read` spends time on the numbers. Tables and weights keep the precision of the file.
/// Fails with a `ModelProblem`.
class Checkpoint : public TensorSource {
public:
    /// Tensors are found with or without `prefix`, and under the old names `gamma` and `beta`.
    Checkpoint(const std::filesystem::path& folder, std::string_view prefix);
    Checkpoint(std::string folderName, std::vector<SafetensorsFile> files, std::string_view prefix);

    bool has(const std::string& name) const override { return m_places.contains(name); }
    std::size_t dimensionsOf(const std::string& name) const override;
    bool areCopies(const std::string& first, const std::string& second) const override;
    SharedMatrix take(const std::string& name, const TensorShape& shape, const Outputs& columns) override;
    SharedMatrix takeNow(const std::string& name, const TensorShape& shape, const Outputs& columns) override;
    Weights takeTable(const std::string& name, const TensorShape& shape) override;
    Weights takeWeight(const std::string& name, const TensorShape& shape, Layout stored,
                       const Outputs& outputs) override;

    /// Fills in what was taken, with or without the tables.
    void read(const Job& job, bool withTables = true);

    /// Fills in those rows of every table or, without any, all that is left. Threads may share it.
    void readTables(std::span<const int> rows);

private:
    enum class Form { Widened, Table, Panels };

    struct Place {
        std::size_t file;
        std::string storedName;
    };

    /// A tensor, seen as a matrix as it is stored, and the parts of it that were taken in one form.
    struct Load {
        const Place* place;
        Form form;
        Layout stored;
        std::int64_t rows;
        std::int64_t columns;
        std::vector<std::pair<Outputs, Weights>> parts;
    };

    /// Some rows of a load.
    struct Piece {
        const Load* load;
        int first;
        int count;
    };

    void readPieces(const Job& job, const std::function<bool(const Piece&)>& wanted);
    const TensorInfo& tensorAt(const Place& place) const { return m_files[place.file].at(place.storedName); }
    Weights reserve(const std::string& name, const TensorShape& shape, Form form, Layout stored,
                    const Outputs& outputs);
    void readRows(const Load& load, int first, int count) const;

    std::string m_folder;
    std::vector<SafetensorsFile> m_files;
    std::map<std::string, Place> m_places;
    std::deque<Load> m_loads;
    Arena m_arena;
    std::mutex m_reading;
    std::vector<Piece> m_unread;
};

} // namespace miradas
