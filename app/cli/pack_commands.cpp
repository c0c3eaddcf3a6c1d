#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/teaching/pack.h"

#include <fmt/format.h>

namespace rfs::cli {
namespace {

void packProject(const Invocation& call)
{
    if (call.has("--run") && call.has("--no-runs")) {
        throw UsageError("Give either --run or --no-runs.");
    }
    const Workspace workspace = call.openProject();
    std::vector<std::string> runs = call.texts("--run");
    if (runs.empty() && !call.has("--no-runs")) {
        const RunStore::Listing listing = workspace.project().runs().list();
        std::ranges::transform(listing.runs, std::back_inserter(runs), &RunInfo::id);
        for (const Problem& problem : listing.problems) {
            warn({"A run is left out. " + problem.located()});
        }
    }
    Path file = resolved(call.text("FILE"));
    if (std::error_code ignored; !file.has_extension() && !std::filesystem::is_regular_file(file, ignored)) {
        file += kPackExtension;
    }
    const PackSummary summary = writePack(workspace, runs, file, call.work().progress);
    call.report({{"path", file.string()}, {"runs", summary.runs}, {"files", summary.files}, {"bytes", summary.bytes}},
                fmt::format("{} holds the project, its corpus and {}, in {:.1f} MB.", file.string(),
                            counted(summary.runs, "run"), static_cast<double>(summary.bytes) / 1e6));
}

void unpackProject(const Invocation& call)
{
    const Path file = call.text("FILE");
    const Path project =
        call.has("DIR") ? unpack(file, call.text("DIR"), call.work().progress) : openPack(file, call.work().progress);
    call.report({{"project", project.string()}}, project.string());
}

} // namespace

std::vector<Command> packCommands()
{
    using Count = Parameter::Count;
    return {
        {"pack",
         "Write one file with a project, its corpus, runs and lessons",
         {projectParameter(),
          {"FILE", "", "The pack to write, such as lecture.refscope", Count::Required},
          {"--run", "ID", "A run to take along; may be repeated; default all", Count::Repeated},
          {"--no-runs", "", "Take no run along"}},
         packProject,
         "The pack holds the whole corpus, so check that its licence lets you pass it on."},
        {"unpack",
         "Unpack such a file, and print where its project is",
         {{"FILE", "", "A pack", Count::Required},
          {"DIR", "", "A new or empty folder; default the one among the user's data that the window uses"}},
         unpackProject},
    };
}

} // namespace rfs::cli
