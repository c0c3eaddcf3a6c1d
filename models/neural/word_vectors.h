#pragma once

#include "core/learning/model.h"
#include "models/neural/vocabulary.h"

namespace rfs::neural {

/// What the setting "vectors" will need downloaded, as a sentence, or nothing. Throws an InputError if it names a
/// file that is missing.
[[nodiscard]] std::string checkVectors(const Settings& settings);
/// The file that the setting stands for. The default one is downloaded if need be.
[[nodiscard]] Path obtainVectors(const Settings& settings, Progress& progress);

/// A PretrainedEmbedding holds the vectors that a network's embeddings start from.
struct PretrainedEmbedding {
    Matrix rows;          ///< For each word of the vocabulary.
    std::string coverage; ///< A sentence.
};

/// Streams a GloVe or word2vec text file, and keeps the vectors that the vocabulary needs. An entity is the mean of
/// its name's words. What the file lacks is drawn at random, as widely spread as the rest.
[[nodiscard]] PretrainedEmbedding readEmbedding(const Path& file, const Vocabulary& vocabulary, std::uint64_t seed,
                                                Progress& progress);

} // namespace rfs::neural
