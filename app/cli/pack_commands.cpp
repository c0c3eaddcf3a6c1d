#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/teaching/pack.h"

#include <fmt/format.h>

namespace rfs::cli {
namespace {

struct PackCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::string& file = addArgument("FILE", "The pack to write, such as lecture.refscope");
    const std::vector<std::string>& runs =
        addRepeated("--run", "ID", "A run to take along; may be repeated; default all");
    const bool& noRuns = addFlag("--no-runs", "Take no run along");
};

void packProject(const PackCall& call)
{
    if (!call.runs.empty() && call.noRuns) {
        throw UsageError("Give either --run or --no-runs.");
    }
    const Workspace workspace = call.openProject();
    std::vector<std::string> runs = call.runs;
    if (runs.empty() && !call.noRuns) {
        const RunStore::Listing listing = workspace.project().runs().list();
        std::ranges::transform(listing.runs, std::back_inserter(runs), &RunInfo::id);
        for (const Problem& problem : listing.problems) {
            warn({"A run is left out. " + problem.located()});
        }
    }
    Path file = resolved(call.file);
    if (std::error_code ignored; !file.has_extension() && !std::filesystem::is_regular_file(file, ignored)) {
        file += kPackExtension;
    }
    const PackSummary summary = writePack(workspace, runs, file, call.work().progress);
    call.report({{"path", file.string()}, {"runs", summary.runs}, {"files", summary.files}, {"bytes", summary.bytes}},
                fmt::format("{} holds the project, its corpus and {}, in {:.1f} MB.", file.string(),
                            counted(summary.runs, "run"), static_cast<double>(summary.bytes) / 1e6));
}

struct UnpackCall : Call {
    using Call::Call;
    const std::string& file = addArgument("FILE", "A pack");
    const std::optional<std::string>& folder =
        addOptional("DIR", "", "A new or empty folder; default the one among the user's data that the window uses");
};

void unpackProject(const UnpackCall& call)
{
    const Path file = call.file;
    const Path project =
        call.folder ? unpack(file, *call.folder, call.work().progress) : openPack(file, call.work().progress);
    call.report({{"project", project.string()}}, project.string());
}

} // namespace

void addPackCommands(Program& program)
{
    program.add("pack", "Write one file with a project, its corpus, runs and lessons", packProject,
                "The pack holds the whole corpus, so check that its licence lets you pass it on.");
    program.add("unpack", "Unpack such a file, and print where its project is", unpackProject);
}

} // namespace rfs::cli
