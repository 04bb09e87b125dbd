#pragma once

#include "core/model/files/safetensors.h"
#include "core/tensor/matrix.h"

#include <functional>
#include <string_view>

namespace miradas {

struct PlannedTensor {
    enum class Type { F32, I64 };

    std::string name;
    TensorShape shape;
    Type type = Type::F32;
};

/// Writes a safetensors file as a stream: the header at once, then the tensors' numbers in the planned order,
/// in pieces of any size. Straying from the plan throws `std::logic_error`.
class SafetensorsWriter {
public:
    using Sink = std::function<void(std::string_view bytes)>;

    SafetensorsWriter(std::vector<PlannedTensor> plan, const std::map<std::string, std::string>& metadata,
                      Sink sink);

    void append(std::span<const float> values);
    void append(const MatrixView& values);
    void append(std::span<const std::int64_t> values);
    /// Whether every planned number has been appended.
    bool complete() const { return m_current == m_plan.size(); }

private:
    void write(std::span<const std::byte> bytes, PlannedTensor::Type type);
    void skipFinished();

    std::vector<PlannedTensor> m_plan;
    std::vector<std::uint64_t> m_ends; ///< Of each tensor, in bytes from the start of the data.
    Sink m_sink;
    std::size_t m_current = 0;
    std::uint64_t m_written = 0;
};

} // namespace miradas
