#pragma once

#include "core/project/workspace.h"
#include "core/storage/json.h"

#include <any>
#include <deque>

namespace CLI {
class App;
}

namespace rfs::cli {

/// These are the values of a repeated KEY=VALUE option. Of two with one key, the later counts.
using Pairs = std::map<std::string, std::string>;
/// Throws a UsageError that names the option if a value has no "=". A value with several is split after the longest
/// beginning that passes `isKey`, or else at the first.
[[nodiscard]] Pairs splitPairs(std::string_view option, const std::vector<std::string>& values,
                               const std::function<bool(const std::string&)>& isKey = {});

/// A Call is one call of a command. Each command derives a struct from it, with one member for each argument or option:
///
///     const bool& problems = addFlag("--problems", "List every problem");
///
/// The member declares the option to CLI11, and refers to the variable into which CLI11 parses it.
class Call {
public:
    Call(CLI::App& command, const Catalog& catalog, Progress& progress);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    /// Adds --json, --threads and --seed, which come last in the help of every command.
    void addCommonOptions();

    [[nodiscard]] const Catalog& catalog() const { return m_catalog; }
    [[nodiscard]] const Work& work() const { return m_work; }
    [[nodiscard]] std::optional<int> givenSeed() const { return m_seed; }
    [[nodiscard]] int seed() const { return m_seed.value_or(1); }
    [[nodiscard]] bool wantsJson() const { return m_wantsJson; }

    /// Opens a project, and warns of its notices. A language that is given counts over the project's.
    [[nodiscard]] Workspace openProjectAt(const Path& folder, const std::string& language = {}) const;
    /// Prints `json` under --json, and `text` otherwise.
    void report(const Json& json, const std::string& text) const;

protected:
    enum class Presence { Optional, Required };

    // An argument is positional, and required. `value` is what the help calls an option's value.
    const std::string& addArgument(const std::string& name, const std::string& help);
    const std::vector<std::string>& addArguments(const std::string& name, const std::string& help);
    const bool& addFlag(const std::string& name, const std::string& help);
    const std::string& addRequired(const std::string& name, const std::string& value, const std::string& help);
    const std::string& addText(const std::string& name, const std::string& value, const std::string& help,
                               std::string fallback = {});
    const std::optional<std::string>& addOptional(const std::string& name, const std::string& value,
                                                  const std::string& help);
    const std::string& addChoice(const std::string& name, const std::string& value, const std::string& help,
                                 const std::vector<std::string>& choices, Presence presence = Presence::Optional);
    const std::optional<int>& addNumber(const std::string& name, const std::string& value, const std::string& help,
                                        int minimum, int maximum = 1'000'000'000);
    const std::vector<std::string>& addRepeated(const std::string& name, const std::string& value,
                                                const std::string& help);
    const Pairs& addPairs(const std::string& name, const std::string& value, const std::string& help);

    // Several commands share these options.
    const std::string& addSplit();
    const std::string& addAuthor();
    const std::optional<std::string>& addLanguage();
    const std::optional<int>& addWays();
    const Selection& addSelection(Selection fallback);

private:
    template <typename Value>
    Value& newVariable(Value initial = {})
    {
        return m_variables.emplace_back().emplace<Value>(std::move(initial));
    }

    CLI::App& m_command;
    const Catalog& m_catalog;
    std::deque<std::any> m_variables;
    Work m_work;
    std::optional<int> m_seed;
    bool m_wantsJson = false;
    std::string* m_author = nullptr; ///< Its default depends on the project, so it is filled in on opening that.
};

/// Returns the tag for what --language says, or nothing if it is not given.
[[nodiscard]] inline std::string tagOf(const std::optional<std::string>& language)
{
    return language ? requireLanguage(*language) : "";
}

/// Prints what a change to the decision log did, beginning with `verb`.
void reportOutcome(const Call& call, const DecisionLog::Outcome& outcome, std::string_view verb);

/// Returns the run of this name. For "latest", it warns of runs that cannot be read, which may be later.
[[nodiscard]] RunInfo namedRun(const Workspace& workspace, const std::string& name);
/// Does the same, puts the run on `engine` if one is given, and warns if the labels or the corpus have changed since.
[[nodiscard]] RunInfo findRun(const Workspace& workspace, const std::string& name,
                              const std::optional<std::string>& engine = {});

/// Finds the run as findRun() does, and loads its predictions.
[[nodiscard]] Run loadRun(const Workspace& workspace, const std::string& name, const Work& work);

/// A ProjectCall is a call of a command whose first argument is a project.
struct ProjectCall : Call {
    using Call::Call;
    const std::string& project = addArgument("PROJECT", "A project's folder");

