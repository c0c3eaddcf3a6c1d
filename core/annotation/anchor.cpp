#include "core/annotation/anchor.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

#include <fmt/format.h>

namespace rfs {

std::string Anchor::inContext() const
{
    return onOneLine(fmt::format("{}[{}]{}", place ? place->before : "", expression.empty() ? kGap : expression,
                                 place ? place->after : ""));
}

std::string idOfAddition(const Document& document, Span span)
{
    const std::string_view text = document.text;
    return fmt::format("{}/+{}-{}", document.id, countCodePoints(text.substr(0, span.begin)),
                       countCodePoints(text.substr(0, span.end)));
}

std::string_view additionInId(std::string_view id)
{
    const auto at = id.rfind("/+");
    return at == std::string_view::npos ? std::string_view() : id.substr(at);
}

std::string_view entityWithin(std::string_view textId, std::string_view entity)
{
    return entity.starts_with(textId) && entity.substr(textId.size()).starts_with('/')
               ? entity.substr(textId.size() + 1)
               : entity;
}

std::string entityNamed(const Corpus& corpus, int text, std::string_view name)
{
    const Document& document = corpus.documents[text];
    std::string_view found = name;
    for (const Mention& mention : corpus.mentionsOf(document)) {
        if (mention.entity == name) {
            return mention.entity;
        }
        if (entityWithin(document.id, mention.entity) == name) {
            found = mention.entity;
        }
    }
    return std::string(found);
}

Json toJson(const Place& place)
{
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(12);
    json["text_id"] = place.textId;
    json["text"] = hexOf(place.text);
    json["fingerprint"] = hexOf(place.fingerprint);
    json["words"] = place.words ? Json::array({place.words->begin, place.words->end}) : Json();
    if (place.marks != 0) {
        json["marks"] = hexOf(place.marks);
    }
    if (place.insets != std::pair(0, 0)) {
        json["insets"] = place.insets;
    }
    if (place.source != Place::Source::Files) {
        json[place.source == Place::Source::Edit ? "added" : "proposed"] = true;
    }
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
    return {json.at("text_id"),
            hashIn("text"),
            hashIn("fingerprint"),
            words.is_null() ? std::nullopt : std::optional(Span{words.at(0), words.at(1)}),
            json.value("rank", 0),
            json.value("count", 1),
            json.value("before", ""),
            json.value("after", ""),
            json.value("file", ""),
            json.value("line", 0),
            json.value("copies", 1),
            json.value("shared", false),
            json.contains("marks") ? hashIn("marks") : 0,
            json.value("insets", std::pair(0, 0)),
            json.value("added", false)      ? Place::Source::Edit
            : json.value("proposed", false) ? Place::Source::Proposal
                                            : Place::Source::Files};
}

Anchor anchorFrom(const Json& json)
{
    const auto place = json.find("anchor");
    return {json.at("id"), json.at("entity"), json.at("expression"),
            place == json.end() || place->is_null() ? std::nullopt : std::optional(placeFrom(*place))};
}

} // namespace rfs
