#include "core/attention/mix_heads.h"

#include "core/base/parallel.h"
#include "core/graph/ops/add.h"
#include "core/graph/ops/multiply.h"
#include "core/graph/ops/product.h"

#include <atomic>

namespace miradas {
namespace {

bool touchesScores(const Recorder& record, int head) {
    return std::ranges::any_of(record.interventions, [head](const Intervention& each) {
        return each.stage.head == head && kindOf(each.stage).columns == Axis::Keys;
    });
}

std::vector<Band> bandsOf(const Attention& attention, int firstQuery, int queries, int keys) {
    constexpr int height = 48;
    if (!attention.sentences.empty()) {
        return attention.sentences;
    }
    if (attention.weightFactors || attention.softmax.alongColumns || attention.softmax.naive) {
        return {{0, queries, 0, keys}};
    }
    const SharedMatrix& mask = attention.mask;
    std::vector<Band> bands;
    for (int first = firstQuery; first < queries; first += height) {
        Band band{first, std::min(height, queries - first), 0, mask.empty() ? keys : 0};
        for (int query = first + band.queries - 1; query >= first; --query) {
            int end = keys;
            while (end > band.keys && mask(query, end - 1) == blocked) {
                --end;
            }
            band.keys = end;
        }
        bands.push_back(band);
    }
    return bands;
}

template <class Values>
auto queriesOf(Values&& all, const Band& band, HeadSplit split, int head) {
    return all.block(band.first, split.firstColumn(head), band.queries, split.width);
}

template <class Values>
auto keysOf(Values&& all, const Band& band, HeadSplit split, int head) {
    return all.block(band.firstKey, split.firstColumn(head), band.keys, split.width);
}

} // namespace

WeighedWith weigh(const Recorder* record, const Attention& attention, const ScoresPlace& place,
                  const MatrixView& q, const Weights& keysTransposed, const MatrixSpan& scores) {
    using namespace stages;
    const int head = place.head;
    WeighedWith with;
    const auto reached = [&](const HeadStage& kind, const auto& operation,
                             std::initializer_list<Site> inputs) {
        if (record != nullptr && record->settleInPlace(kind(head), scores, place.copy,
                                                       [&] { return Origin{operation, inputs}; })) {
            with.cut = true;
        }
    };
    const auto given = [&](Site site, const SharedMatrix& pairs) {
        return (record != nullptr ? record->given(site, pairs).values.matrix() : pairs)
            .block(place.firstQuery, 0, scores.rows(), scores.cols());
    };

    multiply(q, keysTransposed, scores);
    reached(stages::scores, Product{Layout::Transposed}, {headQ(head), place.keys});

    attention.scale().apply(scores);
    reached(scaled, attention.scale(), {stages::scores(head)});

    if (attention.cap) {
        attention.cap->apply(scores);
        reached(capped, *attention.cap, {scaled(head)});
    }

    const bool biased = !attention.scoreBias.empty();
    if (biased) {
        addTo(scores, given(bias(head), attention.scoreBias[head]).view());
    }
    if (!attention.mask.empty()) {
        addTo(scores, given({}, attention.mask).view());
    }
    biased ? reached(masked, Add(), {attention.unmasked()(head), bias(head), mask})
           : reached(masked, Add(), {attention.unmasked()(head), mask});

    attention.softmax.apply(scores);
    reached(attention.weightFactors ? softmax : weights, attention.softmax, {masked(head)});

    if (attention.weightFactors) {
        with.softmax = scores;
        with.factors = given(factors(head), attention.weightFactors(head));
        multiplyCells(scores, with.factors.view());
        reached(droppedWeights, Multiply(), {softmax(head), factors(head)});
    }
    return with;
}

MixHeads::MixHeads(const Recorder& record, Attention attention)
    : m_record(&record), m_attention(std::move(attention)),
      m_kept(record.tape != nullptr ? std::make_shared<std::vector<KeptHead>>(m_attention.heads) : nullptr) {}

SharedMatrix MixHeads::compute(Inputs inputs) const {
    const int queries = inputs[0].rows();
    const SharedMatrix reused = inputs.size() > 2 && m_record->interventions.empty()
                                    ? m_record->reusedRowsOf(stages::concat)
                                    : SharedMatrix();
    const std::vector<Band> bands = bandsOf(m_attention, reused.rows(), queries, inputs[1].rows());
    Matrix outputs(queries, inputs.size() > 2 ? m_attention.heads * m_attention.valueWidth() : 0);
    outputs.topLeftCorner(reused.rows(), reused.columns()) = reused.view();
    // A short text's head finds its Q and K in the cache of the thread that has its index. Long ones go in
    // their order, so that whoever writes their weights down need not hold many back.
    std::atomic<int> next = 0;
    const auto mix = [&](int head) { mixHead(bands.size() > 2 ? next++ : head, inputs, bands, outputs); };
    std::optional<OneThread> alone;
    if (1LL * (queries + 4) * inputs[0].columns() * inputs[1].rows() <= (1 << 16)) {
        alone.emplace();
    }
    parallelFor(m_attention.heads, std::cref(mix));
    return SharedMatrix(std::move(outputs));
}

void MixHeads::mixHead(int head, Inputs inputs, const std::vector<Band>& usualBands, Matrix& outputs) const {
    m_record->job.throwIfStopped();
    const Attention& attention = m_attention;
    const bool batch = !attention.sentences.empty();
    const bool mixes = inputs.size() > 2;
    const Band everything{0, inputs[0].rows(), 0, inputs[1].rows()};
    // An intervention may bring any key back, and wants its stage whole.
    const std::optional<Recorder> touching =
        touchesScores(*m_record, head) ? std::optional(Recorder{.interventions = m_record->interventions})
                                       : std::nullopt;
    const std::vector<Band>& bands = touching && !batch ? std::vector{everything} : usualBands;

    Weights keys = keysOf(inputs[1].stored(), everything, attention.keySplit(), head).transposed();
    Weights values = mixes ? keysOf(inputs[2].stored(), everything, attention.valueSplit(), head) : Weights();
    if (!batch && bands.size() > 1) {
        keys = keys.packed();
        values = mixes ? values.packed() : values;
    }
    Matrix weights(everything.queries,
                   batch ? std::ranges::max(bands, {}, &Band::keys).keys : everything.keys);
    for (int index = 0; index < std::ssize(bands); ++index) {
        const Band& band = bands[index];
        auto scores = weights.block(band.first, 0, band.queries, band.keys);
        weights.block(band.first, band.keys, band.queries, weights.cols() - band.keys).setZero();
        WeighedWith with =
            weigh(touching ? &*touching : nullptr, attention, {head, batch ? 0 : band.first, index},
                  queriesOf(inputs[0].view(), band, attention.querySplit(), head),
                  keys.block(0, band.firstKey, keys.rows(), band.keys), scores);
        if (mixes) {
            multiply(scores, values.block(band.firstKey, 0, band.keys, values.columns()),
                     queriesOf(outputs, band, attention.outputSplit(), head));
        }
        if (m_kept) {
            (*m_kept)[head].weighed.push_back(std::move(with));
        }
    }
    if (m_record->onWeights) {
        m_record->onWeights(head, weights);
    }
    if (m_kept) {
        (*m_kept)[head].bands = bands;
        (*m_kept)[head].weights = std::move(weights);
    }
}

// A bias of the scores is taken to be constant.
void MixHeads::backward(Flow& flow, const Matrix& gradient) const {
    const Attention& attention = m_attention;
    const auto zerosLike = [&](int input) {
        return Matrix::Zero(flow.inputs[input].rows(), flow.inputs[input].columns());
    };
    Matrix ofQueries = zerosLike(0);
    Matrix ofKeys = zerosLike(1);
    Matrix ofValues = zerosLike(2);
    for (int head = 0; head < attention.heads; ++head) {
        const KeptHead& kept = (*m_kept)[head];
        Matrix ofAllScores(kept.weights.rows(), kept.weights.cols());
        for (std::size_t index = 0; index < kept.bands.size(); ++index) {
            const Band& band = kept.bands[index];
            const WeighedWith& with = kept.weighed[index];
            const auto weights = kept.weights.block(band.first, 0, band.queries, band.keys);
            const auto ofOutput = queriesOf(gradient, band, attention.outputSplit(), head);
            addTransposedProduct(weights, ofOutput, keysOf(ofValues, band, attention.valueSplit(), head));
            if (with.cut) {
                continue;
            }
            auto ofScores = ofAllScores.block(band.first, 0, band.queries, band.keys);
            multiply(ofOutput, keysOf(flow.inputs[2].view(), band, attention.valueSplit(), head),
                     Layout::Transposed, ofScores);
            if (!with.factors.empty()) {
                multiplyCells(ofScores, with.factors.view());
            }
            attention.softmax.applyBackward(
                with.factors.empty() ? MatrixView(weights) : MatrixView(with.softmax), ofScores);
            const auto queries = queriesOf(flow.inputs[0].view(), band, attention.querySplit(), head);
            const auto keys = keysOf(flow.inputs[1].view(), band, attention.keySplit(), head);
            if (attention.cap) {
                Matrix scaled = multiply(queries, keys, Layout::Transposed);
                attention.scale().apply(scaled);
                attention.cap->applyBackward(scaled, ofScores);
            }
            multiply(ofScores, keys, Layout::Plain, queriesOf(ofQueries, band, attention.querySplit(), head));
            addTransposedProduct(ofScores, queries, keysOf(ofKeys, band, attention.keySplit(), head));
        }
    }
    attention.scale().apply(ofQueries);
    attention.scale().apply(ofKeys);
    flow.pass(0, std::move(ofQueries));
    flow.pass(1, std::move(ofKeys));
    flow.pass(2, std::move(ofValues));
}

} // namespace miradas
