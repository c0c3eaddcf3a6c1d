#pragma once

#include "core/project/project.h"

// A project and its corpus may each be moved. These functions tell whether a corpus is the project's own.
namespace rfs {

/// This error says that the project's corpus is no longer where it was.
class MissingCorpus : public InputError {
public:
    /// `stranger` is another corpus that lies where the project looked, if there is one.
    explicit MissingCorpus(const Project& project, const Path& stranger = {});
};

/// A LinkedCorpus is a project's corpus, with a notice if there was doubt about which one that is.
struct LinkedCorpus {
    Corpus corpus;
    std::string notice;
    bool isNewPlace = false; ///< The project should remember where it was found.
};

/// Reads the corpus that stands where it stood relative to the project, if that is the project's own, and else the one
/// in its last place. Throws a MissingCorpus if there is neither.
[[nodiscard]] LinkedCorpus readLinkedCorpus(const Project& project, const std::function<Corpus(const Path&)>& read);

/// Returns the project among the user's data that is kept for this corpus. That may be the project of a corpus that has
/// vanished and had mostly the same texts. If there is none, it is made.
[[nodiscard]] Project userProjectFor(const Corpus& corpus, int splitSeed);

} // namespace rfs
