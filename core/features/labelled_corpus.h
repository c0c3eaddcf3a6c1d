#pragma once

#include "core/features/dataset.h"

namespace rfs {

/// A corpus with its model inputs and the labels in effect. Immutable and cheap to copy, so a job keeps the
/// labels that it started with while the user goes on correcting them.
class LabelledCorpus {
public:
    /// With the labels of the files.
    LabelledCorpus(Corpus corpus, std::vector<Feature> features, const FeatureMaker& more = {});
    /// The same corpus with other labels, one for each mention.
    [[nodiscard]] LabelledCorpus relabelled(std::vector<int> forms) const;
    [[nodiscard]] LabelledCorpus asInFiles() const;

    [[nodiscard]] const Corpus& corpus() const { return m_shared->corpus; }
    [[nodiscard]] const std::vector<Feature>& features() const { return m_shared->features; }
    [[nodiscard]] const Dataset& dataset(Selection selection) const
    {
        return selection == Selection::Paper ? m_shared->paper
               : selection == Selection::All ? m_shared->all
                                             : m_shared->repeated;
    }
    [[nodiscard]] int size() const { return static_cast<int>(m_forms->size()); }
    [[nodiscard]] int form(int mention) const { return (*m_forms)[mention]; }
    [[nodiscard]] const std::vector<int>& forms() const { return *m_forms; }
    /// A hash of the labels in effect. Undoing a decision restores it.
    [[nodiscard]] const std::string& revision() const { return m_revision; }
    /// For each mention, a hash of its id and entity, under which stored results find it again.
    [[nodiscard]] const std::vector<std::uint64_t>& keys() const { return m_shared->keys; }

    /// The selected mentions of a split, or of all splits if it is empty. Throws a UsageError on an unknown split.
    [[nodiscard]] std::vector<int> mentions(Selection selection, std::string_view split = {}) const;
    /// Those of them that have a label. Empty for a split that the corpus lacks.
    [[nodiscard]] std::vector<int> labelled(Selection selection, std::string_view split) const;
    [[nodiscard]] std::vector<int> classes(const Task& task, const std::vector<int>& mentions) const;
    [[nodiscard]] std::vector<int> entriesOf(const std::vector<int>& mentions) const;
    /// Ignores letter case. Throws a UsageError that lists the features.
    [[nodiscard]] int requireFeature(std::string_view name) const;

private:
    struct Shared {
        Shared(Corpus read, std::vector<Feature> known, const FeatureMaker& more);

        Corpus corpus;
        std::vector<Feature> features;
        Dataset all;
        Dataset paper;
        Dataset repeated;
        std::vector<std::uint64_t> keys;
    };
    void setForms(std::vector<int> forms);

    std::shared_ptr<const Shared> m_shared;
    std::shared_ptr<const std::vector<int>> m_forms;
    std::string m_revision;
};

} // namespace rfs
