#include "core/formats/table/npy.h"

#include "core/base/error.h"
#include "core/formats/table/cell.h"
#include "core/formats/table/grid.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdint>
#include <numeric>
#include <utility>

// The format is that of numpy.lib.format: magic, version, header length, a Python dict, the elements.

namespace miradas {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";
constexpr std::size_t longestNpyHeader = 10'000; // NumPy's own limit.

/// Removes and returns the first `count` bytes.
std::string_view takeBytes(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) {
        fail(TableProblem::DamagedArray);
    }
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

std::uint64_t unsignedFrom(std::string_view bytes, bool bigEndian) {
    std::uint64_t bits = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        bits = bits << 8U | static_cast<unsigned char>(bytes[bigEndian ? index : bytes.size() - 1 - index]);
    }
    return bits;
}

/// The header from the value of `key` on.
std::string_view headerValue(std::string_view header, std::string_view key) {
    const std::size_t at = header.find_first_not_of(": ", header.find(':', header.find(key)));
    if (at == std::string_view::npos) {
        fail(TableProblem::DamagedArray);
    }
    return header.substr(at);
}

/// Such as `<f4`: byte order, kind and size.
std::string_view npyTypeIn(std::string_view header) {
    const std::string_view value = headerValue(header, "descr");
    const std::string_view name = value.substr(1, value.find(value[0], 1) - 1);
    for (const std::string_view known :
         {"f2", "f4", "f8", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "b1"}) {
        if (name.find_first_of("<>|") == 0 && name.substr(1) == known) {
            return name;
        }
    }
    fail(TableProblem::UnsupportedType, excerptOf(value[0] == '[' ? "structured" : name));
}

std::vector<std::int64_t> npyShapeIn(std::string_view header) {
    std::string_view text = headerValue(header, "shape");
    if (takeBytes(text, 1) != "(") {
        fail(TableProblem::DamagedArray);
    }
    std::vector<std::int64_t> shape;
    while (!text.starts_with(')')) {
        std::int64_t length = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), length);
        if (error != std::errc() || length < 0) {
            fail(TableProblem::DamagedArray);
        }
        shape.push_back(length);
        takeBytes(text, text.find_first_not_of(", ", end - text.data()));
    }
    return shape;
}

} // namespace

bool isNpy(std::string_view bytes) {
    return bytes.starts_with(npyMagic);
}

NpyArray::NpyArray(std::string_view bytes) {
    takeBytes(bytes, npyMagic.size());
    const char version = takeBytes(bytes, 2)[0];
    const std::string_view header =
        takeBytes(bytes, unsignedFrom(takeBytes(bytes, version == 1 ? 2 : 4), false));
    const auto isPrintable = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
    if (version < 1 || version > 3 || header.size() > longestNpyHeader ||
        !std::ranges::all_of(header, isPrintable)) {
        fail(TableProblem::DamagedArray);
    }
    const std::string_view type = npyTypeIn(header);
    m_bigEndian = type[0] == '>';
    m_kind = type[1];
    m_size = type[2] - '0';
    m_byColumns = headerValue(header, "fortran_order").starts_with("True");
    m_shape = npyShapeIn(header);
    m_elements = bytes;
}

void NpyArray::requireWhole() const {
    if (std::reduce(m_shape.begin(), m_shape.end(), static_cast<double>(m_size), std::multiplies<double>()) !=
        static_cast<double>(m_elements.size())) {
        fail(TableProblem::DamagedArray);
    }
}

double NpyArray::element(std::int64_t stored) const {
    const std::uint64_t bits = unsignedFrom(m_elements.substr(stored * m_size, m_size), m_bigEndian);
    if (m_kind == 'i') {
        const std::size_t spare = 64 - 8 * m_size;
        return static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare);
    }
    if (m_kind != 'f') {
        return static_cast<double>(bits);
    }
    if (m_size == 2) {
        return static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(static_cast<std::uint16_t>(bits)));
    }
    return m_size == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
}

std::vector<std::int64_t> NpyArray::stridesOf(const std::vector<std::int64_t>& shape, bool byColumns) {
    std::vector<std::int64_t> strides(shape.size());
    constexpr std::int64_t one = 1;
    if (byColumns) {
        std::exclusive_scan(shape.begin(), shape.end(), strides.begin(), one, std::multiplies());
    } else {
        std::exclusive_scan(shape.rbegin(), shape.rend(), strides.rbegin(), one, std::multiplies());
    }
    return strides;
}

SharedMatrix readNpy(std::string_view bytes, TableContent content) {
    const NpyArray array(bytes);
    std::int64_t rows = 1;
    std::int64_t columns = 1;
    for (const std::int64_t length : array.shape()) {
        if (rows != 1) {
            fail(TableProblem::TooManyDimensions);
        }
        rows = std::exchange(columns, length);
    }
    checkTableShape(rows, columns);
    array.requireWhole();
    const bool byColumns = !array.shape().empty() && array.strides().back() > 1;
    Matrix values(rows, columns);
    for (int row = 0; row < values.rows(); ++row) {
        for (int column = 0; column < values.cols(); ++column) {
            const double value = array.element(byColumns ? column * rows + row : row * columns + column);
            values(row, column) = checkedValue(value, content, row + 1, column + 1);
        }
    }
    return SharedMatrix(std::move(values));
}

} // namespace miradas
