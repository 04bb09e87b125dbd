#include "core/tensor/row_kernels.h"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/tensor/row_kernels.cpp"
#include <hwy/foreach_target.h>

// These must follow Highway's loop over the instruction sets.
#include "core/tensor/lanes.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace miradas::HWY_NAMESPACE {
namespace {

template <class Function, class... Inputs>
HWY_INLINE void mapRow(float* out, int count, const Function& function, const Inputs*... inputs) {
    int at = 0;
    for (; at + lanes <= count; at += lanes) {
        hn::StoreU(function(hn::LoadU(floats, inputs + at)...), floats, out + at);
    }
    if (at < count) {
        storeFirst(function(loadFirst(inputs + at, count - at)...), out + at, count - at);
    }
}

/// total = function(total, inputs…), lane by lane.
template <class Function, class... Inputs>
HWY_INLINE Vector foldRow(Vector total, int count, const Function& function, const Inputs*... inputs) {
    int at = 0;
    for (; at + lanes <= count; at += lanes) {
        total = function(total, hn::LoadU(floats, inputs + at)...);
    }
    return at < count ? hn::IfThenElse(hn::FirstN(floats, count - at),
                                       function(total, loadFirst(inputs + at, count - at)...), total)
                      : total;
}

HWY_INLINE float sumOf(const float* values, int count) {
    return sumOfLanes(foldRow(all(0), count, [](Vector sum, Vector x) HWY_ATTR { return sum + x; }, values));
}

HWY_INLINE float dotOf(const float* left, const float* right, int count) {
    return sumOfLanes(foldRow(
        all(0), count, [](Vector sum, Vector x, Vector y) HWY_ATTR { return hn::MulAdd(x, y, sum); }, left,
        right));
}

/// eˣ for x from −80 to 88, to about one unit in the last place. Highway's own covers subnormal results too,
/// and takes half as long again.
HWY_INLINE Vector boundedExponential(Vector x) {
    // eˣ = 2ⁿ · eʳ with n = round(x / ln 2), so |r| ≤ ln 2 / 2 and eight Taylor terms suffice.
    const Vector rounder = all(12582912.0F + 127); // Adding it leaves n's biased exponent in the low bits.
    const Vector shifted = hn::MulAdd(x, all(std::numbers::log2e_v<float>), rounder);
    const Vector n = shifted - rounder;
    const Vector r = hn::NegMulAdd(n, all(-2.12194440e-4F), hn::NegMulAdd(n, all(0.693359375F), x));
    Vector series = all(1.0F / 5040);
    for (const float coefficient : {1.0F / 720, 1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F}) {
        series = hn::MulAdd(series, r, all(coefficient));
    }
    return series *
           hn::BitCast(floats, hn::ShiftLeft<23>(hn::BitCast(hn::RebindToUnsigned<Floats>(), shifted)));
}

/// Exactly 0 below −80, which keeps slow subnormal numbers out of later products. NaN stays NaN.
HWY_INLINE Vector exponential(Vector x) {
    return hn::IfThenZeroElse(x < all(-80), boundedExponential(x));
}

HWY_INLINE Vector sigmoid(Vector x) {
    return all(1) / (all(1) + boundedExponential(hn::Clamp(hn::Neg(x), all(-80), all(80))));
}

/// ln w for a positive w, to 1e-6, which is enough for an entropy and quicker than Highway's.
HWY_INLINE Vector logarithm(Vector w) {
    // w = 2ᵉ · m with m in [1, 2), and ln m = 2·atanh((m − 1) / (m + 1)).
    constexpr hn::RebindToSigned<Floats> integers;
    const auto bits = hn::BitCast(integers, w);
    const Vector mantissa = hn::Or(hn::BitCast(floats, bits & hn::Set(integers, 0x7FFFFF)), all(1));
    const Vector t = (mantissa - all(1)) / (mantissa + all(1));
    Vector series = all(2.0F / 9);
    for (const float coefficient : {2.0F / 7, 2.0F / 5, 2.0F / 3, 2.0F}) {
        series = hn::MulAdd(series, t * t, all(coefficient));
    }
    const Vector exponent = hn::ConvertTo(floats, hn::ShiftRight<23>(bits) - hn::Set(integers, 127));
    return hn::MulAdd(exponent, all(std::numbers::ln2_v<float>), t * series);
}

/// The normal distribution's Φ, by formula 7.1.26 of Abramowitz and Stegun, which is good to 1e-7.
HWY_INLINE Vector normalShare(Vector x) {
    const Vector t = all(1) / hn::MulAdd(all(0.3275911F / std::numbers::sqrt2_v<float>), hn::Abs(x), all(1));
    Vector series = hn::MulAdd(t, all(1.061405429F), all(-1.453152027F));
    series = hn::MulAdd(t, hn::MulAdd(t, hn::MulAdd(t, series, all(1.421413741F)), all(-0.284496736F)),
                        all(0.254829592F));
    const Vector tail = all(0.5F) * t * series * exponential(all(-0.5F) * x * x);
    return hn::IfThenElse(x < all(0), tail, all(1) - tail);
}

// GELU's approximation of Φ: (1 + tanh u) / 2 = sigmoid(2u), with u = √(2/π) · (x + 0.044715 x³).
constexpr float tanhSlope = 1.59576912F;
constexpr float tanhCubic = 0.044715F;

HWY_INLINE Vector tanhShare(Vector x) {
    return sigmoid(x * hn::MulAdd(all(tanhSlope * tanhCubic), x * x, all(tanhSlope)));
}

template <Precision precision>
void widenAs(float* out, const std::byte* numbers, int count) {
    for (int at = 0; at < count; at += lanes) {
        storeFirst(loadFirst<precision>(numbers + at * bytesOf(precision), count - at), out + at, count - at);
    }
}

void widen(float* out, const std::byte* numbers, Precision precision, int count) {
    constexpr std::array byPrecision{widenAs<Precision::F32>, widenAs<Precision::F16>,
                                     widenAs<Precision::BF16>};
    byPrecision.at(static_cast<std::size_t>(precision))(out, numbers, count);
}

void add(float* out, const float* left, const float* right, int count) {
    mapRow(out, count, [](Vector x, Vector y) HWY_ATTR { return x + y; }, left, right);
}

void multiply(float* out, const float* left, const float* right, int count) {
    mapRow(out, count, [](Vector x, Vector y) HWY_ATTR { return x * y; }, left, right);
}

void divide(float* out, const float* input, float divisor, int count) {
    mapRow(out, count, [divisor](Vector x) HWY_ATTR { return x / all(divisor); }, input);
}

void softmax(float* out, const float* input, int count) {
    const Vector greatest =
        foldRow(all(blocked), count, [](Vector most, Vector x) HWY_ATTR { return hn::Max(x, most); }, input);
    const float maximum = hn::GetLane(hn::MaxOfLanes(floats, greatest));
    if (maximum == blocked) {
        std::fill_n(out, count, 0.0F);
        return;
    }
    Vector sum = all(0);
    const auto power = [&](Vector x) HWY_ATTR {
        const Vector value = exponential(x - all(maximum));
        sum += value;
        return value;
    };
    const int whole = count - count % lanes;
    mapRow(out, whole, power, input);
    if (whole < count) {
        const Vector last = loadFirst(input + whole, count - whole);
        storeFirst(power(hn::IfThenElse(hn::FirstN(floats, count - whole), last, all(blocked))), out + whole,
                   count - whole);
    }
    mapRow(out, count, [inverse = 1 / sumOfLanes(sum)](Vector x) HWY_ATTR { return x * all(inverse); }, out);
}

/// A row is normalised as (x − mean) × inverse.
struct RowSpread {
    float mean;
    float inverse;

