#pragma once

namespace miradas {

/// Where an attention layer stands. A causal model has only `Decoder` layers, BERT and ViT only `Encoder`
/// ones; in `Cross` layers the decoder asks and the encoder answers.
enum class Stack { Encoder, Decoder, Cross };

} // namespace miradas
