#pragma once

#include "core/learning/model.h"
#include "models/bert/bert_files.h"
#include "models/neural/batches.h"

namespace rfs::bert {

/// PackedTexts are the windows of some texts, laid out for one pass through BERT. A token's vector is the mean of its
/// pieces' states.
class PackedTexts {
public:
    PackedTexts(const BertConfig& config, std::span<const Tokens* const> texts);

    [[nodiscard]] const std::vector<Pieces>& sequences() const { return m_sequences; }
    /// A row for each token of each text, padded to a multiple of kLanes.
    [[nodiscard]] Matrix pool(const Matrix& states) const;
    /// The way back, for gradients.
    [[nodiscard]] Matrix spread(const Matrix& gradient) const;
    /// For each piece, the row of its token; -1 for a marker.
    [[nodiscard]] const std::vector<int>& rowOfPiece() const { return m_rowOfPiece; }

private:
    std::vector<Pieces> m_sequences;
    std::vector<int> m_rowOfPiece;
    std::vector<float> m_pieceCounts;
};

/// Encodings hold the vectors for some texts, and what keeps them alive.
struct Encodings {
    std::vector<ConstView> texts;
    std::vector<std::shared_ptr<const void>> owners;
};

/// A TextEncoder is a BERT that no longer learns. Any thread may use it. Its weights are read when they are first
/// needed, which with a warm cache is never.
class TextEncoder {
public:
    /// `cache` is a folder for this BERT alone, or empty.
    TextEncoder(const Path& folder, Path cache);
    TextEncoder(BertConfig config, std::shared_ptr<const Transformer> transformer);
    void save(const Path& folder) const;

    [[nodiscard]] const BertConfig& config() const { return m_config; }
    /// Texts come from the cache where they can. New ones are added to it chunk by chunk, so little is lost by
    /// cancelling, unless they are too few to be worth a file.
    [[nodiscard]] Encodings encode(const std::vector<const Tokens*>& texts, const Work& work) const;
    /// How many pieces encode() would have to compute.
    [[nodiscard]] double piecesToEncode(const std::vector<const Tokens*>& texts) const;
    /// The targets' vectors in some layers, 0 being the embeddings, from one pass that no cache helps.
    [[nodiscard]] std::vector<Matrix> targetStates(const std::vector<int>& layers,
                                                   const std::vector<const Tokens*>& tokens,
                                                   const std::vector<neural::EncodedText>& texts,
                                                   const Work& work) const;
    /// From the target's first piece to each token.
    [[nodiscard]] std::vector<float> attention(const ModelInput& input, Head head) const;

private:
    struct Stored {
        ConstView vectors;
        std::shared_ptr<const void> owner;
    };
    using Index = std::unordered_map<std::uint64_t, Stored>;

    [[nodiscard]] const Transformer& transformer() const;
    [[nodiscard]] Index readCache() const;
    void readChunk(const Path& file, Index& index) const;
    /// One of each text that the index lacks.
    [[nodiscard]] static std::vector<const Tokens*> missing(const std::vector<const Tokens*>& texts,
                                                            const Index& index);
    void compute(std::vector<const Tokens*> texts, bool store, Index& index, const Work& work) const;

    BertConfig m_config;
    Path m_folder;
    Path m_cache;
    mutable std::mutex m_loading;
    mutable std::shared_ptr<const Transformer> m_transformer;
};

} // namespace rfs::bert
