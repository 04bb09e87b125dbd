#include "core/model/files/safetensors_writer.h"

#include <nlohmann/json.hpp>

#include <numeric>
#include <stdexcept>

namespace miradas {

SafetensorsWriter::SafetensorsWriter(std::vector<PlannedTensor> plan,
                                     const std::map<std::string, std::string>& metadata, Sink sink)
    : m_plan(std::move(plan)), m_sink(std::move(sink)) {
    nlohmann::json header = nlohmann::json::object();
    if (!metadata.empty()) {
        header["__metadata__"] = metadata;
    }
    for (const PlannedTensor& tensor : m_plan) {
        if (header.contains(tensor.name)) {
            throw std::logic_error("Two tensors are named " + tensor.name);
        }
        const bool floats = tensor.type == PlannedTensor::Type::F32;
        const std::uint64_t start = m_ends.empty() ? 0 : m_ends.back();
        m_ends.push_back(start + std::accumulate(tensor.shape.begin(), tensor.shape.end(),
                                                 std::int64_t{floats ? 4 : 8}, std::multiplies()));
        header[tensor.name] = {{"dtype", floats ? "F32" : "I64"},
                               {"shape", tensor.shape},
                               {"data_offsets", {start, m_ends.back()}}};
    }
    std::string text = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    text.append((8 - text.size() % 8) % 8, ' '); // So that the data is aligned.
    const std::uint64_t size = text.size();
    m_sink({reinterpret_cast<const char*>(&size), sizeof size});
    m_sink(text);
    skipFinished();
}

void SafetensorsWriter::append(std::span<const float> values) {
    write(std::as_bytes(values), PlannedTensor::Type::F32);
}

void SafetensorsWriter::append(const MatrixView& values) {
    if (values.outerStride() == values.cols()) {
        append(std::span(values.data(), values.size()));
        return;
    }
    for (Eigen::Index row = 0; row < values.rows(); ++row) {
        append(std::span(values.row(row).data(), values.cols()));
    }
}

void SafetensorsWriter::append(std::span<const std::int64_t> values) {
    write(std::as_bytes(values), PlannedTensor::Type::I64);
}

void SafetensorsWriter::write(std::span<const std::byte> bytes, PlannedTensor::Type type) {
    if (bytes.empty()) {
        return;
    }
    if (complete() || m_plan[m_current].type != type || m_written + bytes.size() > m_ends[m_current]) {
        throw std::logic_error("The numbers do not fit the planned tensor");
    }
    m_sink({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    m_written += bytes.size();
    skipFinished();
}

void SafetensorsWriter::skipFinished() {
    while (!complete() && m_ends[m_current] == m_written) {
        ++m_current;
    }
}

} // namespace miradas