    HWY_INLINE Vector normal(Vector x) const { return (x - all(mean)) * all(inverse); }
};

HWY_INLINE RowSpread spreadOf(const float* input, Spread spread, int count) {
    const float mean = spread.centred ? sumOf(input, count) / static_cast<float>(count) : 0;
    const float squares = sumOfLanes(foldRow(
        all(0), count,
        [mean](Vector sum, Vector x) HWY_ATTR { return hn::MulAdd(x - all(mean), x - all(mean), sum); },
        input));
    return {mean, 1 / std::sqrt(squares / static_cast<float>(count) + spread.epsilon)};
}

void normalize(float* out, const float* input, const float* gain, const float* bias, Spread spread,
               int count) {
    mapRow(
        out, count,
        [row = spreadOf(input, spread, count)](Vector x, Vector g) HWY_ATTR { return row.normal(x) * g; },
        input, gain);
    if (bias != nullptr) {
        add(out, out, bias, count);
    }
}

HWY_INLINE Vector hyperbolicTangent(Vector x) {
    return all(2) * sigmoid(x + x) - all(1);
}

void activate(float* out, const float* input, Activation function, int count) {
    switch (function) {
    case Activation::Relu:
        mapRow(out, count, [](Vector x) HWY_ATTR { return hn::IfThenZeroElse(x < all(0), x); }, input);
        break;
    case Activation::Gelu:
        mapRow(out, count, [](Vector x) HWY_ATTR { return x * normalShare(x); }, input);
        break;
    case Activation::GeluTanh:
        mapRow(out, count, [](Vector x) HWY_ATTR { return x * tanhShare(x); }, input);
        break;
    case Activation::Silu: mapRow(out, count, [](Vector x) HWY_ATTR { return x * sigmoid(x); }, input); break;
    case Activation::Tanh:
        mapRow(out, count, [](Vector x) HWY_ATTR { return hyperbolicTangent(x); }, input);
        break;
    }
}

void rotate(float* values, float position, std::span<const float> frequencies, int headWidth, int count) {
    const int half = static_cast<int>(frequencies.size());
    for (int pair = 0; pair < half; pair += lanes) {
        // The angles are float32, as the models were trained; their sines are exact.
        float cosines[lanes];
        float sines[lanes];
        hn::StoreU(all(position) * loadFirst(frequencies.data() + pair, half - pair), floats, sines);
        constexpr hn::ScalableTag<double> doubles;
        constexpr hn::Rebind<float, decltype(doubles)> narrow;
        for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(doubles)) {
            const auto angles = hn::PromoteTo(doubles, hn::LoadU(narrow, sines + lane));
            hn::StoreU(hn::DemoteTo(narrow, hn::Cos(doubles, angles)), narrow, cosines + lane);
            hn::StoreU(hn::DemoteTo(narrow, hn::Sin(doubles, angles)), narrow, sines + lane);
        }
        const Vector cosine = hn::LoadU(floats, cosines);
        const Vector sine = hn::LoadU(floats, sines);
        for (int column = pair; column < count; column += headWidth) {
            const Vector first = loadFirst(values + column, half - pair);
            const Vector second = loadFirst(values + column + half, half - pair);
            storeFirst(first * cosine - second * sine, values + column, half - pair);
            storeFirst(second * cosine + first * sine, values + column + half, half - pair);
        }
    }
}

