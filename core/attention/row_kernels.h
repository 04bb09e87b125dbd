#pragma once

#include "core/attention/stage.h"

namespace miradas {

// The vectorised loops behind the operations. Each changes the `count` numbers at `values` in place.

void addToRow(float* values, const float* term, int count);
void multiplyRow(float* values, const float* factor, int count);
void divideRow(float* values, float divisor, int count);
void softmaxRow(float* values, int count);
void rotateRow(float* values, int count, float position, const std::vector<float>& frequencies);
/// Writes the normalised `input` times `gain`.
void normalizeRow(float* values, const float* input, const float* gain, int count, Normalize normalize);
void activateRow(float* values, int count, Activation function);

} // namespace miradas
