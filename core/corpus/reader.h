#pragma once

#include "core/corpus/format.h"

namespace rfs {

/// A folder that holds several releases side by side. They are never merged: the user picks one.
class AmbiguousCorpus : public InputError {
public:
    AmbiguousCorpus(const Path& folder, std::vector<Path> choices);
    [[nodiscard]] const std::vector<Path>& choices() const { return m_choices; }

private:
    std::vector<Path> m_choices;
};

/// Reads a folder or one file. A file that cannot be read becomes a problem and the rest loads;
/// an InputError means that nothing could be loaded.
[[nodiscard]] Corpus readCorpus(const Path& location, const CorpusFormats& formats, const ReadOptions& options,
                                Progress& progress);

} // namespace rfs
