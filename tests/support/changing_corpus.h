#pragma once

#include "core/base/random.h"
#include "tests/support/harness.h"

namespace rfs::test {

/// A ChangingCorpus is a made-up corpus that can be edited at random and written in any format. Each text speaks of one
/// woman, so one "she" looks like the next. It knows which mention is which, whatever has become of their ids.
class ChangingCorpus {
public:
    /// A Word is a mention if it is marked. Only those that could be one have a serial number.
    struct Word {
        std::string text;
        int serial = -1;
        bool isMarked = false;
    };
    using Sentence = std::vector<Word>;
    struct Text {
        int number = 0;
        std::string name;
        std::vector<Sentence> sentences;
    };
    struct File {
        std::string name;
        std::vector<Text> texts;
    };

    /// With `countsTexts`, the ids of texts are their places in the file, and so shift with every insertion.
    ChangingCorpus(std::string format, int seed, bool countsTexts);

    /// Makes one edit: to the files, the order of the texts, their sentences, words or marks.
    void edit();
    /// Replaces the folder's content. Returns the serial number of each mention, in the order in which they are read.
    [[nodiscard]] std::vector<int> write(const Path& folder) const;

private:
    Sentence newSentence(const std::string& name);
    Text newText();
    void editText(Text& text);

    std::string m_format;
    Random m_random;
    bool m_countsTexts;
    int m_serial = 0;
    std::vector<File> m_files;
};

} // namespace rfs::test
