// What the files of kernels share. Highway includes them, and so this, once for each instruction set.
#if defined(MIRADAS_LANES_INCLUDED) == defined(HWY_TARGET_TOGGLE)
#ifdef MIRADAS_LANES_INCLUDED
#undef MIRADAS_LANES_INCLUDED
#else
#define MIRADAS_LANES_INCLUDED
#endif

#include "core/tensor/weights.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace miradas::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;
constexpr Floats floats;
constexpr int lanes = hn::MaxLanes(Floats());

HWY_INLINE Vector all(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE float sumOfLanes(Vector values) {
    return hn::GetLane(hn::SumOfLanes(floats, values));
}

template <Precision precision>
HWY_INLINE Vector loadWidened(const std::byte* numbers) {
    if constexpr (precision == Precision::F32) {
        return hn::LoadU(floats, reinterpret_cast<const float*>(numbers));
    } else {
        const auto halves =
            hn::LoadU(hn::Rebind<std::uint16_t, Floats>(), reinterpret_cast<const std::uint16_t*>(numbers));
        if constexpr (precision == Precision::F16) {
            return hn::PromoteTo(floats, hn::BitCast(hn::Rebind<hwy::float16_t, Floats>(), halves));
        } else {
            return hn::BitCast(floats,
                               hn::ShiftLeft<16>(hn::PromoteTo(hn::RebindToUnsigned<Floats>(), halves)));
        }
    }
}

/// The first `count` numbers, which may be none or more than fit, and then zeros.
template <Precision precision = Precision::F32>
HWY_INLINE Vector loadFirst(const void* numbers, int count) {
    if (count >= lanes) {
        return loadWidened<precision>(static_cast<const std::byte*>(numbers));
    }
    if constexpr (precision == Precision::F32 && HWY_MEM_OPS_MIGHT_FAULT == 0) {
        return hn::MaskedLoad(hn::FirstN(floats, std::max(count, 0)), floats,
                              static_cast<const float*>(numbers));
    } else {
        using Number = std::conditional_t<precision == Precision::F32, float, std::uint16_t>;
        Number padded[lanes];
        for (int lane = 0; lane < lanes; ++lane) {
            padded[lane] = lane < count ? static_cast<const Number*>(numbers)[lane] : 0;
        }
        return loadWidened<precision>(reinterpret_cast<const std::byte*>(padded));
    }
}

HWY_INLINE void storeFirst(Vector values, float* target, int count) {
    if (count >= lanes) {
        hn::StoreU(values, floats, target);
    } else if constexpr (HWY_MEM_OPS_MIGHT_FAULT == 0) {
        hn::BlendedStore(values, hn::FirstN(floats, std::max(count, 0)), floats, target);
    } else {
        float whole[lanes];
        hn::StoreU(values, floats, whole);
        for (int lane = 0; lane < lanes; ++lane) {
            if (lane < count) {
                target[lane] = whole[lane];
            }
        }
    }
}

} // namespace miradas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