/// dxᵢ = wᵢ · (dwᵢ − Σ wⱼ · dwⱼ).
void softmaxGradient(float* gradient, const float* result, int count) {
    mapRow(
        gradient, count,
        [expected = dotOf(gradient, result, count)](Vector g, Vector w)
            HWY_ATTR { return w * (g - all(expected)); },
        gradient, result);
}

/// With n the normalised input and g the gradient times the gain, dx = (g − mean g − n · mean(g · n)) ×
/// inverse.
void normGradient(float* gradient, const float* input, const float* gain, float* gainGradient, Spread spread,
                  int count) {
    const RowSpread row = spreadOf(input, spread, count);
    mapRow(
        gainGradient, count,
        [row](Vector sum, Vector g, Vector x) HWY_ATTR { return hn::MulAdd(g, row.normal(x), sum); },
        gainGradient, gradient, input);
    multiply(gradient, gradient, gain, count);
    const float shift = spread.centred ? sumOf(gradient, count) / static_cast<float>(count) : 0;
    const float slope =
        sumOfLanes(foldRow(
            all(0), count,
            [row](Vector sum, Vector g, Vector x) HWY_ATTR { return hn::MulAdd(g, row.normal(x), sum); },
            gradient, input)) /
        static_cast<float>(count);
    mapRow(
        gradient, count,
        [=](Vector g, Vector x)
            HWY_ATTR { return (g - all(shift) - row.normal(x) * all(slope)) * all(row.inverse); },
        gradient, input);
}

