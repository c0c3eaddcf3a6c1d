#pragma once

// Included ahead of Highway by every *_simd.cpp. The kernels keep arrays of registers, which SVE's sizeless
// vectors do not allow, so Arm runs them on NEON. SSSE3 and AVX3_DL would add nothing to their neighbours.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_SSSE3 | HWY_AVX3_DL)
