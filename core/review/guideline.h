#pragma once

#include "core/corpus/corpus.h"
#include "core/learning/settings.h"

namespace rfs {

/// The open questions of labelling. Each is answered "name", "description" or "leave" (either will do).
/// A guideline is a Settings over these.
[[nodiscard]] const std::vector<Option>& guidelineQuestions();

/// Whether a corpus has the forms that the guideline speaks of. If not, it suggests nothing.
[[nodiscard]] bool guidelineKnows(const FormScheme& scheme);

/// A Rule is a reason to doubt mentions. Suspects are nested under the rule that raised them.
struct Rule {
    std::string id;    ///< Stable, for scripts: "article-name".
    std::string title; ///< For people: "“the” + a name".
};

/// A Ruling is what the guideline says of one expression for one entity, whatever its label is.
struct Ruling {
    const Rule* rule = nullptr;
    std::vector<int> allowed; ///< The forms that fit. All of them where the guideline has nothing to say.
    int suggested = kNoLabel; ///< For a mention whose label is not allowed.
    std::string reason;       ///< One plain sentence.
};

/// Rulings are the guideline applied to every mention of a corpus. It reads no label, so it outlives any decision.
class Rulings {
public:
    Rulings(const Corpus& corpus, const Settings& guideline);

    [[nodiscard]] const Ruling& of(int mention) const { return (*m_rulings)[m_rulingOf[mention]]; }
    /// Follows an edit. `earlier` has for each mention its former position, or -1 if its words or its entity are new.
    /// Nothing is ruled out for those.
    void renumber(const std::vector<int>& earlier);

private:
    /// Mentions with the same expression and entity share one. The last rules nothing out.
    std::shared_ptr<std::vector<Ruling>> m_rulings = std::make_shared<std::vector<Ruling>>();
    std::vector<int> m_rulingOf;
};

} // namespace rfs