/// The slope of x · s(x) is s + x · s′.
HWY_INLINE Vector slopeOf(Activation function, Vector x) {
    if (function == Activation::Relu) {
        return hn::IfThenElseZero(x > all(0), all(1));
    }
    if (function == Activation::Tanh) {
        return all(1) - hyperbolicTangent(x) * hyperbolicTangent(x);
    }
    if (function == Activation::Gelu) {
        constexpr float peak = std::numbers::inv_sqrtpi_v<float> / std::numbers::sqrt2_v<float>;
        return normalShare(x) + x * all(peak) * exponential(all(-0.5F) * x * x);
    }
    const bool isSilu = function == Activation::Silu;
    const Vector share = isSilu ? sigmoid(x) : tanhShare(x);
    const Vector inner = isSilu ? all(1) : all(tanhSlope) + all(3 * tanhSlope * tanhCubic) * x * x;
    return share * (all(1) + x * (all(1) - share) * inner);
}

void activationGradient(float* gradient, const float* input, Activation function, int count) {
    mapRow(
        gradient, count, [function](Vector g, Vector x) HWY_ATTR { return g * slopeOf(function, x); },
        gradient, input);
}

float gather(float* sum, float* part, int count) {
    add(sum, sum, part, count);
    std::fill_n(part, count, 0.0F);
    return dotOf(sum, sum, count);
}

void descend(float* values, float* gradient, float* mean, float* meanSquare, const AdamRates& given,
             int count) {
    const AdamRates rates = given;
    for (int at = 0; at < count; at += lanes) {
        const int left = count - at;
        const Vector slope = loadFirst(gradient + at, left) * all(rates.gradient);
        const Vector first = all(rates.beta1) * loadFirst(mean + at, left) + all(1 - rates.beta1) * slope;
        const Vector second =
            all(rates.beta2) * loadFirst(meanSquare + at, left) + all(1 - rates.beta2) * slope * slope;
        const Vector move =
            all(rates.step) * first / (hn::Sqrt(second) * all(rates.spread) + all(rates.epsilon));
        storeFirst(loadFirst(values + at, left) * all(rates.kept) - move, values + at, left);
        storeFirst(all(0), gradient + at, left);
        storeFirst(first, mean + at, left);
        storeFirst(second, meanSquare + at, left);
    }
}

HWY_INLINE Vector strengthOf(Vector x) {
    return hn::IfThenElse(x == all(blocked), all(-1), hn::Abs(x));
}

float largest(const float* values, int count) {
    const auto greater = [](Vector most, Vector x)
                             HWY_ATTR { return hn::IfThenElse(strengthOf(x) > most, hn::Abs(x), most); };
    return hn::GetLane(hn::MaxOfLanes(floats, foldRow(all(0), count, greater, values)));
}

void keepStronger(float* kept, const float* values, int count) {
    mapRow(
        kept, count,
        [](Vector old, Vector x) HWY_ATTR {
            return hn::IfThenElse(hn::Or(strengthOf(x) > strengthOf(old), hn::IsNaN(x)), x, old);
        },
        kept, values);
}

float entropy(const float* weights, int count) {
    const auto term = [](Vector sum, Vector w) HWY_ATTR { return hn::NegMulAdd(w, logarithm(w), sum); };
    return sumOfLanes(foldRow(all(0), count, term, weights));
}

int countBlocked(const float* values, int count) {
    const auto term = [](Vector sum, Vector x)
                          HWY_ATTR { return sum + hn::IfThenElseZero(x == all(blocked), all(1)); };
    return static_cast<int>(sumOfLanes(foldRow(all(0), count, term, values)));
}

} // namespace

const RowKernels* rowTable() {
    static constexpr RowKernels table{
        widen,           add,          multiply,           divide, softmax, normalize, activate,     rotate,
        softmaxGradient, normGradient, activationGradient, gather, descend, largest,   keepStronger, entropy,
        countBlocked};
    return &table;
}

} // namespace miradas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace miradas {

HWY_EXPORT(rowTable);

const RowKernels& rowKernels() {
    return *HWY_DYNAMIC_DISPATCH(rowTable)();
}

} // namespace miradas
#endif
