#pragma once

#include "tests/support/harness.h"

// Small clean files of each format, and the ways in which people save them.
namespace rfs::test {

struct CleanFile {
    const char* format;
    const char* file;  ///< Below tests/fixtures.
    const char* first; ///< Its first mention's expression.
    int mentions;

    [[nodiscard]] QString text() const;
    /// The same name in a new folder, with other content.
    [[nodiscard]] Path saved(const std::string& bytes) const;
};

[[nodiscard]] const std::vector<CleanFile>& samples();
[[nodiscard]] const CleanFile& sampleOf(const QString& format);

/// The encodings and line ends that any text file may have.
[[nodiscard]] QStringList encodingStyles();
/// Under one of those or "Latin-1"; otherwise as UTF-8.
[[nodiscard]] std::string encodedAs(const QString& style, QString text);

[[nodiscard]] Path fileWith(const std::string& name, const std::string& bytes);
/// All that a model or a view gets from the corpus, but for the names of its files.
[[nodiscard]] std::string digestOf(const Corpus& corpus);
/// The one file of the corpus, after an export under these forms.
[[nodiscard]] Path exportedWith(const LabelledCorpus& data, const std::vector<int>& forms);

} // namespace rfs::test
