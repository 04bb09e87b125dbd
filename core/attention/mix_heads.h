#pragma once

#include "core/attention/attention.h"

namespace miradas {

/// Which scores `weigh` computes.
struct ScoresPlace {
    int head = 0;
    int firstQuery = 0; ///< In the mask and the bias.
    int copy = 0;
    Site keys; ///< For a trace.
};

/// What the gradient of some weights needs besides them.
struct WeighedWith {
    Matrix softmax;       ///< Before the factors, if there are any.
    SharedMatrix factors; ///< Or empty.
    bool cut = false;     ///< Whether an intervention has parted them from Q and K.
};

/// One head's weights, softmax(Q·Kᵀ ÷ √d_k + bias + mask), computed in place in `scores`. Each stage goes
/// through `record`, unless that is null because nobody looks at this head or touches it.
WeighedWith weigh(const Recorder* record, const Attention& attention, const ScoresPlace& place,
                  const MatrixView& q, const Weights& keysTransposed, const MatrixSpan& scores);

/// The operation that gives every head's weights times its values, side by side. Its inputs are all the
/// heads' Q, K and V; without V it only shows the weights to the recorder.
///
/// It takes a band of queries at a time, whose scores stay in the processor's cache, and leaves out the keys
/// that the mask blocks for the whole band.
class MixHeads {
public:
    /// The recorder must last until `compute` has returned.
    MixHeads(const Recorder& record, Attention attention);

    SharedMatrix compute(Inputs inputs) const;
    void backward(Flow& flow, const Matrix& gradient) const;

private:
    struct KeptHead {
        std::vector<Band> bands;
        std::vector<WeighedWith> weighed; ///< For each band.
        Matrix weights;                   ///< Those of a band start at column 0.
    };

    void mixHead(int head, Inputs inputs, const std::vector<Band>& usualBands, Matrix& outputs) const;

    const Recorder* m_record;
    Attention m_attention;
    std::shared_ptr<std::vector<KeptHead>> m_kept; ///< Only for a tape.
};

} // namespace miradas
