#include "core/formats/table/npy.h"

#include "core/base/error.h"
#include "core/formats/table/cell.h"
#include "core/formats/table/grid.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdint>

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

struct NpyType {
    bool bigEndian;
    char kind;
    std::size_t size;

    double valueOf(std::string_view bytes) const {
        const std::uint64_t bits = unsignedFrom(bytes, bigEndian);
        if (kind == 'i') {
            const std::size_t spare = 64 - 8 * size;
            return static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare);
        }
        if (kind != 'f') {
            return static_cast<double>(bits);
        }
        if (size == 2) {
            return static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(static_cast<std::uint16_t>(bits)));
        }
        return size == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                         : std::bit_cast<double>(bits);
    }
};

NpyType npyTypeIn(std::string_view header) {
    const std::string_view value = headerValue(header, "descr");
    const std::string_view name = value.substr(1, value.find(value[0], 1) - 1);
    for (const std::string_view known :
         {"f2", "f4", "f8", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "b1"}) {
        if (name.find_first_of("<>|") == 0 && name.substr(1) == known) {
            return {name[0] == '>', known[0], static_cast<std::size_t>(known[1] - '0')};
        }
    }
    fail(TableProblem::UnsupportedType, excerptOf(value[0] == '[' ? "structured" : name));
}

/// Rows and columns.
std::pair<std::size_t, std::size_t> npyShapeIn(std::string_view header) {
    std::string_view text = headerValue(header, "shape");
    if (takeBytes(text, 1) != "(") {
        fail(TableProblem::DamagedArray);
    }
    std::pair<std::size_t, std::size_t> shape{1, 1};
    while (!text.starts_with(')')) {
        std::size_t length = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), length);
        if (error != std::errc()) {
            fail(TableProblem::DamagedArray);
        }
        if (shape.first != 1) {
            fail(TableProblem::TooManyDimensions);
        }
        shape = {shape.second, length};
        takeBytes(text, text.find_first_not_of(", ", end - text.data()));
    }
    return shape;
}

} // namespace

bool isNpy(std::string_view bytes) {
    return bytes.starts_with(npyMagic);
}

SharedMatrix readNpy(std::string_view bytes, TableContent content) {
    takeBytes(bytes, npyMagic.size());
    const char version = takeBytes(bytes, 2)[0];
    const std::string_view header =
        takeBytes(bytes, unsignedFrom(takeBytes(bytes, version == 1 ? 2 : 4), false));
    const auto isPrintable = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
    if (version < 1 || version > 3 || header.size() > longestNpyHeader ||
        !std::ranges::all_of(header, isPrintable)) {
        fail(TableProblem::DamagedArray);
    }
    const NpyType type = npyTypeIn(header);
    const bool byColumns = headerValue(header, "fortran_order").starts_with("True");
    const auto [rows, columns] = npyShapeIn(header);
    checkTableShape(rows, columns);
    if (bytes.size() != rows * columns * type.size) {
        fail(TableProblem::DamagedArray);
    }
    Matrix values(rows, columns);
    for (int row = 0; row < values.rows(); ++row) {
        for (int column = 0; column < values.cols(); ++column) {
            const std::size_t index = byColumns ? column * rows + row : row * columns + column;
            const double value = type.valueOf(bytes.substr(index * type.size, type.size));
            values(row, column) = checkedValue(value, content, row + 1, column + 1);
        }
    }
    return SharedMatrix(std::move(values));
}

} // namespace miradas
