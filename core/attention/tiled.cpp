#include "core/attention/tiled.h"

#include "core/graph/ops/add.h"
#include "core/tensor/products.h"

#include <cmath>

namespace miradas {

Matrix attendTiled(const MatrixView& q, const MatrixView& k, const MatrixView& v, const Attention& attention,
                   const SharedMatrix& added, int tileSide,
                   const std::function<void(const Tile&, const RunningSoftmax&)>& onTile) {
    RunningSoftmax state{Matrix::Constant(q.rows(), 1, blocked), Matrix::Zero(q.rows(), 1),
                         Matrix::Zero(q.rows(), v.cols())};
    for (int firstQuery = 0; firstQuery < q.rows(); firstQuery += tileSide) {
        for (int firstKey = 0; firstKey < k.rows(); firstKey += tileSide) {
            const int queries = std::min<int>(tileSide, q.rows() - firstQuery);
            const int keys = std::min<int>(tileSide, k.rows() - firstKey);
            Tile tile{
                firstQuery, firstKey,
                multiply(q.middleRows(firstQuery, queries), k.middleRows(firstKey, keys), Layout::Transposed),
                Matrix(queries, 1)};
            attention.scale().apply(tile.scores);
            if (attention.cap) {
                attention.cap->apply(tile.scores);
            }
            if (!added.empty()) {
                addTo(tile.scores, added.view().block(firstQuery, firstKey, queries, keys));
            }
            Matrix powers(queries, keys);
            for (int row = 0; row < queries; ++row) {
                float& maximum = state.maximum(firstQuery + row, 0);
                const float raised = std::max(maximum, tile.scores.row(row).maxCoeff());
                const float shift = raised == blocked ? 0 : raised;
                // e^(s − old) × e^(old − new) = e^(s − new), so one factor corrects all that came before.
                tile.correction(row, 0) = maximum == blocked ? 1 : std::exp(maximum - shift);
                powers.row(row) =
                    tile.scores.row(row).unaryExpr([&](float score) { return std::exp(score - shift); });
                maximum = raised;
            }
            auto sum = state.sum.middleRows(firstQuery, queries);
            auto output = state.output.middleRows(firstQuery, queries);
            sum = sum.cwiseProduct(tile.correction) + powers.rowwise().sum();
            output =
                tile.correction.col(0).asDiagonal() * output + multiply(powers, v.middleRows(firstKey, keys));
            if (onTile) {
                onTile(tile, state);
            }
        }
    }
    // A sum is at least 1, the maximum's own term, unless the whole row is blocked.
    return state.sum.col(0).cwiseMax(1).cwiseInverse().asDiagonal() * state.output;
}

} // namespace miradas
