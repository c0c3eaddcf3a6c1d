#include "core/numeric/simd_targets.h"
#include "core/numeric/vectors.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/vectors_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace rfs::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, kLanes> d;
constexpr int kWidth = static_cast<int>(hn::MaxLanes(d));

float dotAll(const float* a, const float* b, int length)
{
    auto sum = hn::Zero(d);
    for (int i = 0; i < length; i += kWidth) {
        sum = hn::MulAdd(hn::LoadU(d, a + i), hn::LoadU(d, b + i), sum);
    }
    return hn::GetLane(hn::SumOfLanes(d, sum));
}

void addScaledAll(const float* from, float scale, float* to, int length)
{
    for (int i = 0; i < length; i += kWidth) {
        hn::StoreU(hn::MulAdd(hn::LoadU(d, from + i), hn::Set(d, scale), hn::LoadU(d, to + i)), d, to + i);
    }
}

void addProductAll(const float* a, const float* b, float* to, int length)
{
    for (int i = 0; i < length; i += kWidth) {
        hn::StoreU(hn::MulAdd(hn::LoadU(d, a + i), hn::LoadU(d, b + i), hn::LoadU(d, to + i)), d, to + i);
    }
}

void adamAll(AdamStep step, const float* gradient, float* mean, float* square, float* value, int length)
{
    // The moments of a dead unit decay into denormal numbers, which some processors handle a hundred times slower.
    const auto tiny = hn::Set(d, 1e-30F);
    for (int i = 0; i < length; i += kWidth) {
        const auto g = hn::LoadU(d, gradient + i);
        auto m = hn::MulAdd(hn::LoadU(d, mean + i) - g, hn::Set(d, AdamStep::kMeanDecay), g);
        auto v = hn::MulAdd(hn::LoadU(d, square + i), hn::Set(d, AdamStep::kSquareDecay),
                            g * g * hn::Set(d, 1 - AdamStep::kSquareDecay));
        m = hn::IfThenZeroElse(hn::Abs(m) < tiny, m);
        v = hn::IfThenZeroElse(v < tiny, v);
        hn::StoreU(m, d, mean + i);
        hn::StoreU(v, d, square + i);
        const auto root = hn::MulAdd(hn::Sqrt(v), hn::Set(d, step.rootCorrection), hn::Set(d, AdamStep::kEpsilon));
        hn::StoreU(hn::NegMulAdd(hn::Set(d, step.rate), m / root, hn::LoadU(d, value + i)), d, value + i);
    }
}

double crossEntropyAll(View logits, const float* labels)
{
    const bool binary = logits.rows == 1;
    const auto lowest = hn::Set(d, -60.0F);
    auto loss = hn::Zero(d);
    for (int i = 0; i < logits.columns; i += kWidth) {
        const auto label = hn::LoadU(d, labels + i);
        const auto isGold = [&](int row) HWY_ATTR { return label == hn::Set(d, static_cast<float>(binary ? 1 : row)); };
        auto largest = binary ? hn::Zero(d) : hn::LoadU(d, logits[0] + i);
        auto gold = hn::Zero(d);
        for (int row = 0; row < logits.rows; ++row) {
            const auto logit = hn::LoadU(d, logits[row] + i);
            largest = hn::Max(largest, logit);
            gold = hn::IfThenElse(isGold(row), logit, gold);
        }
        auto total = binary ? hn::Exp(d, hn::Max(hn::Neg(largest), lowest)) : hn::Zero(d);
        for (int row = 0; row < logits.rows; ++row) {
            const auto weight = hn::Exp(d, hn::Max(hn::LoadU(d, logits[row] + i) - largest, lowest));
            hn::StoreU(weight, d, logits[row] + i);
            total += weight;
        }
        const auto padding = label < hn::Zero(d);
        loss += hn::IfThenZeroElse(padding, hn::Log(d, total) + (largest - gold));
        const auto share = hn::IfThenZeroElse(padding, hn::Set(d, 1.0F) / total);
        for (int row = 0; row < logits.rows; ++row) {
            const auto wanted = hn::IfThenElseZero(isGold(row), hn::Set(d, 1.0F));
            hn::StoreU(hn::MulSub(hn::LoadU(d, logits[row] + i), share, wanted), d, logits[row] + i);
        }
    }
    return hn::GetLane(hn::SumOfLanes(d, loss));
}

} // namespace
} // namespace rfs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rfs {

HWY_EXPORT(dotAll);
HWY_EXPORT(addScaledAll);
HWY_EXPORT(addProductAll);
HWY_EXPORT(adamAll);
HWY_EXPORT(crossEntropyAll);

float dot(const float* a, const float* b, int length)
{
    return HWY_DYNAMIC_DISPATCH(dotAll)(a, b, length);
}

void addScaled(const float* from, float scale, float* to, int length)
{
    HWY_DYNAMIC_DISPATCH(addScaledAll)(from, scale, to, length);
}

void addProduct(const float* a, const float* b, float* to, int length)
{
    HWY_DYNAMIC_DISPATCH(addProductAll)(a, b, to, length);
}

AdamStep::AdamStep(double learningRate, int step)
    : rate(static_cast<float>(learningRate / (1 - std::pow(static_cast<double>(kMeanDecay), step)))),
      rootCorrection(static_cast<float>(1 / std::sqrt(1 - std::pow(static_cast<double>(kSquareDecay), step))))
{
}

void applyAdam(const AdamStep& step, const float* gradient, float* mean, float* square, float* value, int length)
{
    HWY_DYNAMIC_DISPATCH(adamAll)(step, gradient, mean, square, value, length);
}

double crossEntropyByColumn(View logits, const float* labels)
{
    return HWY_DYNAMIC_DISPATCH(crossEntropyAll)(logits, labels);
}

} // namespace rfs
#endif
