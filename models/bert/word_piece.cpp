#include "models/bert/word_piece.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/storage/json.h"
#include "core/storage/line_reader.h"

#include <fmt/format.h>

namespace rfs::bert {
namespace {

constexpr const char* kPiecesFile = "vocab.txt";
constexpr const char* kTokenizerFile = "tokenizer_config.json";
constexpr const char* kEntitiesFile = "entities.json";
constexpr std::array kMarkers{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"};
constexpr int kLongestWord = 100; ///< In characters. A longer one is unknown.

/// Punctuation, every ASCII symbol and the CJK ideographs are words of their own.
bool standsAlone(const Character& character)
{
    constexpr std::array<std::pair<char32_t, char32_t>, 7> ideographs{{{0x3400, 0x4DBF},
                                                                       {0x4E00, 0x9FFF},
                                                                       {0xF900, 0xFAFF},
                                                                       {0x20000, 0x2A6DF},
                                                                       {0x2A700, 0x2B81F},
                                                                       {0x2B920, 0x2CEAF},
                                                                       {0x2F800, 0x2FA1F}}};
    const char32_t code = character.code;
    return character.kind == Character::Kind::Punctuation ||
           (character.kind == Character::Kind::Symbol && code < 128) ||
           std::ranges::any_of(ideographs, [&](auto range) { return code >= range.first && code <= range.second; });
}

bool continuesWord(const Character& character)
{
    return character.kind == Character::Kind::Word || character.code == '_';
}

} // namespace

WordPiece::WordPiece(const Path& folder)
{
    LineReader reader(folder / kPiecesFile);
    for (auto line = reader.next(); line; line = reader.next()) {
        m_ids[std::string(*line)] = size();
        m_pieces.emplace_back(*line);
    }
    m_originalSize = size();
    for (const char* marker : kMarkers) {
        if (!m_ids.contains(marker)) {
            throw damagedFile(folder / kPiecesFile, fmt::format("it lacks {}", marker));
        }
        m_whole[marker] = m_ids[marker];
    }
    // transformers lowers the case unless it is told not to. A vocabulary with capitals says as much.
    m_lowers = !m_ids.contains("A");
    if (!isVacant(folder / kTokenizerFile)) {
        m_lowers = readJsonFile(folder / kTokenizerFile,
                                [&](const Json& json) { return json.value("do_lower_case", m_lowers); });
    }
    if (!isVacant(folder / kEntitiesFile)) {
        readJsonFile(folder / kEntitiesFile, [&](const Json& json) {
            for (const std::string& label : json.get<std::vector<std::string>>()) {
                addEntity(label);
            }
        });
    }
}

void WordPiece::save(const Path& folder) const
{
    writeFile(folder / kPiecesFile, joined({m_pieces.begin(), m_pieces.begin() + m_originalSize}, "\n") + "\n");
    writeJsonFile(folder / kTokenizerFile, {{"do_lower_case", m_lowers}});
    writeJsonFile(folder / kEntitiesFile, m_entities);
}

void WordPiece::addEntity(const std::string& label)
{
    if (label.empty() || m_whole.contains(label)) {
        return;
    }
    const auto known = m_ids.find(label);
    m_whole[label] = known != m_ids.end() ? known->second : size();
    if (known == m_ids.end()) {
        m_pieces.push_back(label);
    }
    m_entities.push_back(label);
    m_longestWhole = std::max(m_longestWhole, label.size());
}

PiecedText WordPiece::split(const Tokens& tokens) const
{
    PiecedText text;
    for (int at = 0; at < sizeOf(tokens); ++at) {
        splitToken(tokens[at].text, text.pieces);
        if (text.pieces.size() == text.tokenOf.size()) {
            text.pieces.push_back(unknownId());
        }
        text.tokenOf.resize(text.pieces.size(), at);
    }
    return text;
}

/// Takes the leftmost and longest labels, and keeps those that are not part of a longer word.
void WordPiece::splitToken(std::string_view token, Pieces& pieces) const
{
    std::size_t done = 0;
    const auto splitUpTo = [&](std::size_t end) {
        const Pieces plain = splitPlainly(token.substr(done, end - done));
        pieces.insert(pieces.end(), plain.begin(), plain.end());
    };
    for (std::size_t at = 0; at < token.size();) {
        auto longest = m_whole.end();
        for (std::size_t length = 1; length <= std::min(m_longestWhole, token.size() - at); ++length) {
            const auto next = m_whole.lower_bound(token.substr(at, length));
            if (next == m_whole.end() || !next->first.starts_with(token.substr(at, length))) {
                break;
            }
            longest = next->first.size() == length ? next : longest;
        }
        if (longest == m_whole.end()) {
            ++at;
            continue;
        }
        const std::size_t end = at + longest->first.size();
        if (contains(kMarkers, longest->first) ||
            ((at == 0 || !continuesWord(charactersOf(token.substr(0, at)).back())) &&
             (end == token.size() || !continuesWord(charactersOf(token.substr(end)).front())))) {
            splitUpTo(at);
            pieces.push_back(longest->second);
            done = end;
        }
        at = end;
    }
    splitUpTo(token.size());
}

Pieces WordPiece::splitPlainly(std::string_view text) const
{
    const std::string normal = m_lowers ? withoutAccents(lowered(text)) : std::string(text);
    Pieces pieces;
    std::string word;
    for (const Character& character : charactersOf(normal)) {
        if (character.kind == Character::Kind::Space || standsAlone(character)) {
            splitWord(std::exchange(word, ""), pieces);
            splitWord(std::string(character.kind == Character::Kind::Space ? "" : character.bytes), pieces);
        } else if (character.kind != Character::Kind::Control && character.code != 0xFFFD) {
            word += character.bytes;
        }
    }
    splitWord(word, pieces);
    return pieces;
}

/// The longest piece first, from the left. If that gets stuck, the whole word is unknown.
void WordPiece::splitWord(const std::string& word, Pieces& pieces) const
{
    const std::size_t before = pieces.size();
    for (std::size_t at = 0; at < word.size();) {
        std::size_t end = countCodePoints(word) > kLongestWord ? at : word.size();
        for (; end > at; --end) {
            if (const auto found = m_ids.find((at > 0 ? "##" : "") + word.substr(at, end - at)); found != m_ids.end()) {
                pieces.push_back(found->second);
                break;
            }
        }
        if (end == at) {
            pieces.resize(before);
            pieces.push_back(unknownId());
            return;
        }
        at = end;
    }
}

std::vector<Pieces> WordPiece::windows(const Pieces& pieces, int positions) const
{
    std::vector<Pieces> result;
    for (int first = 0; first < sizeOf(pieces); first += positions - 2) {
        Pieces& window = result.emplace_back(1, m_ids.at("[CLS]"));
        window.insert(window.end(), pieces.begin() + first,
                      pieces.begin() + std::min(sizeOf(pieces), first + positions - 2));
        window.push_back(m_ids.at("[SEP]"));
    }
    return result;
}

} // namespace rfs::bert
