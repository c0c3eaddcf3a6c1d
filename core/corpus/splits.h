#pragma once

#include "core/corpus/corpus.h"

namespace rfs {

/// The split that a folder's name stands for ("Validation" is dev), or nothing.
[[nodiscard]] std::string_view splitNamed(std::string_view folder);

/// Gives each document that has no split yet that of its file's folder or name ("en-dev.conllu"). If no document has
/// one then, deals out whole entries by `seed`: a tenth each to dev and test.
void assignSplits(Corpus& corpus, int seed);

/// Deals out the entries that are marked, as assignSplits() would if there were no others. The others are drawn.
void dealSplits(Corpus& corpus, const std::vector<bool>& isDealt, int seed);
/// Returns the split of a text that joins a seeded split later. It depends on the text's words and on no other text.
[[nodiscard]] std::string_view drawnSplit(const Document& document, int seed);

/// For each entry, a fold in [0, folds). Folds differ in size by at most one entry.
[[nodiscard]] std::vector<int> foldsByEntry(const Corpus& corpus, int folds, int seed);

} // namespace rfs
