#pragma once

#include "core/tensor/matrix.h"

#include <QString>

#include <optional>

namespace miradas {

// Numbers for people, in the current locale and with a true minus sign.

QString figure(double value, int decimals);
QString figure(long long value);
/// With a plus sign too.
QString withSign(double value, int decimals);
/// A fraction as `24 %`, with a decimal for what would round to 0.
QString percent(double fraction);
/// Bytes in binary units; counts in full while they are short, and then with k, M, G or T.
QString amount(double value, bool isBytes);
/// `3×4`.
QString shape(std::initializer_list<int> sizes);

/// What `figure` shows, as a number.
double rounded(double value, int decimals);
/// The fewest decimals that show `value` exactly or, failing that, `most` or about three digits.
int decimalsFor(double value, std::optional<int> most = {});
/// The same for a whole matrix whose largest magnitude is `extent`.
int decimalsFor(const SharedMatrix& values, double extent);
/// `figure` with `decimalsFor`.
QString brief(double value, std::optional<int> most = {});

/// `=` if `computed` is exactly `shown`, and `≈` otherwise.
QString relation(double computed, double shown);

/// The least of 1, 2 and 5 times a power of ten that reaches `value`.
double niceCeiling(double value);

} // namespace miradas
