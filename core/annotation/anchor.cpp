#include "core/annotation/anchor.h"

#include "core/base/identity.h"
#include "core/base/unicode.h"
#include "core/corpus/corpus.h"

#include <fmt/format.h>

namespace rfs {

std::string Anchor::inContext() const
{
    return onOneLine(fmt::format("{}[{}]{}", place ? place->before : "", expression.empty() ? kGap : expression,
                                 place ? place->after : ""));
}

Json toJson(const Place& place)
{
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(10);
    json["text_id"] = place.textId;
    json["text"] = hexOf(place.text);
    json["fingerprint"] = hexOf(place.fingerprint);
    json["words"] = place.words ? Json::array({place.words->begin, place.words->end}) : Json();
    if (place.count > 1) {
        json["rank"] = place.rank;
        json["count"] = place.count;
    }
    if (place.copies > 1) {
        json["copies"] = place.copies;
    }
    if (place.isShared) {
        json["shared"] = true;
    }
    if (!place.file.empty()) {
        json["before"] = place.before;
        json["after"] = place.after;
        json["file"] = place.file;
        json["line"] = place.line;
    }
    return json;
}

Json toJson(const Anchor& anchor)
{
    return {{"id", anchor.mention},
            {"entity", anchor.entity},
            {"expression", anchor.expression},
            {"anchor", anchor.place ? toJson(*anchor.place) : Json()}};
}

Place placeFrom(const Json& json)
{
    const auto hashIn = [&](const char* key) {
        const std::optional<std::uint64_t> hash = parseHex(json.at(key).get<std::string>());
        return hash ? *hash : throw Json::other_error::create(501, fmt::format(R"("{}" is no hash)", key), &json);
    };
    const Json& words = json.at("words");
    return {json.at("text_id"),       hashIn("text"),
            hashIn("fingerprint"),    words.is_null() ? std::nullopt : std::optional(Span{words.at(0), words.at(1)}),
            json.value("rank", 0),    json.value("count", 1),
            json.value("before", ""), json.value("after", ""),
            json.value("file", ""),   json.value("line", 0),
            json.value("copies", 1),  json.value("shared", false)};
}

Anchor anchorFrom(const Json& json)
{
    const auto place = json.find("anchor");
    return {json.at("id"), json.at("entity"), json.at("expression"),
            place == json.end() || place->is_null() ? std::nullopt : std::optional(placeFrom(*place))};
}

} // namespace rfs
