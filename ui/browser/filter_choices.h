#pragma once

#include "core/analysis/mention_filter.h"
#include "ui/session/session.h"

#include <QString>

#include <functional>
#include <vector>

namespace rfs::ui {

/// A FilterChoice is one condition on the mentions, in the user's words, such as "Label: pronoun".
struct FilterChoice {
    QString subject;
    QString value;
    std::function<void(MentionFilter&)> change; ///< It adds the condition or, for a chip, takes it away.
    QString feature;                            ///< This is the paper's name, if the subject is a feature.

    [[nodiscard]] QString text() const { return subject.isEmpty() ? value : subject + ": " + value; }
};

/// Returns the conditions that can be added, in the order of a menu. Of the entities it has only the selected one.
[[nodiscard]] std::vector<FilterChoice> filterChoices(const Session& session);
/// Returns a few of the conditions, entities included, whose words begin with those that were typed.
[[nodiscard]] std::vector<FilterChoice> filterChoicesLike(const Session& session, const QString& typed);
/// Returns each condition that the filter has now, apart from the words of its search.
[[nodiscard]] std::vector<FilterChoice> filterChips(const Session& session);

} // namespace rfs::ui
