#include "core/numeric/products.h"
#include "core/numeric/simd_targets.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/products_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rfs::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kLanes>;

constexpr int kWidth = static_cast<int>(hn::MaxLanes(Floats()));
/// A tile's sums fill 24 of 32 registers, or 12 of 16.
constexpr int kTileRows = 6;
constexpr int kTileVectors = kWidth == 16 || HWY_ARCH_ARM_A64 ? 4 : 2;
/// So many rows of b stay in the first-level cache while the tiles of one column panel pass over them.
constexpr int kDepth = 128;

struct Operands {
    const float* a;
    std::ptrdiff_t aRowStep;
    std::ptrdiff_t aDepthStep;
    ConstView b;
    View c;
    bool add;
};

template <int Rows, int Vectors>
HWY_NOINLINE void tile(const Operands& in, int row, int column)
{
    const Floats d;
    std::array<std::array<hn::Vec<Floats>, Vectors>, Rows> sums;
    float* const c = in.c[row] + column;
    const std::ptrdiff_t cStride = in.c.stride;
#pragma GCC unroll 8
    for (std::ptrdiff_t i = 0; i < Rows; ++i) {
#pragma GCC unroll 4
        for (std::ptrdiff_t j = 0; j < Vectors; ++j) {
            sums[i][j] = in.add ? hn::LoadU(d, c + i * cStride + j * kWidth) : hn::Zero(d);
        }
    }
    const float* a = in.a + row * in.aRowStep;
    const float* b = in.b.data + column;
    for (int k = 0; k < in.b.rows; ++k, a += in.aDepthStep, b += in.b.stride) {
        std::array<hn::Vec<Floats>, Vectors> right;
#pragma GCC unroll 4
        for (std::ptrdiff_t j = 0; j < Vectors; ++j) {
            right[j] = hn::LoadU(d, b + j * kWidth);
        }
#pragma GCC unroll 8
        for (std::ptrdiff_t i = 0; i < Rows; ++i) {
            const auto left = hn::Set(d, a[i * in.aRowStep]);
#pragma GCC unroll 4
            for (std::ptrdiff_t j = 0; j < Vectors; ++j) {
                sums[i][j] = hn::MulAdd(left, right[j], sums[i][j]);
            }
        }
    }
#pragma GCC unroll 8
    for (std::ptrdiff_t i = 0; i < Rows; ++i) {
#pragma GCC unroll 4
        for (std::ptrdiff_t j = 0; j < Vectors; ++j) {
            hn::StoreU(sums[i][j], d, c + i * cStride + j * kWidth);
        }
    }
}

/// All rows of one panel of columns.
template <int Vectors>
void panel(const Operands& in, int column)
{
    using Tile = void (*)(const Operands&, int, int);
    static constexpr std::array<Tile, kTileRows> kTiles{tile<1, Vectors>, tile<2, Vectors>, tile<3, Vectors>,
                                                        tile<4, Vectors>, tile<5, Vectors>, tile<6, Vectors>};
    for (int row = 0; row < in.c.rows;) {
        // Tiles of one or two rows wait on their own sums, so the last seven or eight rows are halved.
        const int left = in.c.rows - row;
        const int rows = left > kTileRows && left <= 8 ? 4 : std::min(left, kTileRows);
        kTiles[rows - 1](in, row, column);
        row += rows;
    }
}

void product(const float* a, std::ptrdiff_t aRowStep, std::ptrdiff_t aDepthStep, ConstView b, View c, Into into)
{
    int depth = 0;
    do {
        const Operands in{
            a + depth * aDepthStep,        aRowStep, aDepthStep, b.rowBlock(depth, std::min(kDepth, b.rows - depth)), c,
            into == Into::Add || depth > 0};
        int column = 0;
        for (; column + kTileVectors * kWidth <= c.columns; column += kTileVectors * kWidth) {
            panel<kTileVectors>(in, column);
        }
        for (; column + 2 * kWidth <= c.columns; column += 2 * kWidth) {
            panel<2>(in, column);
        }
        if (column < c.columns) {
            panel<1>(in, column);
        }
        depth += kDepth;
    } while (depth < b.rows);
}

void transposeFour(const float* from, std::ptrdiff_t fromStride, float* to, std::ptrdiff_t toStride)
{
#if HWY_TARGET == HWY_SCALAR
    for (std::ptrdiff_t i = 0; i < 16; ++i) {
        to[i / 4 * toStride + i % 4] = from[i % 4 * fromStride + i / 4];
    }
#else
    const hn::Full128<float> d;
    const auto first = hn::LoadU(d, from);
    const auto second = hn::LoadU(d, from + fromStride);
    const auto third = hn::LoadU(d, from + 2 * fromStride);
    const auto fourth = hn::LoadU(d, from + 3 * fromStride);
    const auto evenLow = hn::InterleaveLower(d, first, third);
    const auto evenHigh = hn::InterleaveUpper(d, first, third);
    const auto oddLow = hn::InterleaveLower(d, second, fourth);
    const auto oddHigh = hn::InterleaveUpper(d, second, fourth);
    hn::StoreU(hn::InterleaveLower(d, evenLow, oddLow), d, to);
    hn::StoreU(hn::InterleaveUpper(d, evenLow, oddLow), d, to + toStride);
    hn::StoreU(hn::InterleaveLower(d, evenHigh, oddHigh), d, to + 2 * toStride);
    hn::StoreU(hn::InterleaveUpper(d, evenHigh, oddHigh), d, to + 3 * toStride);
#endif
}

void transposeAll(ConstView from, View to)
{
    for (int band = 0; band < from.rows; band += kLanes) {
        for (int column = 0; column < from.columns; column += 4) {
            for (int row = band; row < band + kLanes; row += 4) {
                transposeFour(from[row] + column, from.stride, to[column] + row, to.stride);
            }
        }
    }
}

const char* targetName()
{
    return hwy::TargetName(HWY_TARGET);
}

} // namespace
} // namespace rfs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rfs {

HWY_EXPORT(product);
HWY_EXPORT(transposeAll);
HWY_EXPORT(targetName);

void multiply(ConstView a, ConstView b, View c, Into into)
{
    HWY_DYNAMIC_DISPATCH(product)(a.data, a.stride, 1, b, c, into);
}

void multiplyTransposed(ConstView a, ConstView b, View c, Into into)
{
    HWY_DYNAMIC_DISPATCH(product)(a.data, 1, a.stride, b, c, into);
}

void transpose(ConstView from, View to)
{
    HWY_DYNAMIC_DISPATCH(transposeAll)(from, to);
}

std::string instructionSet()
{
    const std::string name = HWY_DYNAMIC_DISPATCH(targetName)();
    return name == "AVX3" ? "AVX-512" : name;
}

} // namespace rfs
#endif
