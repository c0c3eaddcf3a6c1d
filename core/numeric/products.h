#pragma once

#include "core/numeric/matrix.h"

#include <string>

// Matrix products for the small shapes of a recurrent step, on the best instruction set that the machine has.
// BLAS packs its operands on every call, which costs as much as the product at these sizes, and brings a
// thread pool of its own. A row of the result does not depend on the other rows, to the last bit.
namespace rfs {

/// This says whether a product replaces its result or is added to it.
enum class Into { Replace, Add };

/// c = a b. The columns of b and c are a multiple of kLanes.
void multiply(ConstView a, ConstView b, View c, Into into = Into::Replace);
/// c = aᵀ b, likewise.
void multiplyTransposed(ConstView a, ConstView b, View c, Into into = Into::Replace);
/// to = fromᵀ. Rows and columns are multiples of kLanes.
void transpose(ConstView from, View to);

/// Such as "AVX2".
[[nodiscard]] std::string instructionSet();

} // namespace rfs
