#pragma once

#include "core/base/containers.h"
#include "core/corpus/corpus.h"
#include "core/corpus/own/brackets.h"
#include "core/features/dataset.h"
#include "core/features/labelled_corpus.h"
#include "core/features/model_input.h"
#include "core/language/token.h"

#include <map>
#include <string>
#include <vector>

namespace rfs {

/// A Reading is a typed text as models see it.
struct Reading {
    std::string source;
    MarkedText text;
    /// For each mention in brackets. It has no context where it is a literal that the selection leaves out.
    std::vector<ModelInput> inputs;
    std::vector<int> origins; ///< For each, the mention in brackets of the unedited text that it was; or -1.
};

/// A Scenario is one text of a corpus, written out with its mentions in brackets so that the user can edit it and ask a
/// model again. What the corpus knows and a reader could only guess, such as an entity's type, carries over to the
/// edited text.
class Scenario {
public:
    /// `aliases` go by the entities' ids, and are written in their place. A text that has the ids reads the same.
    Scenario(LabelledCorpus data, Selection selection, int mention,
             const std::map<std::string, std::string>& aliases = {});

    [[nodiscard]] const Reading& original() const { return m_original; }
    /// The mention's position among those of original().
    [[nodiscard]] int target() const { return indexOf(m_mentions, m_mention); }
    /// Returns the position of another mention of the text, or -1 if it crosses one and so has no brackets.
    [[nodiscard]] int positionOf(int mention) const { return indexOf(m_mentions, mention); }
    /// The corpus's mention at such a position.
    [[nodiscard]] int mentionAt(int position) const { return m_mentions[position]; }
    /// Throws a BracketError, or another InputError if the text has no mention or passes a limit. If `only` names a
    /// mention in brackets, the others may be left without an input.
    [[nodiscard]] Reading read(std::string source, int only = -1) const;
    /// Entities to swap in that the text lacks: the commonest of each category, or one of each type.
    [[nodiscard]] std::vector<std::string> strangers() const;

private:
    [[nodiscard]] std::string shortName(const std::string& entity) const;
    [[nodiscard]] std::string writeTemplate();
    [[nodiscard]] std::string writeRunningText();
    /// Each of these gives a corpus of one text, whose mentions have their positions in `text` for lines.
    [[nodiscard]] Corpus readTemplate(const MarkedText& text) const;
    [[nodiscard]] Corpus readRunningText(const MarkedText& text, const std::vector<int>& origins) const;

    LabelledCorpus m_data;
    Selection m_selection;
    int m_mention;
    std::map<std::string, std::string> m_aliases; ///< These go by the ids without their text's.
    std::vector<int> m_mentions;
    std::map<int, SyntacticRole> m_guessedRoles; ///< In the unedited text.
    Reading m_original;
};

} // namespace rfs
