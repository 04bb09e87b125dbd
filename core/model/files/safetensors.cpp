#include "core/model/files/safetensors.h"

#include "core/base/memory.h"
#include "core/model/files/model_config.h"
#include "core/model/model_problem.h"
#include "core/tensor/row_kernels.h"
#include "core/text/json_file.h"

#include <algorithm>
#include <bit>
#include <fstream>

namespace miradas {
namespace {

static_assert(std::endian::native == std::endian::little, "The format's numbers are copied as they are.");

/// 0 for a type that the format does not have.
std::uint64_t bitsOfType(const std::string& type) {
    static const std::map<std::string, int> bits{{"BOOL", 8}, {"U8", 8},   {"I8", 8},   {"U16", 16},
                                                 {"I16", 16}, {"U32", 32}, {"I32", 32}, {"U64", 64},
                                                 {"I64", 64}, {"F16", 16}, {"F32", 32}, {"BF16", 16},
                                                 {"F64", 64}, {"C64", 64}, {"F4", 4}};
    if (type.starts_with("F8_") || type.starts_with("F6_")) {
        return type[1] - '0';
    }
    return bits.contains(type) ? bits.at(type) : 0;
}

/// A header's entry, if its size agrees with its type and shape. `offset` still counts from the data.
std::optional<TensorInfo> tensorOfEntry(const nlohmann::json& entry) {
    constexpr std::uint64_t largest = 1ULL << 52U;
    const auto isSizeList = [&](const char* key) {
        return entry.contains(key) && entry[key].is_array() &&
               std::ranges::all_of(entry[key], [&](const nlohmann::json& size) {
                   return size.is_number_unsigned() && size.get<std::uint64_t>() <= largest;
               });
    };
    if (!isSizeList("shape") || !isSizeList("data_offsets") || entry["data_offsets"].size() != 2 ||
        !entry.contains("dtype") || !entry["dtype"].is_string()) {
        return std::nullopt;
    }
    TensorInfo tensor{entry["dtype"], entry["shape"], 1, entry["data_offsets"][0]};
    for (const std::uint64_t size : tensor.shape) {
        if (size != 0 && tensor.count > largest / size) {
            return std::nullopt;
        }
        tensor.count *= size;
    }
    const std::uint64_t end = entry["data_offsets"][1];
    const std::uint64_t bits = bitsOfType(tensor.type);
    const bool agrees = bits != 0 && end >= tensor.offset && (end - tensor.offset) * 8 == tensor.count * bits;
    return agrees ? std::optional(std::move(tensor)) : std::nullopt;
}

} // namespace

SafetensorsFile::SafetensorsFile(std::filesystem::path path) : m_path(std::move(path)) {
    std::error_code error;
    const std::uint64_t fileSize = std::filesystem::file_size(m_path, error);
    if (error) {
        fail(error == std::errc::no_such_file_or_directory ? ModelProblem::MissingFile
                                                           : ModelProblem::UnreadableFile,
             pathText(m_path));
    }
    readHeader(fileSize);
}

SafetensorsFile::SafetensorsFile(std::filesystem::path name, std::string_view contents)
    : m_path(std::move(name)), m_contents(contents) {
    readHeader(contents.size());
}

void SafetensorsFile::readHeader(std::uint64_t fileSize) {
    const std::string name = pathText(m_path);
    std::uint64_t headerSize = 0;
    readBytes(0, std::as_writable_bytes(std::span(&headerSize, 1)));
    if (headerSize > maxModelJsonBytes) {
        fail(ModelProblem::NotSafetensors, name);
    }
    std::string text(headerSize, ' ');
    readBytes(sizeof headerSize, std::as_writable_bytes(std::span(text)));
    const std::optional<nlohmann::json> header = parseBoundedJson(text);
    if (!header || !header->is_object()) {
        fail(ModelProblem::NotSafetensors, name);
    }

    const std::uint64_t dataStart = sizeof headerSize + headerSize;
    std::vector<std::tuple<std::uint64_t, std::uint64_t, std::string>> ranges;
    for (const auto& [key, entry] : header->items()) {
        if (key == "__metadata__" && (entry.is_null() || entry.is_object()) &&
            std::ranges::all_of(entry, &nlohmann::json::is_string)) {
            m_metadata = entry.is_null() ? m_metadata : entry.get<decltype(m_metadata)>();
        } else if (std::optional<TensorInfo> tensor = tensorOfEntry(entry)) {
            tensor->offset += dataStart;
            ranges.emplace_back(tensor->offset, tensor->count * bitsOfType(tensor->type) / 8, key);
            m_tensors.emplace(key, std::move(*tensor));
        } else {
            fail(ModelProblem::Inconsistent, name, key);
        }
    }
    // The tensors must cover the data exactly, which also catches a name that was given twice.
    std::ranges::sort(ranges);
    std::uint64_t end = dataStart;
    for (const auto& [offset, bytes, key] : ranges) {
        if (offset != end) {
            fail(ModelProblem::Inconsistent, name, key);
        }
        end += bytes;
    }
    if (end > fileSize) {
        fail(ModelProblem::Truncated, name);
    }
    if (end < fileSize) {
        fail(ModelProblem::Inconsistent, name, "data_offsets");
    }
}

const TensorInfo& SafetensorsFile::at(const std::string& name) const {
    const auto entry = m_tensors.find(name);
    if (entry == m_tensors.end()) {
        fail(ModelProblem::MissingTensor, pathText(m_path), name);
    }
    return entry->second;
}

void SafetensorsFile::readFloats(const std::string& name, std::uint64_t first,
                                 std::span<float> values) const {
    const std::optional<Precision> precision = at(name).precision();
    if (precision == Precision::F32) {
        readStored(name, first, std::as_writable_bytes(values));
        return;
    }
    std::vector<std::byte> halves(2 * values.size());
    readStored(name, first, halves);
    rowKernels().widen(values.data(), halves.data(), *precision, static_cast<int>(values.size()));
}

void SafetensorsFile::readStored(const std::string& name, std::uint64_t first,
                                 std::span<std::byte> bytes) const {
    const TensorInfo& tensor = at(name);
    if (!tensor.precision()) {
        fail(ModelProblem::UnsupportedType, name, tensor.type);
    }
    const int size = bytesOf(*tensor.precision());
    if (first > tensor.count || bytes.size() / size > tensor.count - first) {
        fail(ModelProblem::Inconsistent, pathText(m_path), name);
    }
    readBytes(tensor.offset + size * first, bytes);
}

std::vector<std::int64_t> SafetensorsFile::readIntegers(const std::string& name) const {
    const TensorInfo& tensor = at(name);
    if (tensor.type != "I64") {
        fail(ModelProblem::UnsupportedType, name, tensor.type);
    }
    requireMemory(tensor.count * sizeof(std::int64_t));
    std::vector<std::int64_t> values(tensor.count);
    readBytes(tensor.offset, std::as_writable_bytes(std::span(values)));
    return values;
}

void SafetensorsFile::readBytes(std::uint64_t offset, std::span<std::byte> bytes) const {
    if (m_contents) {
        if (offset + bytes.size() > m_contents->size()) {
            fail(ModelProblem::Truncated, pathText(m_path));
        }
        m_contents->copy(reinterpret_cast<char*>(bytes.data()), bytes.size(), offset);
        return;
    }
    std::ifstream file(m_path, std::ios::binary);
    if (!file.seekg(offset).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        fail(file.eof() ? ModelProblem::Truncated : ModelProblem::UnreadableFile, pathText(m_path));
    }
}

std::string shapeText(const TensorShape& shape) {
    std::string text;
    for (const std::int64_t size : shape) {
        text += (text.empty() ? "" : " × ") + std::to_string(size);
    }
    return text.empty() ? "()" : text;
}

} // namespace miradas
