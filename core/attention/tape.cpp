#include "core/attention/tape.h"

#include <utility>

namespace miradas {
namespace {

void gatherBias(Tape& tape, const SharedMatrix& bias, const Matrix& gradient) {
    if (!bias.empty()) {
        addRows(gradient, tape.gradients().find(bias).value());
    }
}

} // namespace

void Gradients::track(const Matrix& parameter) {
    m_byAddress[parameter.data()] = Matrix::Zero(parameter.rows(), parameter.cols());
}

std::optional<MatrixSpan> Gradients::find(const SharedMatrix& block) {
    const auto later = m_byAddress.upper_bound(block.row(0));
    if (later == m_byAddress.begin()) {
        return std::nullopt;
    }
    auto& [start, whole] = *std::prev(later);
    if (!std::less()(block.row(0), start + whole.size())) {
        return std::nullopt;
    }
    const Eigen::Index offset = block.row(0) - start;
    return whole.block(offset / whole.cols(), offset % whole.cols(), block.rows(), block.columns());
}

void Tape::record(const Matrix& result, std::function<void(Matrix&)> step) {
    m_steps.push_back({result.data(), std::move(step)});
}

void Tape::pass(const SharedMatrix& input, Matrix gradient) {
    Matrix& sum = m_flowing[input.row(0)];
    if (sum.size() == 0) {
        sum = std::move(gradient);
    } else {
        add(gradient, sum);
    }
}

void Tape::runBackwards(Matrix gradient) {
    m_flowing[m_steps.back().result] = std::move(gradient);
    for (; !m_steps.empty(); m_steps.pop_back()) {
        m_steps.back().run(m_flowing.at(m_steps.back().result));
    }
    m_flowing.clear();
}

Matrix apply(const Linear& linear, const SharedMatrix& input, Tape* tape) {
    Matrix result = apply(linear, input.view());
    if (tape != nullptr) {
        tape->record(result, [=](Matrix& flowing) {
            const Matrix gradient = std::move(flowing);
            gatherBias(*tape, linear.bias, gradient);
            tape->pass(input, backward(linear, input.view(), gradient,
                                       tape->gradients().find(linear.weight).value()));
        });
    }
    return result;
}

Matrix apply(const Scale& scale, const SharedMatrix& input, Tape* tape) {
    Matrix result = input.view();
    apply(scale, result);
    if (tape != nullptr) {
        tape->record(result, [=](Matrix& gradient) {
            apply(scale, gradient);
            tape->pass(input, std::move(gradient));
        });
    }
    return result;
}

void apply(const Rotate& rotate, Matrix& values, Tape* tape) {
    apply(rotate, values);
    if (tape != nullptr) {
        tape->record(values, [=](Matrix& gradient) { backward(rotate, gradient); });
    }
}

Matrix apply(const Norm& norm, const SharedMatrix& input, Tape* tape) {
    Matrix result = apply(norm, input.view());
    if (tape != nullptr) {
        tape->record(result, [=](Matrix& gradient) {
            gatherBias(*tape, norm.bias, gradient);
            backward(norm, input.view(), gradient, tape->gradients().find(norm.gain).value());
            tape->pass(input, std::move(gradient));
        });
    }
    return result;
}

void apply(const Activate& activate, Matrix& values, const SharedMatrix& factor, Tape* tape) {
    if (tape != nullptr) {
        tape->record(values, [=, input = values](Matrix& gradient) {
            Matrix factorGradient = backward(activate, input, factor, gradient);
            if (!factor.empty()) {
                tape->pass(factor, std::move(factorGradient));
            }
        });
    }
    apply(activate, values, factor);
}

void add(const SharedMatrix& term, Matrix& values, Tape* tape) {
    add(term.view(), values);
    if (tape != nullptr) {
        tape->record(values, [=](Matrix& gradient) { tape->pass(term, gradient); });
    }
}

Matrix lookUp(const SharedMatrix& table, std::span<const int> indices, float scale, Tape* tape) {
    Matrix rows(indices.size(), table.columns());
    for (int row = 0; row < rows.rows(); ++row) {
        rows.row(row) = table.view().row(indices[row]) * scale;
    }
    std::optional<MatrixSpan> sum = tape != nullptr ? tape->gradients().find(table) : std::nullopt;
    if (sum) {
        tape->record(rows, [=, kept = std::vector(indices.begin(), indices.end())](Matrix& gradient) mutable {
            for (int row = 0; row < gradient.rows(); ++row) {
                sum->row(kept[row]) += gradient.row(row) * scale;
            }
        });
    }
    return rows;
}

void recordMix(Tape& tape, const Attention& attention, const std::vector<Band>& bands, const SharedMatrix& q,
               const KeyValueCache& seen, std::vector<Matrix> weights, const Matrix& mixed) {
    tape.record(mixed, [=, &tape, weights = std::move(weights)](Matrix& gradient) {
        const int width = attention.headWidth();
        Matrix ofQueries = Matrix::Zero(q.rows(), q.columns());
        Matrix ofKeys = Matrix::Zero(seen.keys.rows(), seen.keys.columns());
        Matrix ofValues = ofKeys;
        Matrix ofScores = Matrix::Zero(q.rows(), weights.front().cols());
        for (int head = 0; head < attention.heads; ++head) {
            if (attention.headsOff.contains(head)) {
                continue;
            }
            const auto queries = [&](auto&& all, const Band& band) {
                return all.block(band.first, head * width, band.queries, width);
            };
            const auto keys = [&](auto&& all, const Band& band) {
                return all.block(band.firstKey, attention.keyValueHeadOf(head) * width, band.keys, width);
            };
            const auto pairs = [](auto& all, const Band& band) {
                return all.block(band.first, 0, band.queries, band.keys);
            };
            const SharedMatrix::Map allQueries = q.view();
            const SharedMatrix::Map allKeys = seen.keys.view();
            const SharedMatrix::Map allValues = seen.values.view();
            for (const Band& band : bands) {
                addTransposedProduct(pairs(weights[head], band), queries(gradient, band),
                                     keys(ofValues, band));
                multiply(queries(gradient, band), keys(allValues, band), Layout::Transposed,
                         pairs(ofScores, band));
            }
            backward(Softmax{}, weights[head], ofScores);
            for (const Band& band : bands) {
                multiply(pairs(ofScores, band), keys(allKeys, band), Layout::Plain, queries(ofQueries, band));
                addTransposedProduct(pairs(ofScores, band), queries(allQueries, band), keys(ofKeys, band));
            }
        }
        apply(attention.scale(), ofQueries);
        apply(attention.scale(), ofKeys);
        tape.pass(q, std::move(ofQueries));
        tape.pass(seen.keys, std::move(ofKeys));
        tape.pass(seen.values, std::move(ofValues));
    });
}

} // namespace miradas
