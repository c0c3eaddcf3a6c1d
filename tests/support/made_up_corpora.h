#pragma once

#include "tests/support/harness.h"

// The small corpora of tests/fixtures/corpora, and variants of them.
namespace rfs::test {

[[nodiscard]] Path madeUp(const std::string& name);
/// A copy of one file with each first string of a pair replaced by the second. Throws if the file lacks one.
[[nodiscard]] Path madeUpWith(const std::string& name, const std::vector<std::pair<std::string, std::string>>& edits);
/// The made-up GREC with twelve more training texts. The first of them has the title of the made-up VaREG's text.
[[nodiscard]] Path largerGrec();

} // namespace rfs::test
