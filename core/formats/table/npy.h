#pragma once

#include "core/formats/table/table.h"

#include <cstdint>

namespace miradas {

bool isNpy(std::string_view bytes);

/// A NumPy file of any shape, whose bytes must outlive it.
class NpyArray {
public:
    explicit NpyArray(std::string_view bytes);

    const std::vector<std::int64_t>& shape() const { return m_shape; }
    /// How many elements apart the neighbours along each axis are stored.
    std::vector<std::int64_t> strides() const { return stridesOf(m_shape, m_byColumns); }
    bool holdsFloats() const { return m_kind == 'f'; }
    /// Fails unless the file has exactly the elements that its shape calls for.
    void requireWhole() const;
    double element(std::int64_t stored) const;

    static std::vector<std::int64_t> stridesOf(const std::vector<std::int64_t>& shape,
                                               bool byColumns = false);

private:
    std::vector<std::int64_t> m_shape;
    std::string_view m_elements;
    std::size_t m_size = 0;
    char m_kind = 'f';
    bool m_bigEndian = false;
    bool m_byColumns = false;
};

/// Reads a NumPy file of floats, integers or booleans. Leading dimensions of 1 are dropped, and a vector is
/// one row.
SharedMatrix readNpy(std::string_view bytes, TableContent content);

} // namespace miradas
