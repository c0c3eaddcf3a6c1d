#include "core/corpus/own/json_places.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/storage/json.h"

#include <utility>

namespace rfs {

std::vector<Span> itemsOf(std::string_view json, Span container)
{
    std::vector<Span> items;
    int depth = 0;
    bool isOpen = false;
    for (int at = container.begin + 1; at < container.end - 1; ++at) {
        const char c = json[at];
        if (depth == 0 && (isSpace(c) || c == ',' || c == ':')) {
            isOpen = false;
            continue;
        }
        if (!std::exchange(isOpen, true)) {
            items.push_back({at, at});
        }
        depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
        if (c == '"') {
            for (++at; json[at] != '"'; ++at) {
                at += json[at] == '\\' ? 1 : 0;
            }
        }
        items.back().end = at + 1;
    }
    return items;
}

std::optional<Span> memberOf(std::string_view json, Span object, std::string_view key)
{
    const std::vector<Span> items = itemsOf(json, object);
    for (int at = sizeOf(items) - 2; at >= 0; at -= 2) {
        if (parseJson(json.substr(items[at].begin, items[at].end - items[at].begin)).get<std::string>() == key) {
            return items[at + 1];
        }
    }
    return std::nullopt;
}

} // namespace rfs
