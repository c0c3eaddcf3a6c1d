#include "core/numeric/simd_targets.h"
#include "models/neural/fused/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/neural/fused/kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rfs::neural::fused::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kLanes>;
using Vector = hn::Vec<Floats>;
constexpr Floats d;
constexpr int kWidth = static_cast<int>(hn::MaxLanes(d));

HWY_INLINE Vector load(const float* from)
{
    return hn::LoadU(d, from);
}

HWY_INLINE void store(Vector value, float* to)
{
    hn::StoreU(value, d, to);
}

HWY_INLINE void addTo(Vector value, float* to)
{
    store(load(to) + value, to);
}

/// scale / (1 + e^(-scale x)): the logistic function at scale 1, and tanh + 1 at scale 2. Within 3e-7.
/// It takes 2^t as 2^round(t), set in the exponent's bits, times a Taylor series; a gate needs no more range.
HWY_INLINE Vector logistic(Vector x, float scale)
{
    const hn::RebindToSigned<Floats> integers;
    const Vector t = hn::Clamp(x * hn::Set(d, -1.442695041F * scale), hn::Set(d, -40.0F), hn::Set(d, 40.0F));
    const auto whole = hn::NearestInt(t);
    const Vector rest = t - hn::ConvertTo(d, whole);
    Vector power = hn::MulAdd(rest, hn::Set(d, 1.540353039e-4F), hn::Set(d, 1.333355815e-3F));
    power = hn::MulAdd(rest, power, hn::Set(d, 9.618129108e-3F));
    power = hn::MulAdd(rest, power, hn::Set(d, 5.550410866e-2F));
    power = hn::MulAdd(rest, power, hn::Set(d, 2.402265070e-1F));
    power = hn::MulAdd(rest, power, hn::Set(d, 6.931471806e-1F));
    power = hn::MulAdd(rest, power, hn::Set(d, 1.0F));
    power = hn::BitCast(d, hn::BitCast(integers, power) + hn::ShiftLeft<23>(whole));
    return hn::Set(d, scale) / (power + hn::Set(d, 1.0F));
}

HWY_INLINE Vector tanhOf(Vector x)
{
    return logistic(x, 2) - hn::Set(d, 1.0F);
}

void forwardRows(GruStep step, const float* bias, View states)
{
    const std::ptrdiff_t size = step.size;
    for (int row = 0; row < states.rows; ++row) {
        const float* x = step.projected[step.types[row]];
        float* gates = step.gates[row];
        // Two loops, because one long chain of dependent operations would leave the processor waiting.
        for (std::ptrdiff_t i = 0; i < 2 * size; i += kWidth) {
            store(logistic(load(x + i) + load(gates + i) + load(bias + i), 1), gates + i);
        }
        for (std::ptrdiff_t i = 0; i < size; i += kWidth) {
            const Vector y = load(gates + 2 * size + i) + load(bias + 2 * size + i);
            const Vector n = tanhOf(hn::MulAdd(load(gates + i), y, load(x + 2 * size + i)));
            store(y, gates + 2 * size + i);
            store(n, gates + 3 * size + i);
            store(hn::MulAdd(load(gates + size + i), load(step.previous[row] + i) - n, n), states[row] + i);
        }
    }
}

void backwardRows(GruStep step, ConstView dStates, View dPrevious, float* dNewGateBias)
{
    const std::ptrdiff_t size = step.size;
    const Vector one = hn::Set(d, 1.0F);
    for (int row = 0; row < dStates.rows; ++row) {
        float* dx = step.projected[step.types[row]];
        float* gates = step.gates[row];
        for (std::ptrdiff_t i = 0; i < size; i += kWidth) {
            const Vector r = load(gates + i);
            const Vector z = load(gates + size + i);
            const Vector n = load(gates + 3 * size + i);
            const Vector dState = load(dStates[row] + i);
            const Vector written = dState * (one - z);
            const Vector dNew = written * hn::NegMulAdd(n, n, one);
            const Vector dUpdate = written * z * (load(step.previous[row] + i) - n);
            const Vector dy = dNew * r;
            const Vector dReset = dy * load(gates + 2 * size + i) * (one - r);
            store(dReset, gates + i);
            store(dUpdate, gates + size + i);
            store(dy, gates + 2 * size + i);
            addTo(dReset, dx + i);
            addTo(dUpdate, dx + size + i);
            addTo(dNew, dx + 2 * size + i);
            addTo(dy, dNewGateBias + i);
            addTo(dState * z, dPrevious[row] + i);
        }
    }
}

float scoreRow(float* own, const float* shared, const float* vector, int size)
{
    Vector sum = hn::Zero(d);
    for (int i = 0; i < size; i += kWidth) {
        const Vector t = tanhOf(load(own + i) + load(shared + i));
        store(t, own + i);
        sum = hn::MulAdd(t, load(vector + i), sum);
    }
    return hn::GetLane(hn::SumOfLanes(d, sum));
}

void scoreRowBackward(float dScore, float* own, const float* vector, float* dShared, float* dVector, int size)
{
    const Vector scale = hn::Set(d, dScore);
    for (int i = 0; i < size; i += kWidth) {
        const Vector t = load(own + i);
        const Vector dArgument = scale * load(vector + i) * hn::NegMulAdd(t, t, hn::Set(d, 1.0F));
        addTo(scale * t, dVector + i);
        addTo(dArgument, dShared + i);
        store(dArgument, own + i);
    }
}

void rectifyAll(float* values, int length)
{
    for (int i = 0; i < length; i += kWidth) {
        store(hn::IfThenZeroElse(load(values + i) < hn::Zero(d), load(values + i)), values + i);
    }
}

void rectifyAllBackward(const float* rectified, const float* mask, float* gradient, int length)
{
    for (int i = 0; i < length; i += kWidth) {
        store(hn::IfThenElseZero(load(rectified + i) > hn::Zero(d), load(gradient + i) * load(mask + i)), gradient + i);
    }
}

} // namespace
} // namespace rfs::neural::fused::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rfs::neural::fused {

HWY_EXPORT(forwardRows);
HWY_EXPORT(backwardRows);
HWY_EXPORT(scoreRow);
HWY_EXPORT(scoreRowBackward);
HWY_EXPORT(rectifyAll);
HWY_EXPORT(rectifyAllBackward);

void gruForward(const GruStep& step, const float* hiddenBias, View states)
{
    HWY_DYNAMIC_DISPATCH(forwardRows)(step, hiddenBias, states);
}

void gruBackward(const GruStep& step, ConstView dStates, View dPrevious, float* dNewGateBias)
{
    HWY_DYNAMIC_DISPATCH(backwardRows)(step, dStates, dPrevious, dNewGateBias);
}

float attentionScore(float* own, const float* shared, const float* vector, int size)
{
    return HWY_DYNAMIC_DISPATCH(scoreRow)(own, shared, vector, size);
}

void attentionScoreBackward(float dScore, float* own, const float* vector, float* dShared, float* dVector, int size)
{
    HWY_DYNAMIC_DISPATCH(scoreRowBackward)(dScore, own, vector, dShared, dVector, size);
}

void rectify(float* values, int length)
{
    HWY_DYNAMIC_DISPATCH(rectifyAll)(values, length);
}

void rectifyBackward(const float* rectified, const float* mask, float* gradient, int length)
{
    HWY_DYNAMIC_DISPATCH(rectifyAllBackward)(rectified, mask, gradient, length);
}

} // namespace rfs::neural::fused
#endif
