#pragma once

#include "core/base/progress.h"
#include "core/corpus/corpus.h"

#include <map>

namespace rfs {

struct ReadOptions {
    int splitSeed = 1; ///< Decides the split of a corpus that brings none.
    int threads = 1;
};

/// One corpus format. reader.h does what all formats share: finding files, splits, and collecting problems.
class CorpusFormat {
public:
    virtual ~CorpusFormat() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    /// In lower case, with the dot.
    [[nodiscard]] virtual std::string extension() const = 0;
    [[nodiscard]] virtual FormScheme scheme() const = 0;
    /// Whether a file that starts with `head` looks like this format. Settles it among formats with one extension.
    [[nodiscard]] virtual bool recognises(std::string_view head) const = 0;

    /// The entries, documents, mentions and problems of one file. Throws an InputError if none of it can be used.
    [[nodiscard]] virtual Corpus read(const std::string& fileName, std::string bytes) const = 0;
    /// The file with new forms for the mentions with these ids, and every other byte as it was.
    [[nodiscard]] virtual std::string patch(const std::string& fileName, std::string bytes,
                                            const std::map<std::string, std::string>& forms) const = 0;
};

using CorpusFormats = std::vector<std::shared_ptr<const CorpusFormat>>;

} // namespace rfs
