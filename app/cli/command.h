#pragma once

#include "core/project/workspace.h"
#include "core/storage/json.h"

namespace rfs::cli {

/// A positional argument ("PROJECT") or an option ("--run").
struct Parameter {
    enum class Count { Optional, Required, Repeated, OneOrMore };

    std::string name;
    std::string value; ///< What an option's value is called in the help; empty for a flag.
    std::string help;
    Count count = Count::Optional;
};

/// One call of a command: its arguments, and what most commands do with them.
class Invocation {
public:
    using Values = std::map<std::string, std::vector<std::string>>;
    Invocation(const Catalog& catalog, Values values, Progress& progress);

    [[nodiscard]] bool has(const std::string& name) const { return m_values.contains(name); }
    [[nodiscard]] std::string text(const std::string& name, const std::string& fallback = {}) const;
    [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;
    // These throw a UsageError on a value that does not fit.
    [[nodiscard]] int integer(const std::string& name, int fallback, int minimum, int maximum = 1'000'000'000) const;
    /// The values of a repeated KEY=VALUE option.
    [[nodiscard]] std::map<std::string, std::string> pairs(const std::string& name) const;
    [[nodiscard]] Selection selection(Selection fallback) const;

    /// From runRequestParameters().
    [[nodiscard]] RunRequest runRequest() const;

    [[nodiscard]] const Catalog& catalog() const { return m_catalog; }
    [[nodiscard]] const Work& work() const { return m_work; }
    [[nodiscard]] int seed() const { return m_seed; }
    [[nodiscard]] bool wantsJson() const { return has("--json"); }
    [[nodiscard]] std::string author() const { return text("--author", defaultAuthor()); }

    /// Opens the project that the argument names, and warns of its notices.
    [[nodiscard]] Workspace openProject(const std::string& argument = "PROJECT") const;
    /// The run that --run names. For "latest", warns of runs that cannot be read, which may be later.
    [[nodiscard]] RunInfo namedRun(const Workspace& workspace) const;
    /// The same, on the engine of --engine. Warns if the labels or the corpus have changed since.
    [[nodiscard]] RunInfo findRun(const Workspace& workspace) const;
    /// Prints `json` under --json, and `text` otherwise.
    void report(const Json& json, const std::string& text) const;

private:
    const Catalog& m_catalog;
    Values m_values;
    Work m_work;
    int m_seed;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters; ///< Every command also takes --json, --threads and --seed.
    std::function<void(const Invocation&)> run;
    std::string footer;
};

/// The name of a form or class; null for kNoLabel.
[[nodiscard]] inline Json formJson(const std::vector<std::string>& names, int label)
{
    return label == kNoLabel ? Json() : Json(names[label]);
}

// Parameters that several commands share.
inline constexpr const char* kQueueHelp = "guideline, model, faults, flagged, disagreements or unlabelled";
[[nodiscard]] Parameter projectParameter();
[[nodiscard]] Parameter runParameter();
[[nodiscard]] Parameter splitParameter();
[[nodiscard]] Parameter selectionParameter(Selection fallback);
[[nodiscard]] Parameter authorParameter();
[[nodiscard]] Parameter waysParameter();
/// The project, the model and all else that says what to train.
[[nodiscard]] std::vector<Parameter> runRequestParameters();

[[nodiscard]] std::vector<Command> corpusCommands();
[[nodiscard]] std::vector<Command> trainingCommands(const Catalog& catalog);
[[nodiscard]] std::vector<Command> inspectionCommands();
[[nodiscard]] std::vector<Command> probingCommands();
[[nodiscard]] std::vector<Command> analysisCommands();
[[nodiscard]] std::vector<Command> experimentCommands();
[[nodiscard]] std::vector<Command> discourseCommands();
[[nodiscard]] std::vector<Command> reviewCommands();
[[nodiscard]] std::vector<Command> decisionCommands();
[[nodiscard]] std::vector<Command> trustCommands();
[[nodiscard]] std::vector<Command> packCommands();
[[nodiscard]] std::vector<Command> teachingCommands();

} // namespace rfs::cli
