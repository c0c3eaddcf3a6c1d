#pragma once

#include "core/language/token.h"
#include "core/storage/files.h"
#include "models/neural/transformer.h"

#include <unordered_map>

namespace rfs::bert {

using neural::Pieces;

/// A PiecedText is a text as BERT reads it.
struct PiecedText {
    Pieces pieces;            ///< Without markers.
    std::vector<int> tokenOf; ///< For each piece. Every token has at least one.
};

/// WordPiece is BERT's tokeniser. It gives the ids that transformers gives for the tokens joined by spaces, with each
/// entity label as an added token that matches whole words only.
class WordPiece {
public:
    /// Reads vocab.txt, and tokenizer_config.json and entities.json where they exist.
    explicit WordPiece(const Path& folder);
    void save(const Path& folder) const;

    /// Makes a label one piece. Unless it has an id already, it gets the next.
    void addEntity(const std::string& label);

    [[nodiscard]] PiecedText split(const Tokens& tokens) const;
    /// As if there were no entity labels.
    [[nodiscard]] Pieces splitPlainly(std::string_view text) const;
    /// Consecutive stretches between [CLS] and [SEP], each at most `positions` long. Nearly every text makes one.
    [[nodiscard]] std::vector<Pieces> windows(const Pieces& pieces, int positions) const;

    [[nodiscard]] int size() const { return static_cast<int>(m_pieces.size()); }
    /// How many of the ids are those of vocab.txt.
    [[nodiscard]] int originalSize() const { return m_originalSize; }
    [[nodiscard]] const std::string& text(int id) const { return m_pieces[id]; }
    [[nodiscard]] const std::vector<std::string>& entities() const { return m_entities; }
    [[nodiscard]] int maskId() const { return m_ids.at("[MASK]"); }
    [[nodiscard]] int unknownId() const { return m_ids.at("[UNK]"); }

private:
    void splitToken(std::string_view token, Pieces& pieces) const;
    void splitWord(const std::string& word, Pieces& pieces) const;

    std::vector<std::string> m_pieces;
    int m_originalSize = 0;
    std::unordered_map<std::string, int> m_ids; ///< Of vocab.txt.
    std::vector<std::string> m_entities;
    std::map<std::string, int, std::less<>> m_whole; ///< The labels and the markers.
    std::size_t m_longestWhole = 6;
    bool m_lowers = false;
};

} // namespace rfs::bert
