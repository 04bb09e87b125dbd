#pragma once

#include "core/base/job.h"
#include "core/model/assemble.h"
#include "core/model/files/safetensors.h"
#include "core/tensor/matrix.h"

namespace miradas {

/// The weights in a folder, in one file or in shards. `take` only checks and reserves, so that every
/// mistake is found before `read` spends time on the numbers. Fails with a `ModelProblem`.
class Checkpoint : public TensorSource {
public:
    /// Tensors are found with or without `prefix`, and under the old names `gamma` and `beta`.
    Checkpoint(const std::filesystem::path& folder, std::string_view prefix);
    Checkpoint(std::string folderName, std::vector<SafetensorsFile> files, std::string_view prefix);

    bool has(const std::string& name) const override { return m_places.contains(name); }
    SharedMatrix take(const std::string& name, const TensorShape& shape, int rows) override;
    SharedMatrix takeWeight(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                            Layout stored) override;
    std::size_t dimensionsOf(const std::string& name) const override;
    /// Fills in what was taken.
    void read(const Job& job);

private:
    struct Place {
        std::size_t file;
        std::string storedName;
        float* values = nullptr; ///< Once taken.
        Layout stored = Layout::Plain;
        std::int64_t stride = 0; ///< Between rows in memory; 0 if the numbers lie as in the file.
    };

    /// Some of a tensor's numbers, which one thread reads at once. Whole rows, if they are to be moved.
    struct Piece {
        const Place* place;
        std::uint64_t first;
        std::uint64_t count;
    };

    const TensorInfo& tensorAt(const Place& place) const { return m_files[place.file].at(place.storedName); }
    std::vector<Piece> pieces() const;
    void readPiece(const Piece& piece) const;

    std::string m_folder;
    std::vector<SafetensorsFile> m_files;
    std::map<std::string, Place> m_places;
    std::shared_ptr<float> m_memory;
    std::uint64_t m_used = 0;
};

} // namespace miradas
