#pragma once

#include "core/scene/model_input.h"

namespace miradas {

/// Fills in a speech model's input: the spectrogram, and the tokens that ask for a transcript. Telling the
/// language takes a pass, which is left in `started`.
void readSound(PreparedInput& run, const Scene& scene, const Job& job, const Sources& sources);

/// For each of a decoder's queries, the word of the transcript that it is about to write, counted from 0, or
/// −1. Punctuation is no word.
std::vector<int> wordsWrittenBy(const Tokens& queries);

/// How well a head follows the sound, from 0 to 1. The sound is cut into one stretch for each word, in their
/// order and in the way that suits the head best; this is the mean weight that a word gives to its own
/// stretch. `weights` is queries × frames.
float alignmentOf(const MatrixView& weights, std::span<const int> wordsWritten);

} // namespace miradas
