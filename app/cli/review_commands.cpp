#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "core/annotation/export.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/project/review_settings.h"
#include "core/workflows/queue_builder.h"

#include <fmt/format.h>

#include <limits>

namespace rfs::cli {
namespace {

void suspects(const Invocation& call)
{
    struct Line {
        const Rule* rule;
        const SuspectGroup* group;
        const Suspect* suspect;
    };
    const QueueKind kind = queueNamed(call.text("--queue"));
    const Selection selection = call.selection(Selection::All);
    const int limit = call.integer("--limit", std::numeric_limits<int>::max(), 0);
    const Workspace workspace = call.openProject();
    const LabelledCorpus& data = workspace.data();
    const Queue queue = buildQueue(workspace, kind, call.seed(), call.work());
    std::vector<Line> lines;
    for (const RuleQueue& rule : queue.rules) {
        for (const SuspectGroup& group : rule.groups) {
            for (const Suspect& suspect : group.suspects) {
                if (data.dataset(selection).isSelected(suspect.mention) &&
                    (!call.has("--groups") || lines.empty() || lines.back().group != &group)) {
                    lines.push_back({&rule.rule, &group, &suspect});
                }
            }
        }
    }
    sortBy(lines, [](const Line& line) { return std::pair(-line.suspect->score, -sizeOf(line.group->suspects)); });
    lines.resize(std::min(limit, sizeOf(lines)));

    const auto& forms = data.corpus().scheme.forms;
    Table table({"id", "form", "suggested", "score", "group", "size", "reason"});
    for (const auto [rule, group, suspect] : lines) {
        const Mention& mention = data.corpus().mentions[suspect->mention];
        if (call.wantsJson()) {
            printLine(toText({{"id", mention.id},
                              {"entity", mention.entity},
                              {"expression", mention.expression},
                              {"form", formJson(forms, data.form(suspect->mention))},
                              {"suggested", formJson(forms, suspect->suggested)},
                              {"reason", suspect->reason},
                              {"score", suspect->score},
                              {"rule", rule->id},
                              {"group", group->id},
                              {"group_size", group->suspects.size()}}));
        } else {
            table.add({mention.id, data.corpus().scheme.name(data.form(suspect->mention)),
                       data.corpus().scheme.name(suspect->suggested), fmt::format("{:.3f}", suspect->score), group->id,
                       std::to_string(group->suspects.size()), suspect->reason});
        }
    }
    if (!call.wantsJson()) {
        printLine(table.text());
    }
    note(fmt::format("{} to review, {} decided.", counted(queue.size(), "mention"), counted(queue.decided, "mention")));
}

void guideline(const Invocation& call)
{
    const Project project(call.text("PROJECT"));
    if (call.has("--set")) {
        changeGuideline(project, call.pairs("--set"));
    }
    const Settings answers = guidelineOf(project);
    Json json = Json::object();
    Table table({"key", "answer", "question"});
    for (const Option& question : guidelineQuestions()) {
        json[question.key] = answers.text(question.key);
        table.add({question.key, answers.text(question.key), question.help});
    }
    call.report({{"guideline", json}}, table.text());
}

void exportLabels(const Invocation& call)
{
    if (!call.has("DIR") && !call.has("--changes")) {
        throw UsageError("Give a folder for the corpus, --changes FILE for the change list, or both.");
    }
    const std::string format = call.text("--format", "own");
    if (format != "own" && format != "jsonl") {
        throw UsageError(unknownName("format", format, {"own", "jsonl"}));
    }
    const Workspace workspace = call.openProject();
    const LabelledCorpus& data = workspace.data();
    Json json = Json::object();
    std::vector<std::string> lines;
    if (call.has("--changes")) {
        requireOutsideCorpus(data.corpus(), call.text("--changes"));
    }
    if (call.has("DIR")) {
        const ExportResult result =
            format == "jsonl"
                ? exportJsonLines(workspace.log().state(), call.text("DIR"), call.work().progress)
                : exportCorpus(data, call.catalog().formatOf(data.corpus()), call.text("DIR"), call.work().progress);
        json = {{"files", result.files}, {"changed", result.changed}};
        lines.push_back(fmt::format("Wrote {} to {}, with {} changed.", counted(result.files, "file"), call.text("DIR"),
                                    counted(result.changed, "label")));
    }
    if (call.has("--changes")) {
        const int rows = exportChanges(workspace.log().state(), call.text("--changes"));
        json["rows"] = rows;
        lines.push_back(fmt::format("Wrote {} to {}.", counted(rows, "row"), call.text("--changes")));
    }
    call.report(json, joined(lines, "\n"));
}

} // namespace

std::vector<Command> reviewCommands()
{
    using Count = Parameter::Count;
    return {
        {"guideline",
         "Show or change the guideline",
         {projectParameter(), {"--set", "KEY=ANSWER", "name, description or leave; may be repeated", Count::Repeated}},
         guideline},
        {"suspects",
         "List the mentions to review, most suspect first",
         {projectParameter(),
          {"--queue", "Q", kQueueHelp, Count::Required},
          {"--limit", "N", "At most so many"},
          {"--groups", "", "Only the first mention of each group"},
          selectionParameter(Selection::All)},
         suspects},
        {"export",
         "Write the corpus with corrected labels, in its own format and layout",
         {projectParameter(),
          {"DIR", "", "A new or empty folder"},
          {"--format", "own|jsonl", "jsonl writes any corpus as JSON Lines, with its change list"},
          {"--changes", "FILE", "Write the change list as CSV"}},
         exportLabels},
    };
}

} // namespace rfs::cli
