#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/base/thread_team.h"

#include <fmt/format.h>

#include <limits>

namespace rfs::cli {

Invocation::Invocation(const Catalog& catalog, Values values, Progress& progress)
    : m_catalog(catalog),
      m_values(std::move(values)), m_work{progress, integer("--threads", defaultThreads(), 1, 1024)},
      m_seed(integer("--seed", 1, 0, std::numeric_limits<int>::max()))
{
}

std::string Invocation::text(const std::string& name, const std::string& fallback) const
{
    return has(name) ? m_values.at(name).back() : fallback;
}

std::vector<std::string> Invocation::texts(const std::string& name) const
{
    return has(name) ? m_values.at(name) : std::vector<std::string>();
}

int Invocation::integer(const std::string& name, int fallback, int minimum, int maximum) const
{
    if (!has(name)) {
        return fallback;
    }
    const Option option{name, "", fallback, static_cast<double>(minimum), static_cast<double>(maximum)};
    return Settings({option}, {{name, text(name)}}).integer(name);
}

std::map<std::string, std::string> Invocation::pairs(const std::string& name) const
{
    std::map<std::string, std::string> result;
    for (const std::string& pair : texts(name)) {
        const auto equals = pair.find('=');
        if (equals == std::string::npos) {
            throw UsageError(fmt::format(R"({} needs two parts joined by "=", not "{}".)", name, pair));
        }
        result[pair.substr(0, equals)] = pair.substr(equals + 1);
    }
    return result;
}

Selection Invocation::selection(Selection fallback) const
{
    return selectionNamed(text("--selection", nameOf(fallback)));
}

RunRequest Invocation::runRequest() const
{
    const ModelType& type = m_catalog.model(text("--model"));
    RunRequest request{type.name, integer("--ways", 0, 2, 100), selection(Selection::Paper), pairs("--set"), m_seed};
    const Settings checkedEarly(type.options, request.settings);
    return request;
}

Workspace Invocation::openProject(const std::string& argument) const
{
    Workspace workspace(m_catalog, Project(text(argument)), m_work);
    warn(workspace.notices());
    return workspace;
}

RunInfo Invocation::namedRun(const Workspace& workspace) const
{
    const RunStore store = workspace.project().runs();
    const std::string name = text("--run", "latest");
    RunInfo run = store.find(name);
    for (const Problem& problem : name == "latest" ? store.list().problems : std::vector<Problem>()) {
        warn({fmt::format("Run {} is the latest that can be read. {}", run.id, problem.located())});
    }
    return run;
}

RunInfo Invocation::findRun(const Workspace& workspace) const
{
    RunInfo run = namedRun(workspace);
    if (has("--engine")) {
        run.request.settings["engine"] = text("--engine");
        const Settings checked(workspace.typeOf(run).options, run.request.settings);
    }
    if (run.corpusChecksum != workspace.data().corpus().checksum()) {
        warn({fmt::format("The corpus's files have changed since run {} was trained.", run.id)});
    } else if (run.isStale(workspace.data())) {
        warn({fmt::format("Run {} is stale: labels have changed since it was trained.", run.id)});
    }
    return run;
}

void Invocation::report(const Json& json, const std::string& text) const
{
    printLine(wantsJson() ? toText(json) : text);
}

Parameter projectParameter()
{
    return {"PROJECT", "", "A project's folder", Parameter::Count::Required};
}

Parameter runParameter()
{
    return {"--run", "ID", R"(A run's id, its first letters, or "latest")", Parameter::Count::Required};
}

Parameter splitParameter()
{
    return {"--split", "S", "Only this split: train, dev or test"};
}

Parameter selectionParameter(Selection fallback)
{
    return {"--selection", "paper|all|repeated",
            fmt::format("The usual targets (in WebNLG, the paper's), all mentions, or the targets whose entity recurs "
                        "in their text; default {}",
                        nameOf(fallback))};
}

Parameter waysParameter()
{
    return {"--ways", "4|3|2", "The number of classes; default every form"};
}

std::vector<Parameter> runRequestParameters()
{
    return {projectParameter(),
            {"--model", "M", "One of the models", Parameter::Count::Required},
            waysParameter(),
            {"--set", "KEY=VALUE", "An option of the model; may be repeated", Parameter::Count::Repeated},
            selectionParameter(Selection::Paper)};
}

Parameter authorParameter()
{
    return {"--author", "NAME", "Who decides; default $REFSCOPE_AUTHOR, or the login name"};
}

} // namespace rfs::cli
