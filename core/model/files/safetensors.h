#pragma once

#include "core/tensor/weights.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace miradas {

using TensorShape = std::vector<std::int64_t>;

struct TensorInfo {
    std::string type; ///< As the format spells it: `F32`, `BF16`, `I64`.
    TensorShape shape;
    std::uint64_t count = 0;  ///< Of numbers.
    std::uint64_t offset = 0; ///< In bytes, from the start of the file.

    /// If it can be read as floats.
    std::optional<Precision> precision() const {
        return type == "F32"    ? Precision::F32
               : type == "F16"  ? Precision::F16
               : type == "BF16" ? std::optional(Precision::BF16)
                                : std::nullopt;
    }
};

/// A safetensors file whose header has been read and checked. Numbers are read on request, from any thread,
/// and are copied, so that a file that changes meanwhile gives an error and no crash.
/// Everything here fails with a `ModelProblem`.
class SafetensorsFile {
public:
    explicit SafetensorsFile(std::filesystem::path path);
    /// From the contents of a file, which must outlive it.
    SafetensorsFile(std::filesystem::path name, std::string_view contents);

    const std::map<std::string, TensorInfo>& tensors() const { return m_tensors; }
    const std::map<std::string, std::string>& metadata() const { return m_metadata; }
    const TensorInfo& at(const std::string& name) const;

    /// Fills `values` with the tensor's numbers from `first` on.
    void readFloats(const std::string& name, std::uint64_t first, std::span<float> values) const;
    /// The same, as the file has them.
    void readStored(const std::string& name, std::uint64_t first, std::span<std::byte> bytes) const;
    /// All of an I64 tensor.
    std::vector<std::int64_t> readIntegers(const std::string& name) const;

private:
    void readHeader(std::uint64_t fileSize);
    void readBytes(std::uint64_t offset, std::span<std::byte> bytes) const;

    std::filesystem::path m_path;
    std::optional<std::string_view> m_contents;
    std::map<std::string, TensorInfo> m_tensors;
    std::map<std::string, std::string> m_metadata;
};

/// `12 × 768`.
std::string shapeText(const TensorShape& shape);

} // namespace miradas