    [[nodiscard]] Workspace openProject() const { return openProjectAt(project); }
    /// Opens the project for its log alone. If the corpus cannot be read, it warns, and gives the log as it last stood.
    [[nodiscard]] LogListing openLog() const;
};

/// A RunCall is a call of a command that works on one run of a project.
struct RunCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& run = addRequired("--run", "ID", R"(A run's id, its first letters, its name, or "latest")");
};

/// A TrainingCall is a call of a command that is told what to train.
struct TrainingCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& model = addRequired("--model", "M", "One of the models");
    const std::optional<int>& ways = addWays();
    const Pairs& settings = addPairs("--set", "KEY=VALUE", "An option of the model; may be repeated");
    const Selection& selection = addSelection(Selection::Paper);

    /// Throws a UsageError if the model or one of its settings is unknown.
    [[nodiscard]] RunRequest runRequest() const;
};

/// The Program is the table of commands, which CLI11 keeps.
class Program {
public:
    Program(CLI::App& app, const Catalog& catalog, Progress& progress)
        : m_app(app), m_catalog(catalog), m_progress(progress)
    {
    }

    [[nodiscard]] const Catalog& catalog() const { return m_catalog; }

    /// Adds a command. Its options are the members of the struct that `run` takes.
    template <typename Options>
    void add(const std::string& name, const std::string& summary, void (*run)(const Options&),
             const std::string& footer = {})
    {
        CLI::App& command = addCommand(name, summary, footer);
        const auto call = std::make_shared<Options>(command, m_catalog, m_progress);
        call->addCommonOptions();
        setAction(command, [call, run] { run(*call); });
    }

private:
    CLI::App& addCommand(const std::string& name, const std::string& summary, const std::string& footer);
    static void setAction(CLI::App& command, std::function<void()> action);

    CLI::App& m_app;
    const Catalog& m_catalog;
    Progress& m_progress;
};

/// The name of a form or class; null for kNoLabel.
[[nodiscard]] inline Json formJson(const std::vector<std::string>& names, int label)
{
    return label == kNoLabel ? Json() : Json(names[label]);
}

inline constexpr const char* kQueueHelp =
    "likely, guideline, model, faults, repairs, flagged, disagreements, unlabelled, conflicts or share";

void addCorpusCommands(Program& program);
void addUnmatchedCommand(Program& program);
void addTrainingCommands(Program& program);
void addPretrainedCommands(Program& program);
void addInspectionCommands(Program& program);
void addRealiseCommand(Program& program);
void addProbingCommands(Program& program);
void addAnalysisCommands(Program& program);
void addInterventionCommands(Program& program);
void addStatisticsCommands(Program& program);
void addExperimentCommands(Program& program);
void addDiscourseCommands(Program& program);
void addCrossValidationCommand(Program& program);
void addReviewCommands(Program& program);
void addDecisionCommands(Program& program);
void addEditCommand(Program& program);
void addCommentCommand(Program& program);
void addTrustCommands(Program& program);
void addTeamCommands(Program& program);
void addTeachingCommands(Program& program);
void addPackCommands(Program& program);

} // namespace rfs::cli
