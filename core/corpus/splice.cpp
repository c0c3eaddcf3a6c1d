#include "core/corpus/splice.h"

#include "core/base/containers.h"

#include <stdexcept>

namespace rfs {

std::string spliced(std::string_view text, Span range, std::vector<Splice> splices)
{
    sortBy(splices, [](const Splice& splice) { return std::pair(splice.old.begin, splice.old.end); });
    std::string result;
    for (const Splice& splice : splices) {
        if (!range.covers(splice.old)) {
            throw std::logic_error("Two changes to a file overlap.");
        }
        result.append(bytesIn(text, {range.begin, splice.old.begin})).append(splice.text);
        range.begin = splice.old.end;
    }
    return result.append(bytesIn(text, range));
}

std::string spliced(const DecodedText& text, std::vector<Splice> splices)
{
    return encodeText(
        {spliced(text.utf8, {0, sizeOf(text.utf8)}, std::move(splices)), text.encoding, text.byteOrderMark});
}

} // namespace rfs
