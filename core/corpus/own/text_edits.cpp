#include "core/corpus/own/text_edits.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace rfs {

namespace {

/// Where the sentence that holds this byte begins. Nothing inside brackets ends a sentence.
int sentenceStart(const std::string& source, const MarkedText& text, int offset)
{
    for (int at = offset - 1; at > 0; --at) {
        const bool ends =
            isSpace(source[at]) && (source[at - 1] == '\n' || contains(std::string_view(".!?"), source[at - 1]));
        if (ends && std::ranges::none_of(text.markings, [&](const Marking& one) {
                return one.source.covers({at, at + 1});
            })) {
            return at + 1;
        }
    }
    return 0;
}

} // namespace

std::string markupFor(std::string_view words, std::string_view entity)
{
    const bool isName = words == replaced(entity, "_", " ");
    return fmt::format("[{}{}]", isName ? "" : withoutMarkup(words) + "|", withoutMarkup(entity));
}

EditedText withEntitySwapped(const std::string& source, int target, const std::string& entity, bool keepsWords)
{
    const std::vector<Marking> markings = readMarkedText(source).markings;
    std::vector<std::pair<Span, std::string>> changes;
    for (int index = 0; index < sizeOf(markings); ++index) {
        const Marking& one = markings[index];
        if (one.entity != markings[target].entity) {
            continue;
        }
        const bool holdsOthers = index + 1 < sizeOf(markings) && one.source.covers(markings[index + 1].source);
        if (!holdsOthers && !keepsWords) {
            changes.emplace_back(one.source, "[" + withoutMarkup(entity) + "]");
        } else {
            changes.emplace_back(Span{one.wordsEnd, one.source.end - 1}, "|" + withoutMarkup(entity));
        }
    }
    sortBy(changes, [](const auto& change) { return -change.first.begin; });
    EditedText result{source, target};
    for (const auto& [span, text] : changes) {
        result.source.replace(span.begin, span.end - span.begin, text);
    }
    return result;
}

std::optional<EditedText> withoutAntecedent(const std::string& source, int target)
{
    const MarkedText text = readMarkedText(source);
    const Marking& own = text.markings[target];
    for (int index = target - 1; index >= 0; --index) {
        const Span gone = text.markings[index].source;
        if (text.markings[index].entity == own.entity && !gone.covers(own.source)) {
            const auto inside =
                std::ranges::count_if(text.markings, [&](const Marking& one) { return gone.covers(one.source); });
            const bool opens = sentenceStart(source, text, gone.begin) == gone.begin;
            return EditedText{
                std::string(source).replace(gone.begin, gone.end - gone.begin, opens ? "Something" : "something"),
                target - static_cast<int>(inside)};
        }
    }
    return std::nullopt;
}

EditedText withSentenceBefore(const std::string& source, int target)
{
    const MarkedText text = readMarkedText(source);
    return {std::string(source).insert(sentenceStart(source, text, text.markings[target].source.begin),
                                       "That is well known. "),
            target};
}

int markingAt(const MarkedText& text, int offset)
{
    int nearest = -1;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < sizeOf(text.markings); ++index) {
        const Span place = text.markings[index].source;
        const int distance = std::max({0, place.begin + 1 - offset, offset + 1 - place.end});
        if (distance < least || distance == 0) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

} // namespace rfs
