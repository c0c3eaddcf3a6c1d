#include "core/teaching/lessons.h"

#include "core/base/containers.h"
#include "core/project/lesson_file.h"
#include "core/storage/file_lock.h"

#include <set>

namespace rfs {

namespace {

constexpr std::array kOutcomeNames{"any", "right", "wrong"};

Bookmark bookmarkFrom(const Json& json)
{
    return {json.at("caption"),
            json.value("view", "document"),
            json.value("mention", ""),
            json.value("run", ""),
            json.value("rivals", std::vector<std::string>()),
            json.value("blank", false),
            json.value("filter", Json::object()),
            json.value("controls", std::map<std::string, std::string>())};
}

Json lessonContent(const Workspace& workspace)
{
    const Path file = workspace.project().lessonsFile();
    const Corpus& corpus = workspace.data().corpus();
    return !isVacant(file)        ? readLessonFile(file, corpus)
           : corpus.modelLabelled ? readLessonFile(":/tour.json", corpus)
                                  : Json{{"lessons", Json::array()}};
}

Lessons lessonsIn(const Json& content, const Workspace& workspace)
{
    Lessons lessons;
    try {
        for (const Json& stored : content.at("lessons")) {
            Lesson& lesson = lessons.emplace_back(Lesson{stored.at("title")});
            for (const Json& step : stored.at("steps")) {
                lesson.steps.push_back(bookmarkFrom(step));
                // So that a damaged filter is found now, and not in front of a class.
                std::ignore = filterFromNames(lesson.steps.back().filter, workspace.data(), nullptr);
            }
        }
    } catch (const Json::exception& error) {
        throw damagedFile(workspace.project().lessonsFile(), error.what());
    }
    std::erase_if(lessons, [](const Lesson& lesson) { return lesson.steps.empty(); });
    return lessons;
}

} // namespace

Json toJson(const Lesson& lesson)
{
    Json steps = Json::array();
    for (const Bookmark& step : lesson.steps) {
        steps.push_back({{"caption", step.caption},
                         {"view", step.view},
                         {"mention", step.mention},
                         {"run", step.run},
                         {"rivals", step.rivals},
                         {"blank", step.isBlank},
                         {"filter", step.filter},
                         {"controls", step.controls}});
    }
    return {{"title", lesson.title}, {"steps", steps}};
}

Lessons lessonsOf(const Workspace& workspace)
{
    return lessonsIn(lessonContent(workspace), workspace);
}

Lessons changeLessons(const Workspace& workspace, const std::function<void(Lessons&)>& change)
{
    Progress progress;
    const FileLock lock(lessonLockFor(workspace.project().lessonsFile()), progress);
    Json json = lessonContent(workspace);
    Lessons lessons = lessonsIn(json, workspace);
    change(lessons);
    std::erase_if(lessons, [](const Lesson& lesson) { return lesson.steps.empty(); });
    json["lessons"] = Json::array();
    for (const Lesson& lesson : lessons) {
        json["lessons"].push_back(toJson(lesson));
    }
    writeLessonFile(workspace.project().lessonsFile(), std::move(json), workspace.data().corpus());
    return lessons;
}

void addBookmark(Lessons& lessons, const std::string& title, Bookmark bookmark)
{
    const auto found = std::ranges::find(lessons, title, &Lesson::title);
    (found != lessons.end() ? *found : lessons.emplace_back(Lesson{title})).steps.push_back(std::move(bookmark));
}

void moveStep(Lesson& lesson, int from, int to)
{
    Bookmark step = std::move(lesson.steps[from]);
    lesson.steps.erase(lesson.steps.begin() + from);
    lesson.steps.insert(lesson.steps.begin() + to, std::move(step));
}

const RunInfo* runCalled(const std::vector<RunInfo>& runs, const std::string& name)
{
    const auto found = std::find_if(runs.rbegin(), runs.rend(), [&](const RunInfo& run) {
        return run.id == name || run.request.model == name || run.title() == name;
    });
    return found == runs.rend() ? nullptr : &*found;
}

Json filterByName(const MentionFilter& filter, const LabelledCorpus& data, const Run* run)
{
    Json names = Json::object();
    const auto add = [&](const char* key, bool isSet, const auto& value) {
        if (isSet) {
            names[key] = value;
        }
    };
    add("search", !filter.search.empty(), filter.search);
    add("scope", filter.scope != MentionFilter::Scope::Anywhere, kScopeNames[static_cast<int>(filter.scope)]);
    add("regex", filter.isPattern, true);
    add("status", filter.status != ReviewStatus::Any, kStatusNames[static_cast<int>(filter.status)]);
    add("split", !filter.split.empty(), filter.split);
    add("category", !filter.category.empty(), filter.category);
    add("entity", !filter.entity.empty(), filter.entity);
    add("gold", !filter.goldForms.empty(), gather(data.corpus().scheme.forms, filter.goldForms));
    add("outcome", filter.outcome != MentionFilter::Outcome::Any, kOutcomeNames[static_cast<int>(filter.outcome)]);
    add("scored_only", filter.selectedOnly, true);
    if (run != nullptr && filter.predicted != kNoLabel) {
        names["predicted"] = run->task.labels[filter.predicted];
    }
    if (filter.feature >= 0) {
        const Feature& feature = data.features()[filter.feature];
        names.update({{"feature", feature.name}, {"value", feature.values[filter.featureValue]}});
    }
    if (filter.list) {
        names.update({{"list_title", filter.listTitle}, {"list", Json::array()}});
        for (const auto& [mention, remark] : *filter.list) {
            names["list"].push_back(data.corpus().mentions[mention].id);
        }
    }
    return names;
}

MentionFilter filterFromNames(const Json& names, const LabelledCorpus& data, const Run* run)
{
    using Texts = std::vector<std::string>;
    MentionFilter filter{
        .search = names.value("search", ""),
        .scope = static_cast<MentionFilter::Scope>(std::max(0, indexOf(kScopeNames, names.value("scope", "")))),
        .isPattern = names.value("regex", false),
        .status = static_cast<ReviewStatus>(std::max(0, indexOf(kStatusNames, names.value("status", "")))),
        .split = names.value("split", ""),
        .category = names.value("category", ""),
        .entity = names.value("entity", ""),
        .selectedOnly = names.value("scored_only", false),
        .listTitle = names.value("list_title", "")};
    for (const std::string& form : names.value("gold", Texts())) {
        filter.goldForms.push_back(data.corpus().scheme.find(form));
    }
    std::erase(filter.goldForms, kNoLabel);
    const std::string predicted = names.value("predicted", "");
    const int outcome = std::max(0, indexOf(kOutcomeNames, names.value("outcome", "")));
    if (run != nullptr) {
        filter.predicted = indexOf(run->task.labels, predicted);
        filter.outcome = static_cast<MentionFilter::Outcome>(outcome);
    }
    const std::string value = names.value("value", "");
    const auto feature = std::ranges::find(data.features(), names.value("feature", ""), &Feature::name);
    if (feature != data.features().end() && contains(feature->values, value)) {
        filter.feature = static_cast<int>(feature - data.features().begin());
        filter.featureValue = indexOf(feature->values, value);
    }
    if (names.contains("list")) {
        const auto ids = names.at("list").get<std::set<std::string>>();
        const auto list = std::make_shared<MentionFilter::List>();
        for (int mention = 0; mention < data.size(); ++mention) {
            if (ids.contains(data.corpus().mentions[mention].id)) {
                list->emplace_hint(list->end(), mention, "");
            }
        }
        filter.list = list;
    }
    return filter;
}

} // namespace rfs
