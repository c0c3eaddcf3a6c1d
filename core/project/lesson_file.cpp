#include "core/project/lesson_file.h"

#include "core/annotation/anchor_finder.h"
#include "core/storage/file_lock.h"

namespace rfs {
namespace {

constexpr std::string_view kUnmatchedSuffix = " (unmatched)";

/// Replaces each id of a mention, in a step or in its filter's list, by what `rename` returns for it.
void renameMentions(Json& content, const std::function<std::string(const std::string&)>& rename)
{
    for (Json& lesson : content.at("lessons")) {
        for (Json& step : lesson.at("steps")) {
            if (!step.value("mention", "").empty()) {
                step["mention"] = rename(step["mention"]);
            }
            if (step.contains("filter") && step["filter"].contains("list")) {
                for (Json& id : step["filter"]["list"]) {
                    id = rename(id);
                }
            }
        }
    }
}

std::map<std::string, Anchor> anchorsIn(const Json& content)
{
    std::map<std::string, Anchor> anchors;
    for (const Json& one : content.value("anchors", Json::array())) {
        anchors[one.at("id")] = anchorFrom(one);
    }
    return anchors;
}

Json listOfAnchors(const std::map<std::string, Anchor>& anchors)
{
    Json list = Json::array();
    for (const auto& [id, anchor] : anchors) {
        list.emplace_back(toJson(anchor))["id"] = id;
    }
    return list;
}

} // namespace

Json readLessonFile(const Path& file, const Corpus& corpus)
{
    return readJsonFile(file, [&](Json content) {
        requireKnownVersion(file, content.at("format"), kLessonsVersion);
        AnchorFinder finder(corpus);
        std::map<std::string, std::string> newIds;
        std::map<std::string, Anchor> lost;
        for (const auto& [id, anchor] : anchorsIn(content)) {
            const std::string found = finder.idOf(anchor);
            std::string& newId = newIds[id] = found.empty() ? id : found;
            while (found.empty() && !(newId.ends_with(kUnmatchedSuffix) && lost.emplace(newId, anchor).second)) {
                newId += kUnmatchedSuffix;
            }
        }
        renameMentions(content, [&](const std::string& id) { return newIds.contains(id) ? newIds[id] : id; });
        content["anchors"] = listOfAnchors(lost);
        return content;
    });
}

void writeLessonFile(const Path& file, Json content, const Corpus& corpus)
{
    AnchorFinder finder(corpus);
    std::map<std::string, Anchor> lost = anchorsIn(content);
    std::map<std::string, Anchor> anchors;
    renameMentions(content, [&](const std::string& id) {
        Anchor anchor = finder.anchorOfId(id);
        anchors[id] = anchor.place && !lost.contains(id) ? std::move(anchor) : lost[id];
        return id;
    });
    writeJsonFile(
        file,
        {{"format", kLessonsVersion}, {"lessons", std::move(content["lessons"])}, {"anchors", listOfAnchors(anchors)}});
}

void upgradeLessonFile(const Path& file, const Corpus& corpus)
{
    const auto isOld = [&] {
        try {
            return !isVacant(file) && readLessonFile(file, corpus).at("format") == 1;
        } catch (const InputError&) {
            return false; // Whoever needs the lessons will hear what is wrong.
        }
    };
    if (isOld()) {
        Progress progress;
        const FileLock lock(lessonLockFor(file), progress);
        writeLessonFile(file, readLessonFile(file, corpus), corpus);
    }
}

} // namespace rfs
