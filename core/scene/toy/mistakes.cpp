#include "core/scene/toy/mistakes.h"

#include "core/base/random.h"

namespace miradas {
namespace {

/// Takes the nearest number of heads that does not divide the width, and drops the columns left over.
void shareUnevenly(Attention& attention) {
    const int width = attention.query.outputs();
    const int needed = attention.rotation ? 2 : 1; // RoPE turns pairs.
    int heads = 0;
    for (int tried = 2; tried < width && tried <= maxHeads; ++tried) {
        const bool fits = width % tried != 0 && width / tried % needed == 0;
        if (fits && (heads == 0 || std::abs(tried - attention.heads) <= std::abs(heads - attention.heads))) {
            heads = tried;
        }
    }
    if (heads == 0 || attention.keyValueHeads() != attention.heads) {
        return;
    }
    const int used = width / heads * heads;
    for (Linear* linear : {&attention.query, &attention.key, &attention.value}) {
        *linear = {linear->weight.widened().slice(0, used),
                   linear->bias.empty() ? SharedMatrix() : linear->bias.slice(0, used)};
    }
    attention.output.weight = attention.output.weight.block(0, 0, used, width);
    attention.heads = heads;
    if (attention.rotation) {
        attention.rotation->frequencies = rotationFrequencies(used / heads, 10000);
    }
}

} // namespace

void addDropout(Attention& attention, int percent, std::uint64_t seed, int queries, int keys) {
    attention.weightFactors = [=](int head) {
        Random random(seed, "dropout", head);
        Matrix factors(queries, keys);
        std::generate_n(factors.data(), factors.size(), [&] {
            return random.below(100) < percent ? 0 : 100.0F / static_cast<float>(100 - percent);
        });
        return SharedMatrix(std::move(factors));
    };
}

void breakAttention(Attention& attention, Mistake mistake, int queries, int keys) {
    const auto recoded = [&](float whereAllowed, float whereBlocked) {
        Matrix codes = Matrix::Constant(queries, keys, whereAllowed);
        if (!attention.mask.empty()) {
            codes = (attention.mask.view().array() == blocked).select(whereBlocked, codes);
        }
        return SharedMatrix(std::move(codes));
    };
    switch (mistake) {
    case Mistake::NoScaling: attention.divisor = 1; break;
    case Mistake::WrongAxis: attention.softmax.alongColumns = true; break;
    case Mistake::Overflow:
    case Mistake::BlockedRow: attention.softmax.naive = true; break;
    case Mistake::InvertedMask: attention.mask = recoded(blocked, 0); break;
    case Mistake::LateMask:
        attention.weightFactors = [kept = recoded(1, 0), dropout = attention.weightFactors](int head) {
            return dropout ? SharedMatrix(kept.view().cwiseProduct(dropout(head).view())) : kept;
        };
        attention.mask = {};
        break;
    case Mistake::SharedProjection:
        attention.key.weight = attention.query.weight.widened().slice(0, attention.key.outputs());
        attention.key.bias = attention.query.bias.empty()
                                 ? SharedMatrix()
                                 : attention.query.bias.slice(0, attention.key.outputs());
        break;
    case Mistake::UnevenHeads: shareUnevenly(attention); break;
    default: break;
    }
}

} // namespace miradas
