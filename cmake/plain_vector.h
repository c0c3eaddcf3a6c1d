#pragma once

// For clang-tidy alone. LibTorch 1.13 uses a std::vector of an incomplete type, which Clang 14 rejects where the
// vector is constexpr, as it is in C++20. So libstdc++'s vector is read first, without that keyword.
#include <string>

#pragma push_macro("_GLIBCXX20_CONSTEXPR")
#undef _GLIBCXX20_CONSTEXPR
#define _GLIBCXX20_CONSTEXPR
#define __fill_a1 __fill_a1_of_bits // <string> has declared it as constexpr already.
#include <vector>
#undef __fill_a1
#pragma pop_macro("_GLIBCXX20_CONSTEXPR")
