#pragma once

#include "core/base/progress.h"
#include "core/storage/files.h"

#include <unordered_map>
#include <vector>

// Word vectors in the text form of GloVe and word2vec.
namespace rfs::neural {

inline constexpr int kMaxVectorLength = 4096;

/// A NeededWord is a word of the vocabulary whose vector is looked for in a file.
struct NeededWord {
    std::vector<float> vector; ///< Empty until it is found.
    bool isExact = false;      ///< Whether the file has the word in lower case too.
};
using NeededWords = std::unordered_map<std::string, NeededWord>;

/// A VectorFile holds what was read from a file of word vectors.
struct VectorFile {
    int length = 0;
    int words = 0;
    int announced = 0; ///< The words that its header promises, if it has one.
};

/// Fills in the vectors of the needed words, which are in lower case. Checks their lines, the first and the last.
VectorFile streamVectors(const Path& file, NeededWords& needed, Progress& progress);
[[noreturn]] void refuseVectors(const Path& file, int line, const std::string& cause);

} // namespace rfs::neural
