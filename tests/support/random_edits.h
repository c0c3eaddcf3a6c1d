#pragma once

#include "core/base/random.h"
#include "tests/support/harness.h"

namespace rfs::test {

/// Returns an edit of one text at the edges of its words. It may nest or cross, and the log may refuse it.
[[nodiscard]] Edit randomEdit(const Corpus& corpus, int text, Random& random);
/// Returns a line for each mention with its text, span, entity and label, and with its id if that is asked for.
[[nodiscard]] std::vector<std::string> annotationOf(const AnnotatedCorpus& data, bool withIds = true);

} // namespace rfs::test
