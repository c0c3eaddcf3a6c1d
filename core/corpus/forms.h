#pragma once

#include <string>
#include <vector>

namespace rfs {

/// In place of a form or class: the mention has no label, or no prediction.
inline constexpr int kNoLabel = -1;

/// A classification task: the classes that a corpus's forms merge into.
struct Task {
    std::vector<std::string> labels;
    std::vector<int> classOfForm;

    [[nodiscard]] int ways() const { return static_cast<int>(labels.size()); }
    [[nodiscard]] int classOf(int form) const { return form == kNoLabel ? kNoLabel : classOfForm[form]; }
    [[nodiscard]] std::vector<int> formsOf(int label) const;
};

/// A corpus's referential forms, and its tasks from the finest down.
struct FormScheme {
    std::vector<std::string> forms;
    std::vector<Task> tasks;

    /// Ignores letter case and surrounding space. kNoLabel if the name is unknown.
    [[nodiscard]] int find(std::string_view name) const;
    /// Like find(), but throws a UsageError that lists the forms.
    [[nodiscard]] int require(std::string_view name) const;
    /// Empty for kNoLabel.
    [[nodiscard]] std::string name(int form) const { return form == kNoLabel ? std::string() : forms[form]; }
    /// Throws a UsageError if there is no task with that many classes.
    [[nodiscard]] const Task& task(int ways) const;
    /// The finest task for 0.
    [[nodiscard]] const Task& taskOrFinest(int ways) const { return ways == 0 ? tasks.front() : task(ways); }
};

} // namespace rfs
