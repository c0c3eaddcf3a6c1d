#pragma once

#include "core/corpus/remarking.h"

#include <cstdint>
#include <mutex>

namespace rfs {

/// Returns a hash of the mention's id and entity.
[[nodiscard]] std::uint64_t keyOf(const Mention& mention);

/// Returns for each mention of one edit of a corpus its position in another, or -1 if it is not there.
[[nodiscard]] std::vector<int> renumbering(const Corpus& from, const Corpus& to);

/// An AnnotatedCorpus is a corpus with the mentions and labels in effect, which may differ from those in its files.
/// It is immutable and cheap to copy, so a job keeps the labels that it started with while the user corrects them.
class AnnotatedCorpus {
public:
    /// Starts with the labels of the files.
    explicit AnnotatedCorpus(Corpus corpus);
    /// Returns the same corpus with other labels, one for each mention.
    [[nodiscard]] AnnotatedCorpus relabelled(std::vector<int> forms) const;
    [[nodiscard]] AnnotatedCorpus asInFiles() const;
    /// Returns the corpus of the files with these texts in place of their own. Each mention has its own label again.
    [[nodiscard]] AnnotatedCorpus withTexts(const EditedTexts& texts) const;

    [[nodiscard]] const Corpus& corpus() const { return m_mentions->corpus; }
    [[nodiscard]] int size() const { return static_cast<int>(m_forms->size()); }
    [[nodiscard]] int form(int mention) const { return (*m_forms)[mention]; }
    [[nodiscard]] const std::vector<int>& forms() const { return *m_forms; }
    [[nodiscard]] const std::vector<int>& formsWithoutDecisions() const { return m_mentions->forms; }
    /// The revision is a hash of the labels in effect. Undoing a decision restores it.
    [[nodiscard]] const std::string& revision() const { return m_revision; }
    /// Returns keyOf() for each mention.
    [[nodiscard]] const std::vector<std::uint64_t>& keys() const { return m_mentions->keys; }

    /// Each mention's place is a hash of its whole text and of its position there, under which stored results find it
    /// again. It depends on no id and no label.
    [[nodiscard]] const std::vector<std::uint64_t>& places() const { return m_mentions->layout().places; }
    /// The text revision is a hash of all places, with their splits and categories.
    [[nodiscard]] const std::string& textRevision() const { return m_mentions->layout().revision; }

private:
    struct Layout {
        std::vector<std::uint64_t> signatures; ///< There is one for each text.
        std::vector<std::uint64_t> places;
        std::string revision;
    };
    struct Mentions {
        Mentions(Corpus made, std::shared_ptr<const Mentions> inFiles);
        ~Mentions();
        Corpus corpus;
        std::shared_ptr<const Mentions> unedited; ///< It is null if these are those of the files.
        std::vector<std::uint64_t> keys;
        std::vector<int> forms; ///< These are the labels that the mentions have without any decision.

        /// Works it out on the first call, since many commands need none.
        const Layout& layout() const;

        /// Those of the files keep the last edited corpus that has gone out of use, for withEditedTexts().
        [[nodiscard]] std::optional<Corpus> takeUsed() const;

    private:
        mutable std::once_flag m_hasLayout;
        mutable Layout m_layout;
        mutable std::mutex m_usedLock;
        mutable std::optional<Corpus> m_used;
    };
    explicit AnnotatedCorpus(std::shared_ptr<const Mentions> mentions);
    void setForms(std::vector<int> forms);

    std::shared_ptr<const Mentions> m_mentions;
    std::shared_ptr<const std::vector<int>> m_forms;
    std::string m_revision;
};

} // namespace rfs
