
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/analysis/explanation.h"
#include "core/analysis/what_if.h"
#include "core/annotation/export.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/own/text_edits.h"
#include "core/features/scenario.h"
#include "core/report/explanation_exhibit.h"
#include "core/report/report.h"
#include "core/teaching/lessons.h"
#include "core/workflows/run_report.h"

#include <fmt/format.h>
// The commands for edited texts, lessons and reports.

namespace rfs::cli {

namespace {

Json whatIfJson(const Reading& reading, int target, const WhatIf& answer, const LabelledCorpus& data, const Task& task)
{
    Json json{{"text", reading.source},
              {"target", target + 1},
              {"entity", reading.text.markings[target].entity},
              {"predicted", task.labels[argMax(answer.probabilities)]},
              {"unknown", answer.unknown}};
    for (int label = 0; label < task.ways(); ++label) {
        json["probabilities"][task.labels[label]] = answer.probabilities[label];
    }
    for (int feature = 0; feature < sizeOf(answer.values); ++feature) {
        if (answer.values[feature] >= 0) {
            json["features"][data.features()[feature].name] = data.features()[feature].values[answer.values[feature]];
        }
    }
    json["tokens"] = answer.explanation.method == Explanation::Method::Path
                         ? Json::array()
                         : explanationExhibit(answer.input, answer.explanation, "").rows;
    return json;
}

EditedText editedBy(const Invocation& call, const Scenario& scenario)
{
    EditedText edit{call.text("--text", scenario.original().source), scenario.target()};
    const Reading typed = scenario.read(edit.source);
    const int count = sizeOf(typed.origins);
    const int same = indexOf(typed.origins, scenario.target());
    edit.target = call.integer("--target", same >= 0 ? same + 1 : count, 1, count) - 1;
    if (call.has("--remove-antecedent")) {
        const std::optional<EditedText> without = withoutAntecedent(edit.source, edit.target);
        if (!without) {
            throw InputError({.kind = "no-antecedent",
                              .cause = "This is the first mention of its entity.",
                              .remedy = "Name a later one."});
        }
        edit = *without;
    }
    if (call.has("--insert-sentence")) {
        edit = withSentenceBefore(edit.source, edit.target);
    }
    return call.has("--swap") ? withEntitySwapped(edit.source, edit.target, call.text("--swap")) : edit;
}

void whatIf(const Invocation& call)
{
    const Workspace workspace = call.openProject();
    const RunInfo run = call.findRun(workspace);
    const LabelledCorpus& data = workspace.data();
    const Scenario scenario(data, run.request.selection, data.corpus().requireMention(call.text("--mention")));
    const EditedText edit = editedBy(call, scenario);
    const auto model = workspace.loadModel(run);
    const auto ask = [&](const Reading& reading, int target) {
        return whatIfJson(reading, target, askWhatIf(reading, target, data.features(), *model, call.work()), data,
                          data.corpus().scheme.task(run.request.ways));
    };
    const Json before = ask(scenario.original(), scenario.target());
    const Json after = ask(scenario.read(edit.source), edit.target);
    Table table({"", "original", "edited"});
    table.add({"predicted", before["predicted"], after["predicted"]});
    for (const std::string& label : run.dev.labels) {
        table.add({label, fmt::format("{:.3f}", before["probabilities"][label].get<double>()),
                   fmt::format("{:.3f}", after["probabilities"][label].get<double>())});
    }
    for (const auto& feature : before["features"].items()) {
        if (feature.value() != after["features"][feature.key()]) {
            table.add({feature.key(), feature.value(), after["features"][feature.key()]});
        }
    }
    if (!after["unknown"].empty()) {
        warn({"The model never saw: " + joined(after["unknown"], ", ")});
    }
    call.report({{"original", before}, {"edited", after}},
                fmt::format("Original: {}\nEdited:   {}\n\n{}", scenario.original().source, edit.source, table.text()));
}

void editLesson(const Invocation& call, const Workspace& workspace, Lessons& lessons)
{
    const std::string title = call.text("--lesson");
    if (call.has("--add")) {
        Bookmark step{call.text("--add"), call.text("--view", "document"), call.text("--mention"),
                      call.has("--run") ? call.findRun(workspace).id : ""};
        step.isBlank = call.has("--blank");
        for (const std::string& rival : call.texts("--beside")) {
            step.rivals.push_back(workspace.project().runs().find(rival).id);
        }
        if (step.rivals.size() > 2) {
            throw UsageError("--beside takes at most two runs.");
        }
        if (!step.mention.empty()) {
            std::ignore = workspace.data().corpus().requireMention(step.mention);
        }
        if (const std::vector<std::string> views(kViewNames.begin(), kViewNames.end()); !contains(views, step.view)) {
            throw UsageError(unknownName("view", step.view, views));
        }
        if (step.isBlank && step.view != "document") {
            throw UsageError("--blank needs the view document: every other view shows the expression or its form.");
        }
        addBookmark(lessons, title, step);
    }
    const auto lesson = std::ranges::find(lessons, title, &Lesson::title);
    if (lesson == lessons.end()) {
        throw UsageError(fmt::format(R"(There is no lesson "{}". --add makes one.)", title));
    }
    const int count = sizeOf(lesson->steps);
    if (call.has("--remove")) {
        lesson->steps.erase(lesson->steps.begin() + call.integer("--remove", 1, 1, count) - 1);
    } else if (call.has("--to")) {
        moveStep(*lesson, call.integer("--move", count, 1, count) - 1, call.integer("--to", 1, 1, count) - 1);
    }
}

void listLessons(const Invocation& call)
{
    const bool changes = call.has("--add") || call.has("--remove") || call.has("--to");
    if ((changes && !call.has("--lesson")) || (call.has("--move") && !call.has("--to"))) {
        throw UsageError("A change needs --lesson TITLE, and --move needs --to.");
    }
    const Workspace workspace = call.openProject();
    Json json = Json::array();
    Table table({"lesson", "step", "view", "caption"});
    for (const Lesson& lesson : changes
                                    ? changeLessons(workspace, [&](Lessons& all) { editLesson(call, workspace, all); })
                                    : lessonsOf(workspace)) {
        if (call.text("--lesson", lesson.title) == lesson.title) {
            json.push_back(toJson(lesson));
            for (int step = 0; step < sizeOf(lesson.steps); ++step) {
                table.add({step == 0 ? lesson.title : "", std::to_string(step + 1), lesson.steps[step].view,
                           lesson.steps[step].caption});
            }
        }
    }
    call.report({{"lessons", json}}, json.empty() ? "There is no lesson yet." : table.text());
}

void writeRunReport(const Invocation& call)
{
    const Workspace workspace = call.openProject();
    const Path place = call.text("OUT");
    requireOutsideCorpus(workspace.data().corpus(), place);
    const Report report = reportOnRun(workspace, call.findRun(workspace), call.work());
    const bool isPage = lowered(place.extension().string()).starts_with(".htm");
    isPage ? writeFile(place, toHtml(report)) : writeReport(report, place);
    const std::string page = (isPage ? place : place / kReportPage).string();
    call.report({{"path", page}}, "Wrote " + page);
}

} // namespace

std::vector<Command> teachingCommands()
{
    using Count = Parameter::Count;
    return {
        {"what-if",
         "Edit a mention's text, and set the run's two predictions side by side",
         {projectParameter(),
          runParameter(),
          {"--mention", "ID", "The mention", Count::Required},
          {"--text", "TEXT", "The edited text, with each mention as [entity] or [words|entity]"},
          {"--target", "N", "Which of its mentions to predict; default the same one, or else the last"},
          {"--swap", "ENTITY", "Put this entity in the place of the target's"},
          {"--remove-antecedent", "", "Take out the entity's previous mention"},
          {"--insert-sentence", "", "Put a sentence before the target's"}},
         whatIf},
        {"lessons",
         "List a project's lessons, or change one",
         {projectParameter(),
          {"--lesson", "TITLE", "Only this lesson"},
          {"--add", "CAPTION", "Add a last step, with the next four options"},
          {"--view", "NAME", "Its view; default document"},
          {"--mention", "ID", "Its mention"},
          {"--run", "ID", "Its run"},
          {"--beside", "ID", "A run to present beside it; up to two", Parameter::Count::Repeated},
          {"--blank", "", "Let the class guess first; only in the view document"},
          {"--move", "N", "The step to move; default the last"},
          {"--to", "N", "Its new place"},
          {"--remove", "N", "Remove this step"}},
         listLessons},
        {"report",
         "Write a report on one run",
         {projectParameter(),
          {"OUT", "", "FILE.html for a page that needs no other file; a folder also gets SVG, CSV and LaTeX",
           Count::Required},
          runParameter()},
         writeRunReport},
    };
}

} // namespace rfs::cli
