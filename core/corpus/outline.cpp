#include "core/corpus/outline.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/language/english/roles.h"

#include <fmt/format.h>

#include <array>
#include <set>

namespace rfs {
namespace {

bool isAbbreviation(std::string_view word)
{
    static const std::vector<std::string_view> known =
        splitWords("Mt Mts St Ste Dr Mr Mrs Ms Prof Jr Sr Gen Lt Col Capt Rev Gov Sen Rep Hon Ft Pt No Nos Co Inc Ltd "
                   "Corp Bros vs ca c lit approx pron b d r ft Jan Feb Aug Sept Oct Nov Dec");
    return (word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z') || contains(known, word);
}

/// A contracted verb follows little but pronouns, so after a mention it is spelt out. "'s" stays where it may be a
/// possessive ending.
std::string verbAfter(std::string_view expression, const std::string& word)
{
    static const std::map<std::string_view, const char*> full{{"'re", "are"},  {"'m", "am"},    {"'ve", "have"},
                                                              {"'ll", "will"}, {"'d", "would"}, {"'s", "is"}};
    const auto found = full.find(word);
    const bool isVerb =
        found != full.end() && (word != kPossessiveMark ||
                                contains(std::array{"he", "she", "it", "who", "that", "there"}, lowered(expression)));
    return isVerb ? found->second : word;
}

/// Runs of word characters and single other marks. "3,491", "7.5", "north-west" and "'s" stay whole.
std::vector<Span> findWords(std::string_view text, const std::set<int>& breaks)
{
    const std::vector<Character> characters = charactersOf(text);
    const auto offsetOf = [&](int at) {
        return at < sizeOf(characters) ? static_cast<int>(characters[at].bytes.data() - text.data()) : sizeOf(text);
    };
    const auto continues = [&](int at) {
        return at < sizeOf(characters) && characters[at].kind == Character::Kind::Word &&
               !breaks.contains(offsetOf(at));
    };
    std::vector<Span> words;
    for (int at = 0; at < sizeOf(characters);) {
        const int begin = at;
        const Character& first = characters[at++];
        if (first.kind == Character::Kind::Space || first.kind == Character::Kind::Control) {
            continue;
        }
        if (first.code == U'\'' || first.code == U'’') {
            int end = at;
            while (continues(end)) {
                ++end;
            }
            const std::string_view ending = text.substr(offsetOf(at), offsetOf(end) - offsetOf(at));
            const bool followsMention = breaks.contains(offsetOf(begin));
            at = ending == "s" || (followsMention && contains(std::array{"re", "m", "ve", "ll", "d"}, ending)) ? end
                                                                                                               : at;
        }
        while (first.kind == Character::Kind::Word && at < sizeOf(characters)) {
            const std::string_view mark = characters[at].bytes;
            const bool joins = !breaks.contains(offsetOf(at)) && continues(at + 1) &&
                               (mark == "-" || ((mark == "," || mark == ".") && isDigit(characters[at - 1].bytes[0]) &&
                                                isDigit(characters[at + 1].bytes[0])));
            if (!joins && !continues(at)) {
                break;
            }
            ++at;
        }
        words.push_back({offsetOf(begin), offsetOf(at)});
    }
    return words;
}

/// `hidden` has, for each word, 0 outside mentions, 1 for the first word of an outermost one, and 2 for its others.
bool opensSentenceAt(const Tokens& words, const std::vector<int>& hidden, int at)
{
    const std::string& word = words[at].text;
    const bool isCapital = isAscii(word.substr(0, 1)) ? word[0] >= 'A' && word[0] <= 'Z' : lowered(word) != word;
    if (hidden[at] == 2 || !(hidden[at] == 1 || isCapital || word == "\"" || word == "“" || word == "(")) {
        return false;
    }
    int stop = at - 1;
    while (stop > 0 && at - stop < 4 && contains(std::array{"\"", "”", "'", "’", ")", "]"}, words[stop].text)) {
        --stop;
    }
    const std::string& mark = words[stop].text;
    return hidden[stop] == 0 &&
           (mark == "!" || mark == "?" ||
            (mark == "." && (stop == 0 || hidden[stop - 1] != 0 || !isAbbreviation(words[stop - 1].text))));
}

void sortExtents(std::vector<Outline::Extent>& extents)
{
    sortBy(extents, [](const Outline::Extent& extent) { return std::pair(extent.words.begin, -extent.words.end); });
}

int deepestNesting(const std::vector<Outline::Extent>& extents)
{
    std::multiset<int> ends;
    int deepest = 0;
    for (const Outline::Extent& extent : extents) {
        ends.erase(ends.begin(), ends.upper_bound(extent.words.begin));
        ends.insert(extent.words.end);
        deepest = std::max(deepest, sizeOf(ends));
    }
    return deepest;
}

/// Puts the mentions in the order of their main extents.
void orderMentions(TextDraft& draft)
{
    std::vector<int> position(draft.mentions.size());
    std::vector<Mention> ordered;
    for (const Outline::Extent& extent : draft.outline.extents) {
        if (extent.isMain) {
            position[extent.mention] = sizeOf(ordered);
            ordered.push_back(std::move(draft.mentions[extent.mention]));
        }
    }
    for (Outline::Extent& extent : draft.outline.extents) {
        extent.mention = position[extent.mention];
    }
    draft.guessedRoles = gather(position, draft.guessedRoles);
    draft.mentions = std::move(ordered);
}

Tokens delexicalise(const Outline& outline, std::vector<Mention>& mentions)
{
    Tokens tokens;
    auto extent = outline.extents.begin();
    int hiddenUntil = 0;
    for (int at = 0; at < sizeOf(outline.words); ++at) {
        const Token& word = outline.words[at];
        for (; extent != outline.extents.end() && extent->words.begin == at; ++extent) {
            if (extent->isMain) {
                Mention& mention = mentions[extent->mention];
                mention.token = sizeOf(tokens);
                tokens.push_back({entityToken(mention.entity).text, word.sentence, true, word.opensParagraph});
                if (mention.isPossessive && at >= hiddenUntil) {
                    tokens.push_back({kPossessiveMark, word.sentence});
                }
            }
            hiddenUntil = std::max(hiddenUntil, extent->words.end);
        }
        if (at >= hiddenUntil) {
            tokens.push_back(word);
        }
    }
    return tokens;
}

} // namespace

Problem textTooLong(int line)
{
    return {.line = line,
            .kind = "text-too-long",
            .cause = fmt::format("There are over {} or {} MB in one text.", counted(kMaxTextWords, "word"),
                                 kMaxTextBytes / 1'000'000),
            .remedy = "Split it into several texts."};
}

Problem nestedTooDeep(int line)
{
    return {.line = line,
            .kind = "nested-too-deep",
            .cause = fmt::format("Mentions nest more than {} deep.", kMaxNesting),
            .remedy = "Check that each ends where it should."};
}

void outlineText(TextDraft& draft, const std::vector<int>& sentenceStarts)
{
    const std::string_view text = draft.document.text;
    if (sizeOf(text) > kMaxTextBytes) {
        return;
    }
    std::set<int> breaks;
    std::vector<Span> gaps;
    for (const Mention& mention : draft.mentions) {
        breaks.insert({mention.span->begin, mention.span->end});
    }
    std::vector<Span> spans = findWords(text, breaks);
    const auto firstFrom = [&](Span wanted) {
        return static_cast<int>(std::ranges::lower_bound(spans, std::pair(wanted.begin, wanted.end), {},
                                                         [](Span span) { return std::pair(span.begin, span.end); }) -
                                spans.begin());
    };
    for (Mention& mention : draft.mentions) {
        const int inside = firstFrom({mention.span->begin, mention.span->begin});
        if (inside == sizeOf(spans) || spans[inside].end > mention.span->end) {
            mention.span->end = mention.span->begin;
            gaps.push_back(*mention.span);
        }
    }
    spans.insert(spans.end(), gaps.begin(), gaps.end());
    sortBy(spans, [](Span span) { return std::pair(span.begin, span.end); });

    Outline& outline = draft.outline;
    for (int at = 0; at < sizeOf(spans); ++at) {
        const Span span = spans[at];
        const std::string_view written = text.substr(span.begin, span.end - span.begin);
        const std::string word = written.empty() ? kGap : written == "’" ? "’" : replaced(written, "’", "'");
        const bool opensParagraph =
            at == 0 ||
            text.substr(spans[at - 1].end, span.begin - spans[at - 1].end).find('\n') != std::string_view::npos;
        outline.words.push_back({.text = word, .opensParagraph = opensParagraph});
    }
    std::map<int, int> gapsTaken;
    for (int index = 0; index < sizeOf(draft.mentions); ++index) {
        Mention& mention = draft.mentions[index];
        const auto [begin, end] = *mention.span;
        Span words{firstFrom({begin, begin + 1}), firstFrom({end, end})};
        if (begin == end) {
            words.begin = words.end + gapsTaken[begin]++;
            words.end = words.begin + 1;
        } else if (words.end < sizeOf(spans) && spans[words.end].begin == end) {
            std::string& next = outline.words[words.end].text;
            next = verbAfter(text.substr(begin, end - begin), next);
            words.end += next == kPossessiveMark ? 1 : 0; // Left in view, it would show that the mention is no pronoun.
        }
        outline.extents.push_back({words, index});
    }
    sortExtents(outline.extents);

    std::vector<int> hidden(spans.size());
    int hiddenUntil = 0;
    for (const Outline::Extent& extent : outline.extents) {
        for (int at = std::max(hiddenUntil, extent.words.begin); at < extent.words.end; ++at) {
            hidden[at] = at == extent.words.begin ? 1 : 2;
        }
        hiddenUntil = std::max(hiddenUntil, extent.words.end);
    }
    for (int at = 1; at < sizeOf(spans); ++at) {
        const bool isSpaced = spans[at].begin > spans[at - 1].end;
        const bool opens = sentenceStarts.empty() ? isSpaced && opensSentenceAt(outline.words, hidden, at)
                                                  : std::ranges::upper_bound(sentenceStarts, spans[at].begin) !=
                                                        std::ranges::upper_bound(sentenceStarts, spans[at - 1].begin);
        outline.words[at].sentence =
            outline.words[at - 1].sentence + (opens || (outline.words[at].opensParagraph && hidden[at] != 2) ? 1 : 0);
    }
}

void leaveOut(Corpus& part, Problem problem)
{
    problem.cause.insert(problem.cause.size() - 1, ", so the text is left out");
    part.problems.push_back(std::move(problem));
    ++part.textsLeftOut;
}

void addText(Corpus& part, TextDraft draft)
{
    Document& document = draft.document;
    sortExtents(draft.outline.extents);
    if (sizeOf(draft.outline.words) > kMaxTextWords || sizeOf(document.text) > kMaxTextBytes) {
        leaveOut(part, textTooLong(document.line));
        return;
    }
    if (deepestNesting(draft.outline.extents) > kMaxNesting) {
        leaveOut(part, nestedTooDeep(document.line));
        return;
    }
    orderMentions(draft);
    document.tokens = std::make_shared<const Tokens>(delexicalise(draft.outline, draft.mentions));
    const auto guess = draft.isTemplate ? guessRoles : guessRolesInProse;
    const std::vector<SyntacticRole> roles =
        draft.guessedRoles.empty() ? std::vector<SyntacticRole>() : guess(*document.tokens);
    for (const int mention : draft.guessedRoles) {
        draft.mentions[mention].role = roles[draft.mentions[mention].token];
        draft.mentions[mention].hasOwnRole = false;
    }
    document.outline = std::make_shared<const Outline>(std::move(draft.outline));
    document.entry = sizeOf(part.entries);
    document.firstMention = sizeOf(part.mentions);
    document.mentionCount = sizeOf(draft.mentions);
    for (Mention& mention : draft.mentions) {
        mention.document = sizeOf(part.documents);
        part.mentions.push_back(std::move(mention));
    }
    draft.entry.id = document.id;
    part.entries.push_back(std::move(draft.entry));
    part.documents.push_back(std::move(document));
}

} // namespace rfs
