#pragma once

#include "core/features/labelled_corpus.h"
#include "core/project/project.h"

// Features that a user gives as a table of mention ids and values. Each is a file in the project's folder "features".

namespace rfs {

/// UserFeatures are the features that the user has added to a project.
struct UserFeatures {
    std::vector<Feature> features;
    std::vector<std::string> notices; ///< They tell of files that cannot be read, and of unmatched values.
    std::vector<Path> oldFiles;       ///< These have no anchors yet.
};
[[nodiscard]] UserFeatures readUserFeatures(const Project& project, const Corpus& corpus);

/// From a CSV file with the columns id and value. Returns a sentence that counts each value. Throws an InputError that
/// lists the lines of unknown and repeated ids, and then stores nothing. It shows once the project is opened again.
std::string addUserFeature(const Project& project, const LabelledCorpus& data, const std::string& name,
                           const Path& table);
/// Throws a UsageError if the project has none of that name.
void removeUserFeature(const Project& project, const std::string& name);

} // namespace rfs
