#pragma once

#include "core/corpus/corpus.h"
#include "core/storage/json.h"

// A file of lessons names mentions by their ids, and has an anchor for each id.
namespace rfs {

inline constexpr int kLessonsVersion = 2;

/// Reads the file, with each id brought up to date. An id whose mention is not found gets a suffix, so that it names no
/// other, and the result keeps its anchor. Throws an InputError if the file is damaged or too new.
[[nodiscard]] Json readLessonFile(const Path& file, const Corpus& corpus);
/// Writes what readLessonFile() returned, perhaps with other lessons, and anchors every mention that they name.
void writeLessonFile(const Path& file, Json content, const Corpus& corpus);
/// Adds anchors to a file of format 1. It leaves a missing or damaged file alone.
void upgradeLessonFile(const Path& file, const Corpus& corpus);

/// Whoever changes the file holds a FileLock on this one.
[[nodiscard]] inline Path lessonLockFor(const Path& file)
{
    return file.parent_path() / ".lessons.lock";
}

} // namespace rfs
