#include "core/corpus/webnlg/reshaping.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/alignment.h"
#include "core/corpus/bracketed_text.h"
#include "core/corpus/webnlg/template.h"
#include "core/language/english/roles.h"
#include <tuple>
#include <utility>

namespace rfs::webnlg {
namespace {

/// A Block is some pieces with the bytes of the text that they stand for. It has one piece where the two agree.
struct Block {
    Span bytes;
    std::vector<Piece> pieces;
};

class Reshaper {
public:
    Reshaper(std::string_view text, std::span<const Mention> mentionsInFiles, const std::vector<NewSpan>& wanted)
        : m_text(text), m_inFiles(mentionsInFiles), m_wanted(wanted), m_stays(mentionsInFiles.size(), -1)
    {
        for (int at = 0; at < sizeOf(wanted); ++at) {
            if (wanted[at].source >= 0 && wanted[at].span == m_inFiles[wanted[at].source].span) {
                m_stays[wanted[at].source] = at;
            } else {
                m_arrivals.push_back(at);
            }
        }
    }

    std::vector<Piece> reshape(const std::vector<Piece>& pieces)
    {
        if (m_arrivals.empty() || followsTheText(pieces)) {
            layOut(pieces);
        } else {
            startFromTheText(pieces);
        }
        std::vector<Block> result;
        for (Block& block : m_blocks) {
            const auto isHit = [&](int arrival) { return overlap(spanOf(arrival), block.bytes); };
            if (std::ranges::any_of(m_arrivals, isHit)) {
                std::erase_if(block.pieces, isWord);
                addWordsOf(block.bytes, result);
            }
            result.push_back(std::move(block));
        }
        for (const int arrival : m_arrivals) {
            result.push_back({spanOf(arrival), {{.mention = arrival}}});
        }
        if (!m_arrivals.empty()) { // A zero comes first, and then the outer mention.
            sortBy(result, [](const Block& block) {
                return std::tuple(block.bytes.begin, block.bytes.begin < block.bytes.end, -block.bytes.end);
            });
        }
        std::vector<Piece> reshaped;
        for (Block& block : result) {
            std::ranges::move(block.pieces, std::back_inserter(reshaped));
        }
        return reshaped;
    }

private:
    static bool isWord(const Piece& piece) { return piece.mention < 0; }
    [[nodiscard]] Span spanOf(int wanted) const { return m_wanted[wanted].span.value_or(Span()); }
    [[nodiscard]] std::optional<Span> spanOf(const Piece& piece) const
    {
        return isWord(piece) ? std::nullopt : m_inFiles[piece.mention].span;
    }

    [[nodiscard]] bool followsTheText(const std::vector<Piece>& pieces) const
    {
        int end = 0;
        return std::ranges::all_of(pieces, [&](const Piece& piece) {
            const std::optional<Span> span = spanOf(piece);
            return !span || std::exchange(end, span->end) <= span->begin;
        });
    }

    /// Returns the piece itself, or the words of its mention if that has gone.
    [[nodiscard]] std::vector<Piece> keptOf(Piece piece) const
    {
        if (isWord(piece) || m_stays[piece.mention] >= 0) {
            piece.mention = isWord(piece) ? -1 : m_stays[piece.mention];
            return {piece};
        }
        std::vector<Piece> words;
        for (const std::string_view word : splitWords(m_inFiles[piece.mention].expression)) {
            words.push_back({std::string(word), std::string(word)});
        }
        return words;
    }

    void layOut(const std::vector<Piece>& pieces)
    {
        std::vector<Piece> waiting;
        int done = 0;
        for (const Piece& piece : pieces) {
            const std::vector<Piece> kept = keptOf(piece);
            if (const std::optional<Span> span = spanOf(piece)) {
                place(std::exchange(waiting, {}), {done, std::max(done, span->begin)});
                done = span->end;
                if (m_stays[piece.mention] >= 0) {
                    m_blocks.push_back({*span, kept});
                } else {
                    place(kept, *span);
                }
            } else {
                waiting.insert(waiting.end(), kept.begin(), kept.end());
            }
        }
        place(waiting, {done, sizeOf(m_text)});
    }

    /// Some templates have their mentions in another order than the text, and then tell nothing about places.
    void startFromTheText(const std::vector<Piece>& pieces)
    {
        Block& all = m_blocks.emplace_back(Block{{0, sizeOf(m_text)}});
        for (const Piece& piece : pieces) {
            if (!isWord(piece) && m_stays[piece.mention] >= 0) {
                spanOf(piece) ? m_arrivals.push_back(m_stays[piece.mention]) : all.pieces.push_back(keptOf(piece)[0]);
            }
        }
    }

