#pragma once

#include "core/tensor/matrix.h"

namespace miradas {

/// What the last columns of a designed X hold; the ones before them describe the word.
struct DesignedFeatures {
    int words = 0;
    int positions = 0; ///< Cosine and sine of the position, at several speeds.
    int flags = 0;     ///< A constant 1, then 1 on the first token only.
};

DesignedFeatures planFeatures(int width, int heads);

/// Queries and keys built so that head 1 looks at the previous token, 2 at the next, 3 at the first, 4 at
/// the same word, and the others further back and ahead. Heads one number wide can only look at the first.
struct Design {
    DesignedFeatures features;
    Matrix x;
    Matrix query;
    Matrix key;
};

/// `embeddings` is tokens × d_model, and Gaussian. The weights suit sentences of up to `longest` tokens.
Design design(const Matrix& embeddings, int heads, int longest);

} // namespace miradas
