#pragma once

#include "core/base/progress.h"
#include "core/corpus/corpus.h"

#include <map>

namespace rfs {

/// What users say of the labels in their own texts. All are in lower case.
struct LabelSet {
    std::map<std::string, std::string> map; ///< From a label in the files to the form that it counts as.
    std::vector<std::string> pronominal;
    std::vector<std::string> more; ///< Forms that no file has yet.

    bool operator==(const LabelSet&) const = default;
};

struct ReadOptions {
    int splitSeed = 1; ///< Decides the split of a corpus that brings none.
    int threads = 1;
    LabelSet labels;
};

struct RevisedText;
/// RevisedTexts go by their ids.
using RevisedTexts = std::map<std::string, RevisedText>;

/// One corpus format. reader.h does what all formats share: finding files, splits, and collecting problems.
class CorpusFormat {
public:
    virtual ~CorpusFormat() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    /// In lower case, with the dot.
    [[nodiscard]] virtual std::string extension() const = 0;
    /// Without forms if the files bring their own labels.
    [[nodiscard]] virtual FormScheme scheme() const = 0;
    [[nodiscard]] virtual Traits traits() const { return {}; }
    /// Whether a file that starts with `head` looks like this format. Settles it among formats with one extension.
    [[nodiscard]] virtual bool recognises(std::string_view head) const = 0;

    /// The entries, documents, mentions and problems of one file. Throws an InputError if none of it can be used.
    [[nodiscard]] virtual Corpus read(const std::string& fileName, std::string bytes) const = 0;
    /// The file with new forms for the mentions with these ids, and every other byte as it was.
    [[nodiscard]] virtual std::string patch(const std::string& fileName, std::string bytes,
                                            const std::map<std::string, std::string>& forms) const = 0;
    /// Returns the file with the mentions and labels of these texts, and every other byte as it was. Throws the error
    /// of RevisedText::cannotHold() for a mention that the format has no way to write.
    [[nodiscard]] virtual std::string rewrite(const std::string& fileName, std::string bytes,
                                              const RevisedTexts& texts) const = 0;

    /// The files, relative to the corpus's folder, that may give its splits.
    [[nodiscard]] virtual std::vector<std::string> splitLists() const { return {}; }
    /// Adds the split of each text id that one of those files lists.
    virtual void readSplits(const Path& /*file*/, std::map<std::string, std::string>& /*splits*/) const {}
    /// The last word on the whole corpus, once its files are read and its splits known.
    virtual void finish(Corpus& /*corpus*/) const {}
};

using CorpusFormats = std::vector<std::shared_ptr<const CorpusFormat>>;

} // namespace rfs