    void place(const std::vector<Piece>& pieces, Span bytes)
    {
        std::vector<std::string_view> words(pieces.size());
        std::ranges::transform(pieces, words.begin(), &Piece::words);
        const std::vector<std::optional<Span>> spans = alignWords(words, bytesIn(m_text, bytes));
        Block loose{bytes};
        for (int at = 0; at < sizeOf(pieces); ++at) {
            if (const std::optional<Span> span = spans[at]; span && isWord(pieces[at])) {
                loose.bytes.end = bytes.begin + span->begin;
                m_blocks.push_back(std::exchange(loose, {{bytes.begin + span->end, bytes.end}}));
                m_blocks.push_back({{bytes.begin + span->begin, bytes.begin + span->end}, {pieces[at]}});
            } else {
                loose.pieces.push_back(pieces[at]);
            }
        }
        m_blocks.push_back(std::move(loose));
    }

    /// Adds the words of these bytes that no mention covers.
    void addWordsOf(Span bytes, std::vector<Block>& blocks) const
    {
        for (int begin = bytes.begin, at = begin; at <= bytes.end; ++at) {
            const auto covers = [&](const NewSpan& one) { return one.span && one.span->covers({at, at + 1}); };
            const bool isFree = at < bytes.end && !isSpace(m_text[at]) && std::ranges::none_of(m_wanted, covers);
            if (!isFree) {
                Tokens tokens;
                appendWord(tokens, bytesIn(m_text, {begin, at}));
                if (!tokens.empty() && tokens.front().text == "''" && (begin == 0 || isSpace(m_text[begin - 1]))) {
                    tokens.front().text = "``"; // This quotation mark opens before a mention.
                }
                for (const Token& token : tokens) {
                    blocks.push_back({{begin, at}, {{token.text, token.text}}});
                }
                begin = at + 1;
            }
        }
    }

    std::string_view m_text;
    std::span<const Mention> m_inFiles;
    const std::vector<NewSpan>& m_wanted;
    std::vector<int> m_stays;    ///< For each mention of the files that keeps its span, this is its place in m_wanted.
    std::vector<int> m_arrivals; ///< These are the other places in m_wanted.
    std::vector<Block> m_blocks;
};

class TemplateMarker final : public TextMarker {
public:
    [[nodiscard]] Corpus mark(const Corpus& files, int text, std::vector<Mention> mentions) const override
    {
        Document document = files.documents[text];
        std::vector<NewSpan> wanted;
        for (const Mention& mention : mentions) {
            const bool isAdded = mention.origin >= sizeOf(files.mentions);
            wanted.push_back({isAdded ? -1 : mention.origin - document.firstMention, mention.span});
        }
        const std::span<const Mention> inFiles = files.mentionsOf(document);
        Corpus part;
        Tokens tokens;
        for (const Piece& piece : reshaped(piecesOf(document, inFiles), document.text, inFiles, wanted)) {
            Token token = piece.old < 0 ? Token{piece.written} : (*document.tokens)[piece.old];
            if (piece.mention >= 0) {
                Mention& mention = part.mentions.emplace_back(std::move(mentions[piece.mention]));
                mention.token = sizeOf(tokens);
                mention.isLiteral = isLiteral(mention.entity);
                token = mention.entity.empty() ? Token{piece.written, 0, true} : entityToken(mention.entity);
            }
            tokens.push_back(std::move(token));
        }
        numberSentences(tokens);
        const std::vector<SyntacticRole> roles = guessRoles(tokens);
        for (Mention& mention : part.mentions) {
            mention.role = roles[mention.token];
        }
        document.tokens = std::make_shared<const Tokens>(std::move(tokens));
        part.documents.push_back(std::move(document));
        return part;
    }
};

} // namespace

std::vector<Piece> reshaped(const std::vector<Piece>& pieces, std::string_view text,
                            std::span<const Mention> mentionsInFiles, const std::vector<NewSpan>& wanted)
{
    return Reshaper(text, mentionsInFiles, wanted).reshape(pieces);
}

std::vector<Piece> piecesOf(const Document& document, std::span<const Mention> mentions)
{
    std::vector<Piece> pieces;
    for (const Token& token : *document.tokens) {
        pieces.push_back({token.text, token.isEntity ? replaced(replaced(token.text, "_", " "), "\"", "") : token.text,
                          -1, sizeOf(pieces)});
    }
    for (int mention = 0; mention < sizeOf(mentions); ++mention) {
        pieces[mentions[mention].token].mention = mention;
    }
    return pieces;
}

std::shared_ptr<const TextMarker> templateMarker()
{
    static const auto marker = std::make_shared<const TemplateMarker>();
    return marker;
}

} // namespace rfs::webnlg
