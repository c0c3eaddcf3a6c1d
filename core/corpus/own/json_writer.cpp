#include "core/corpus/own/json_writer.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/corpus/own/json_places.h"
#include "core/storage/json.h"

#include <fmt/format.h>
#include <functional>

namespace rfs {
namespace {

/// Turns bytes of the text as it was read into code points of the text as the file counts it.
Span codePointsOf(const std::string& counted, Span bytes)
{
    const std::vector<Character> characters = charactersOf(counted);
    const auto before = [&](int byte) {
        const auto beginsBefore = [&](const Character& one) {
            return sizeOf(withPlainSpaces(composed({counted.data(), one.bytes.data()}))) < byte;
        };
        return static_cast<int>(std::ranges::partition_point(characters, beginsBefore) - characters.begin());
    };
    return {before(bytes.begin), before(bytes.end)};
}

/// Returns the splices that make an object say what the mention is. `uses` tells which optional keys it is to have.
std::vector<Splice> updating(std::string_view file, Span object, const RevisedMention& mention, Span points,
                             const std::function<bool(const char*)>& uses)
{
    std::vector<Splice> splices;
    const auto set = [&](const char* key, const Json& value) {
        splices.push_back(settingMember(file, object, key, toText(value)));
    };
    if (mention.isMoved) {
        if (uses("span") || !uses("start")) {
            splices.push_back(settingMember(file, object, "span", fmt::format("[{}, {}]", points.begin, points.end)));
        }
        if (uses("start")) {
            set("start", points.begin);
            set("end", points.end);
        }
        if (uses("expression")) {
            set("expression", mention.expression);
        }
    }
    if (mention.isRelinked) {
        set("entity", mention.entity);
        if (!mention.type.empty()) {
            set("type", mention.type);
        }
    }
    if (mention.isRelabelled) {
        set("form", mention.label);
    }
    return splices;
}

} // namespace

Splice settingMember(std::string_view file, Span object, const char* key, const std::string& value)
{
    if (const std::optional<Span> old = memberOf(file, object, key)) {
        return {*old, value};
    }
    const int last = itemsOf(file, object).back().end;
    return {{last, last}, fmt::format(R"(, "{}": {})", key, value)};
}

Splice settingMentions(const RecordPlace& record, const RevisedText& text)
{
    const std::vector<Span> objects = itemsOf(record.file, record.mentions);
    const auto pointsOf = [&](const RevisedMention& mention) {
        return mention.isMoved ? codePointsOf(record.counted, mention.span.value_or(Span())) : Span();
    };
    std::vector<std::string> items;
    for (int at = 0; at < sizeOf(objects); ++at) {
        if (const RevisedMention* mention = text.successorOf(record.ids[at])) {
            const auto has = [&](const char* key) { return memberOf(record.file, objects[at], key).has_value(); };
            items.push_back(spliced(record.file, objects[at],
                                    updating(record.file, objects[at], *mention, pointsOf(*mention), has)));
        }
    }
    const auto anyHas = [&](const char* key) {
        return std::ranges::any_of(objects,
                                   [&](Span object) { return memberOf(record.file, object, key).has_value(); });
    };
    for (const RevisedMention& mention : text.mentions) {
        if (mention.source < 0) { // It comes last, so that the ids of the others stay where they only count.
            const std::string start =
                anyHas("id") ? fmt::format(R"({{"id": {}}})", toText(mention.id)) : std::string(R"({"entity": ""})");
            const Span all{0, sizeOf(start)};
            items.push_back(spliced(start, all, updating(start, all, mention, pointsOf(mention), anyHas)));
        }
    }
    const std::string_view separator =
        objects.size() > 1 ? bytesIn(record.file, {objects[0].end, objects[1].begin}) : ", ";
    return {objects.empty() ? Span{record.mentions.begin + 1, record.mentions.end - 1}
                            : Span{objects.front().begin, objects.back().end},
            joined(items, separator)};
}

} // namespace rfs
