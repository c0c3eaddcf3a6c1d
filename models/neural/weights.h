#pragma once

#include "core/numeric/matrix.h"
#include "core/storage/files.h"

#include <map>
#include <numeric>

namespace rfs::neural {

/// These are the two models of Chen, Same and van Deemter (2021), section 3.2.
enum class Architecture {
    CentredRnn,  ///< One BiGRU over the whole text, read at the target (equation 6).
    ConAtt,      ///< A BiGRU with attention over each of the two contexts, and the target's embedding (1 to 4).
    FeedForward, ///< R from the target's vector alone (footnote 2), for vectors that hold their context already.
};

/// A Source says where a token's vector comes from.
enum class Source {
    Table,  ///< The network's own embedding.
    Frozen, ///< Its text brings it.
    Tuned,  ///< Its text brings it, and the network gives back its gradient.
};

/// A Shape gives a network's architecture and sizes.
struct Shape {
    Architecture architecture = Architecture::CentredRnn;
    int words = 0;
    int size = 0; ///< Of each direction's state, and of R.
    int classes = 0;
    int width = size; ///< Of a token's vector.
    Source source = Source::Table;

    /// Of the recurrent state that W_f reads: both directions, of each context in ConATT.
    [[nodiscard]] int stateWidth() const
    {
        return architecture == Architecture::FeedForward ? 0 : size * (architecture == Architecture::ConAtt ? 4 : 2);
    }
};

/// An Extent describes the rows of a weight matrix: several parts of equal length, such as a GRU's three gates.
struct Extent {
    int parts = 1;
    int length = 1;
    [[nodiscard]] int total() const { return parts * length; }
};

/// A WeightSpec describes one weight matrix of a network.
struct WeightSpec {
    std::string name;
    Extent rows;
    std::vector<int> parts; ///< The length of each vector that its columns read.
    int fanIn = 0;          ///< Sets the range of its first values; 0 for the embedding.

    [[nodiscard]] int columns() const { return std::accumulate(parts.begin(), parts.end(), 0); }
};

/// Every matrix of a network, outputs as rows. A GRU's have PyTorch's layout: reset, update and new gate.
[[nodiscard]] std::vector<WeightSpec> weightSpecs(const Shape& shape);

/// The form in which both engines take and give their weights, and in which a run stores them.
using Weights = std::map<std::string, Matrix>;

[[nodiscard]] Weights initialWeights(const Shape& shape, std::uint64_t seed);
void saveWeights(const Weights& weights, const Path& file);
[[nodiscard]] Weights loadWeights(const Shape& shape, const Path& file);

} // namespace rfs::neural
