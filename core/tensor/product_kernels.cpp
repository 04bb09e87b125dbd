// A product is made of tiles of the result, each a few rows by one panel, whose sums stay in registers. The
// tile's rows of the left operand come from the first cache, and the panels from the second.
#include "core/tensor/product_kernels.h"

#include <memory>
#include <utility>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/tensor/product_kernels.cpp"
#include <hwy/foreach_target.h>

// It must follow Highway's loop over the instruction sets.
#include "core/tensor/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace miradas::HWY_NAMESPACE {
namespace {

constexpr int panelWidth = 2 * lanes;
constexpr int tallestTile = lanes >= 16 ? 8 : 6; ///< Its sums and operands take all of 16 registers.
constexpr int deepestTile = 1024;
constexpr int cacheLine = 64;

struct Tile {
    const float* left;
    std::ptrdiff_t leftRowStep;
    std::ptrdiff_t leftColumnStep;
    const std::byte* panel;
    std::ptrdiff_t panelRowBytes;
    int depth;
    const float* addend;
    std::ptrdiff_t addendStep;
    float* result;
    std::ptrdiff_t resultStep;
    int width;
    /// Weights that a later tile will read. They are fetched meanwhile, so many bytes on for every two rows.
    const std::byte* upcoming;
    std::ptrdiff_t upcomingBytes;
};

/// A panel's row, as its two halves. In bfloat16 they are its even and its odd columns, which widen in half
/// the steps.
template <Precision precision>
HWY_INLINE void loadRow(const std::byte* row, Vector& first, Vector& second) {
    if constexpr (precision == Precision::BF16) {
        constexpr hn::RebindToUnsigned<Floats> words;
        const auto pairs = hn::LoadU(words, reinterpret_cast<const std::uint32_t*>(row));
        first = hn::BitCast(floats, hn::ShiftLeft<16>(pairs));
        second = hn::BitCast(floats, hn::And(pairs, hn::Set(words, 0xFFFF0000U)));
    } else {
        first = loadWidened<precision>(row);
        second = loadWidened<precision>(row + lanes * bytesOf(precision));
    }
}

template <Precision precision, int height>
HWY_INLINE void addRow(const float* left, std::ptrdiff_t leftRowStep, const std::byte* row,
                       Vector (&sums)[height][2]) {
    Vector first;
    Vector second;
    loadRow<precision>(row, first, second);
    HWY_UNROLL(8)
    for (int i = 0; i < height; ++i) {
        const Vector factor = all(left[i * leftRowStep]);
        sums[i][0] = hn::MulAdd(factor, first, sums[i][0]);
        sums[i][1] = hn::MulAdd(factor, second, sums[i][1]);
    }
}

template <Precision precision, int height>
HWY_NOINLINE void multiplyTile(const Tile& tile) {
    Vector sums[height][2];
    Vector oddSums[height]
                  [2]; // A low tile has too few sums to keep the processor busy, so it keeps two sets.
    constexpr bool low = height <= 2;
    HWY_UNROLL(8)
    for (int i = 0; i < height; ++i) {
        sums[i][0] = sums[i][1] = oddSums[i][0] = oddSums[i][1] = all(0);
        __builtin_prefetch(tile.result + i * tile.resultStep + panelWidth - 1, 1);
    }
    const float* left = tile.left;
    const std::byte* row = tile.panel;
    const std::byte* upcoming = tile.upcoming;
    for (int pairs = tile.depth / 2; pairs > 0; --pairs) {
        __builtin_prefetch(upcoming, 0, 2);
        if constexpr (panelWidth * bytesOf(precision) > cacheLine) {
            __builtin_prefetch(upcoming + cacheLine, 0, 2);
        }
        addRow<precision>(left, tile.leftRowStep, row, sums);
        addRow<precision>(left + tile.leftColumnStep, tile.leftRowStep, row + tile.panelRowBytes,
                          low ? oddSums : sums);
        left += 2 * tile.leftColumnStep;
        row += 2 * tile.panelRowBytes;
        upcoming += tile.upcomingBytes;
    }
    if (tile.depth % 2 == 1) {
        addRow<precision>(left, tile.leftRowStep, row, sums);
    }
    const float* addend = tile.addend;
    float* result = tile.result;
    const int width = tile.width;
    HWY_UNROLL(8)
    for (int i = 0; i < height; ++i) {
        const auto sumOf = [&](int half)
                               HWY_ATTR { return low ? sums[i][half] + oddSums[i][half] : sums[i][half]; };
        float ordered[panelWidth];
        if constexpr (precision == Precision::BF16) {
            hn::StoreInterleaved2(sumOf(0), sumOf(1), floats, ordered);
        }
        HWY_UNROLL(2)
        for (int half = 0; half < 2; ++half) {
            Vector sum =
                precision == Precision::BF16 ? hn::LoadU(floats, ordered + half * lanes) : sumOf(half);
            if (addend != nullptr) {
                sum += loadFirst(addend + i * tile.addendStep + half * lanes, width - half * lanes);
            }
            storeFirst(sum, result + i * tile.resultStep + half * lanes, width - half * lanes);
        }
    }
}

template <Precision precision, int... lower>
auto tileOfHeight(int height, std::integer_sequence<int, lower...> /*heights*/) {
    static constexpr std::array kernels{multiplyTile<precision, lower + 1>...};
    return kernels[height - 1];
}

/// Some rows of one panel, as float32 and with zeros past the last column.
template <Precision precision>
void widenPanel(const Storage& right, int firstRow, int depth, int column, float* panel) {
    const int width = std::min(panelWidth, right.columns - column);
    const std::byte* row = right.at(firstRow, column);
    if (right.panelWidth == 1 && precision == Precision::F32) {
        const Storage target = {
            reinterpret_cast<const std::byte*>(panel), precision, depth, width, panelWidth, panelWidth};
        clearPadding(target);
        copyInto({row, precision, depth, width, 1, 1, right.panelStep}, target, 0, 0);
    } else if (right.panelWidth == 1) {
        const Weights turned = Weights(nullptr, right).block(firstRow, column, depth, width).packed();
        widenPanel<precision>(turned.storage(), 0, depth, 0, panel);
    } else {
        for (int k = 0; k < depth; ++k, row += right.rowStep * bytesOf(precision)) {
            hn::StoreU(loadFirst<precision>(row, width), floats, panel + k * panelWidth);
            hn::StoreU(loadFirst<precision>(row + lanes * bytesOf(precision), width - lanes), floats,
                       panel + k * panelWidth + lanes);
        }
    }
}

float* scratchFor(std::size_t count) {
    thread_local std::vector<float> scratch;
    scratch.resize(std::max(scratch.size(), count + cacheLine));
    void* start = scratch.data();
    std::size_t room = scratch.size() * sizeof(float);
    return static_cast<float*>(std::align(cacheLine, count * sizeof(float), start, room));
}

/// Some panels, from one row of the right operand to another.
struct Slab {
    int firstPanel;
    int panels;
    int firstRow;
    int depth;
};

/// Every tile of a slab's columns. `next` is the slab after it, which may have no panels.
template <Precision precision>
void multiplySlab(const ProductTask& task, const Slab& slab, const Slab& next) {
    const Storage& right = task.right;
    const int tiles = (task.rows + tallestTile - 1) / tallestTile;
    const bool inPanels = right.panelWidth == panelWidth;
    const bool whole = right.panelWidth > 1 && (slab.firstPanel + slab.panels) * panelWidth <= right.columns;
    // Numbers that many tiles read are first laid out for them; the others are read where they lie.
    const bool direct = inPanels ? precision == Precision::F32 || tiles <= 4 : whole && tiles <= 2;
    float* copy = direct ? nullptr : scratchFor(slab.panels * slab.depth * panelWidth);
    for (int panel = 0; !direct && panel < slab.panels; ++panel) {
        widenPanel<precision>(right, slab.firstRow, slab.depth, (slab.firstPanel + panel) * panelWidth,
                              copy + panel * slab.depth * panelWidth);
    }
    const std::byte* panels = direct ? right.at(slab.firstRow, slab.firstPanel * panelWidth)
                                     : reinterpret_cast<const std::byte*>(copy);
    const std::ptrdiff_t storedBytes = bytesOf(precision) * (inPanels ? right.panelStep : panelWidth);
    const std::ptrdiff_t panelBytes = direct ? storedBytes : sizeof(float) * slab.depth * panelWidth;
    // The tiles share out the fetching of the next slab, so many to each of its panels.
    const int fetchers = inPanels && next.panels > 0 && tiles > 1 ? tiles * slab.panels / next.panels : 0;
    constexpr int rowBytes = panelWidth * bytesOf(precision);
    const std::byte* later = fetchers > 0 ? right.at(next.firstRow, next.firstPanel * panelWidth) : nullptr;
    const float* addend = slab.firstRow > 0 ? task.result : task.addend;
    Tile tile{.leftRowStep = task.leftRowStep,
              .leftColumnStep = task.leftColumnStep,
              .panelRowBytes =
                  direct ? right.rowStep * bytesOf(precision) : panelWidth * bytesOf(Precision::F32),
              .depth = slab.depth,
              .addendStep = slab.firstRow > 0 ? task.resultStep : task.addendStep,
              .resultStep = task.resultStep};
    for (int index = 0, top = 0; index < tiles; ++index) {
        const int height = (task.rows - top) / (tiles - index);
        constexpr auto heights = std::make_integer_sequence<int, tallestTile>();
        const auto kernel =
            direct ? tileOfHeight<precision>(height, heights) : tileOfHeight<Precision::F32>(height, heights);
        tile.left = task.left + top * task.leftRowStep + slab.firstRow * task.leftColumnStep;
        for (int panel = 0; panel < slab.panels; ++panel) {
            const int column = (slab.firstPanel + panel) * panelWidth;
            const int turn = index * slab.panels + panel;
            const bool fetches = turn < fetchers * next.panels;
            tile.panel = panels + panel * panelBytes;
            tile.addend = addend != nullptr ? addend + top * tile.addendStep + column : nullptr;
            tile.result = task.result + top * task.resultStep + column;
            tile.width = right.columns - column;
            tile.upcoming = fetches ? later + turn / fetchers * storedBytes +
                                          turn % fetchers * (next.depth * rowBytes / fetchers)
                                    : tile.panel;
            tile.upcomingBytes = fetches ? (2 * rowBytes + fetchers - 1) / fetchers : 0;
            kernel(tile);
        }
        top += height;
    }
}

/// One row times a column-major matrix, such as a table of tokens: each column is read once, in its order.
template <Precision precision>
void multiplyByColumns(const ProductTask& task, int first, int end) {
    constexpr int together = 4;
    const Storage& right = task.right;
    for (int column = first; column < end; column += together) {
        Vector sums[together];
        const std::byte* columns[together];
        for (int j = 0; j < together; ++j) {
            sums[j] = all(0);
            columns[j] = right.at(0, std::min(column + j, end - 1));
        }
        for (int k = 0; k < right.rows; k += lanes) {
            const Vector factors = loadFirst(task.left + k, right.rows - k);
            HWY_UNROLL(4)
            for (int j = 0; j < together; ++j) {
                sums[j] = hn::MulAdd(
                    factors, loadFirst<precision>(columns[j] + k * bytesOf(precision), right.rows - k),
                    sums[j]);
            }
        }
        for (int j = 0; j < std::min(together, end - column); ++j) {
            task.result[column + j] =
                sumOfLanes(sums[j]) + (task.addend != nullptr ? task.addend[column + j] : 0);
        }
    }
}

template <Precision precision>
void multiplyPanels(const ProductTask& task, int firstPanel, int endPanel) {
    if (task.rows == 1 && task.leftColumnStep == 1 && task.right.panelWidth == 1) {
        multiplyByColumns<precision>(task, firstPanel * panelWidth,
                                     std::min(endPanel * panelWidth, task.right.columns));
        return;
    }
    // A short left operand stays in the cache as a whole, and then the panels are best streamed one by one.
    constexpr int slabColumns = 128;
    const int widest = task.rows <= 4 * tallestTile ? 1 : slabColumns / panelWidth;
    const int down = std::max(1, (task.right.rows + deepestTile - 1) / deepestTile);
    const auto slabAt = [&](int panel, int panels, int part) {
        const auto row = [&](int place) { return static_cast<int>(1LL * task.right.rows * place / down); };
        return Slab{panel, std::min(panels, endPanel - panel), row(part), row(part + 1) - row(part)};
    };
    // Nothing fetches the first slab ahead, so it is narrow.
    for (int panel = firstPanel, panels = 1; panel < endPanel;) {
        const int wider = std::min(3 * panels, widest);
        for (int part = 0; part < down; ++part) {
            multiplySlab<precision>(task, slabAt(panel, panels, part),
                                    part + 1 < down ? slabAt(panel, panels, part + 1)
                                                    : slabAt(panel + panels, wider, 0));
        }
        panel += std::exchange(panels, wider);
    }
}

void multiplyAny(const ProductTask& task, int firstPanel, int endPanel) {
    constexpr std::array byPrecision{multiplyPanels<Precision::F32>, multiplyPanels<Precision::F16>,
                                     multiplyPanels<Precision::BF16>};
    byPrecision.at(static_cast<std::size_t>(task.right.precision))(task, firstPanel, endPanel);
}

} // namespace

const ProductKernels* productTable() {
    static constexpr ProductKernels table{panelWidth, multiplyAny};
    return &table;
}

} // namespace miradas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace miradas {

HWY_EXPORT(productTable);

const ProductKernels& productKernels() {
    return *HWY_DYNAMIC_DISPATCH(productTable)();
}

} // namespace miradas
#endif
