#pragma once

#include "core/annotation/log_listing.h"

namespace rfs {

/// Reads a project's log as it stood when the corpus was last read. The result has a stand-in for the corpus, which
/// holds only the decided mentions, each between the words that its anchor quotes. `aliases` are the user's mapping of
/// labels to forms.
[[nodiscard]] LogListing readLogWithoutCorpus(const Path& databaseFile, const Path& corpusLocation,
                                              const std::map<std::string, std::string>& aliases);

} // namespace rfs
