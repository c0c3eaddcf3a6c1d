#pragma once

#include "tests/support/harness.h"

// Small corpora of a user's own texts, for tests that edit them.
namespace rfs::test {

/// Returns a new file, in a folder of its own, with this content.
[[nodiscard]] Path newFile(const std::string& name, const std::string& content);
void replaceIn(const Path& file, const std::string& from, const std::string& to);

/// Returns three bracketed texts in which "she" recurs.
[[nodiscard]] std::string threeStories();
/// Returns one line of JSON Lines. Its label is random, and its words let a model learn that by heart.
[[nodiscard]] std::string randomlyLabelledText(int number, const std::string& split = {});
/// Returns so many of those, without splits.
[[nodiscard]] std::string randomlyLabelledTexts(int count);

/// Returns the mention that the text goes on from with these words. Throws unless there is exactly one.
[[nodiscard]] int mentionBefore(const Workspace& workspace, std::string_view words);
[[nodiscard]] std::string labelBefore(const Workspace& workspace, std::string_view words);
void relabelBefore(Workspace& workspace, std::string_view words, const std::string& form);

} // namespace rfs::test
