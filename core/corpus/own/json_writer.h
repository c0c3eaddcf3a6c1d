#pragma once

#include "core/corpus/revised_text.h"
#include "core/corpus/splice.h"

namespace rfs {

/// A RecordPlace says where one text stands in a file of JSON Lines.
struct RecordPlace {
    std::string_view file;
    Span mentions;                ///< This is the list, with its brackets.
    std::vector<std::string> ids; ///< These are its mentions', in its order.
    std::string counted;          ///< This is the text whose code points its spans count.
};

/// Returns the splice that gives a member of an object this value in JSON. The member is added if need be.
[[nodiscard]] Splice settingMember(std::string_view file, Span object, const char* key, const std::string& value);

/// Returns the splice that gives the record other mentions. Keys that RefScope does not know stay as they are, and an
/// added mention is written with the keys that its neighbours use.
[[nodiscard]] Splice settingMentions(const RecordPlace& record, const RevisedText& text);

} // namespace rfs
