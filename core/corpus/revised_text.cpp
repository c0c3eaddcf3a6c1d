#include "core/corpus/revised_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace rfs {

const RevisedMention* RevisedText::successorOf(std::string_view id) const
{
    const auto found = std::ranges::find_if(mentions, [&](const Mention& mention) { return mention.id == id; });
    return found == mentions.end() ? nullptr : &*found;
}

InputError RevisedText::cannotHold(const Mention& mention, std::string_view why) const
{
    return InputError({.line = inFiles->line,
                       .kind = "cannot-hold-edit",
                       .cause = fmt::format("The mention {} (“{}”) {}, which this format cannot hold.", mention.id,
                                            mention.expression.empty() ? kGap : mention.expression, why)});
}

void RevisedText::requireNoOverlap() const
{
    for (const RevisedMention& mention : mentions) {
        for (const RevisedMention& other : mentions) {
            if (mention.isMoved && &other != &mention && mention.span && other.span &&
                overlap(*mention.span, *other.span)) {
                throw cannotHold(mention, fmt::format("overlaps “{}”", other.expression));
            }
        }
    }
}

} // namespace rfs
