#include "core/review/repairs/names.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/language/english/entity_name.h"

namespace rfs::repairs {
namespace {

using english::WordClass;

/// An id that spells the words counts as so many mentions of its entity.
constexpr int kWeightOfId = 5;
constexpr int kLongestName = 14;

bool isContent(const TextWord& word)
{
    return !word.spelling->isFunctionWord && !word.is(WordClass::Pronoun) && !word.is(WordClass::Demonstrative) &&
           !word.is(WordClass::ProAdverb);
}

/// At the start of a sentence, a capital counts only on a word that is seldom written without one.
bool looksProper(const Usage& usage, const TextWord& word)
{
    const WordUse& use = usage.of(word);
    return isContent(word) &&
           (word.isProper() || (word.spelling->word.isCapitalised && use.small * 2 < use.marked + use.unmarked));
}

/// Returns whether at least so many mentions with these words, and most of them, are labelled as names.
bool isLabelledName(const Usage& usage, TextWords words, int least)
{
    const WordingUse& use = usage.of(words);
    const auto asName = use.forms.find(usage.corpus().scheme.find("name"));
    return asName != use.forms.end() && asName->first != kNoLabel && asName->second >= least &&
           asName->second * 2 > use.marked && std::ranges::any_of(words, isContent);
}

bool looksLikeName(const Usage& usage, TextWords words)
{
    // Some languages give their pronouns a capital.
    int pronouns = 0;
    for (const auto& [form, count] : usage.of(words).forms) {
        pronouns += form != kNoLabel && usage.corpus().scheme.isPronominal(form) ? count : 0;
    }
    if (pronouns * 2 > usage.of(words).marked) {
        return false;
    }
    return isLabelledName(usage, words, 2) || std::ranges::any_of(words, [&](const TextWord& word) {
               return looksProper(usage, word) || (word.spelling->hasDigit && usage.corpus().traits.hasTemplates);
           });
}

int supportFor(const WordingUse& use, int entity)
{
    return use.countFor(entity) + (use.ids.contains(entity) ? kWeightOfId : 0);
}

/// Returns in how many mentions of the entity the rarest of these words stands. Its id counts too.
int supportByWords(const Usage& usage, TextWords words, int entity)
{
    int least = -1;
    for (const TextWord& word : words) {
        if (isContent(word)) {
            const WordUse& use = usage.of(word);
            const auto found = use.entities.find(entity);
            const int support =
                (found == use.entities.end() ? 0 : found->second) + (use.ids.contains(entity) ? kWeightOfId : 0);
            least = least < 0 ? support : std::min(least, support);
        }
    }
    return std::max(least, 0);
}

struct Bearer {
    int entity = -1;
    int support = 0;
    bool isClear = false; ///< No other entity comes near.
};

/// Returns the best supported of the entities that a text may refer to. Those that it has already go first.
template <typename Support>
Bearer bestBearer(const Usage& usage, int text, const std::map<int, int>& counted, const std::set<int>& named,
                  int except, const Support& support)
{
    std::set<int> candidates = named;
    for (const auto& [entity, count] : counted) {
        candidates.insert(entity);
    }
    Bearer best;
    int bestWeight = 0;
    int nextWeight = 0;
    for (const int entity : candidates) {
        const bool isPresent = usage.entitiesOf(text).contains(entity);
        if (entity != except && (isPresent || usage.mayBorrowEntities(text))) {
            const int weight = support(entity) * (isPresent ? 4 : 1);
            nextWeight = std::max(nextWeight, std::min(weight, bestWeight));
            if (weight > bestWeight) {
                best = {entity, support(entity)};
                bestWeight = weight;
            }
        }
    }
    best.isClear = nextWeight * 2 <= bestWeight;
    return best;
}

Bearer bearerOfWording(const Usage& usage, int text, TextWords words, int except)
{
    const WordingUse& use = usage.of(words);
    return bestBearer(usage, text, use.entities, use.ids, except, [&](int one) { return supportFor(use, one); });
}

/// Finds Ada Lovelace for "Lovelace", even if nobody else has called her so.
Bearer bearerOfWords(const Usage& usage, int text, TextWords words, int except)
{
    const WordUse* rarest = nullptr;
    for (const TextWord& word : words) {
        if (isContent(word) && (rarest == nullptr || usage.of(word).entities.size() < rarest->entities.size())) {
            rarest = &usage.of(word);
        }
    }
    return rarest == nullptr ? Bearer() : bestBearer(usage, text, rarest->entities, rarest->ids, except, [&](int one) {
        return supportByWords(usage, words, one);
    });
}

/// Returns whether one of the words belongs to the entity's name, as its id or its other mentions have that.
bool sharesWord(const Usage& usage, TextWords words, int entity)
{
    english::Words plain;
    for (const TextWord& word : words) {
        if (isContent(word)) {
            const TextWords alone(&word, 1);
            if (supportByWords(usage, alone, entity) > usage.of(words).countFor(entity)) {
                return true;
            }
            plain.push_back(word.spelling->word);
        }
    }
    return contains(english::EntityName(usage.idOf(entity)).match(plain).parts, english::NamePart::Core);
}

/// A pronoun is linked anew if its entity has another gender, and just one entity before it has this one.
int entityByGender(const Usage& usage, int mention)
{
    const int gender = genderOf(usage.wordsOfMention(mention));
    const auto has = [&](int entity, int least) {
        const std::array<int, 3>& counts = usage.gendersOf(entity);
        const int own = counts.at(gender) - (entity == usage.entityOf(mention) ? 1 : 0);
        const int others = counts[0] + counts[1] + counts[2] - counts.at(gender);
        return least > 0 ? own >= least && own > 4 * others : others >= -least && others > 9 * own;
    };
    if (!has(usage.entityOf(mention), -3)) {
        return -1;
    }
    std::set<int> fitting;
    for (int other = usage.corpus().documentOf(mention).firstMention; other < mention && fitting.size() < 2; ++other) {
        if (has(usage.entityOf(other), 2)) {
            fitting.insert(usage.entityOf(other));
        }
    }
    return fitting.size() == 1 ? *fitting.begin() : -1;
}

/// Finds the names in one text that no mention stands for.
class NameScanner {
public:
    NameScanner(const Usage& usage, int text) : m_usage(usage), m_text(text), m_words(usage.wordsOf(text))
    {
        m_covering.resize(m_words.size());
        const Document& document = usage.corpus().documents[text];
        for (int mention = document.firstMention; mention < document.firstMention + document.mentionCount; ++mention) {
            for (int at = usage.rangeOf(mention).begin; at < usage.rangeOf(mention).end; ++at) {
                m_covering[at].push_back(mention);
            }
        }
    }

    void scan(std::vector<UnmarkedName>& found) const
    {
        for (int begin = 0; begin < sizeOf(m_words); ++begin) {
            if (const std::optional<UnmarkedName> name = longestAt(begin)) {
                found.push_back(*name);
                begin = name->range.end - 1;
            }
        }
    }

private:
    [[nodiscard]] std::optional<UnmarkedName> longestAt(int begin) const
    {
        const TextWord& first = m_words[begin];
        if ((first.isMarked() && !m_usage.nestsMentions()) || continuesName(begin) ||
            (first.opensSentence && opensBeforeName(begin)) ||
            (first.is(WordClass::Article) && first.spelling->word.key.size() > 1)) {
            return std::nullopt;
        }
        int end = begin + 1;
        while (end < std::min(sizeOf(m_words), begin + kLongestName) && m_covering[end] == m_covering[begin]) {
            ++end;
        }
        for (; end > begin; --end) {
            if (std::optional<UnmarkedName> name = continuesName(end) ? std::nullopt : nameAt({begin, end})) {
                return name;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<UnmarkedName> nameAt(Span range) const
    {
        const TextWords words = slice(m_words, range);
        const WordingUse& use = m_usage.of(words);
        const auto isProper = [&](const TextWord& word) { return looksProper(m_usage, word); };
        const bool isKnown = use.marked > 0 || !use.ids.empty();
        if ((!isKnown && !std::ranges::all_of(words, isProper)) ||
            (withoutArticle(words).size() < words.size() && !words.front().spelling->word.isCapitalised)) {
            return std::nullopt;
        }
        const std::optional<int> entity = entityNamedBy(words);
        return entity && !isCovered(range, *entity) ? std::optional(UnmarkedName{m_text, range, *entity})
                                                    : std::nullopt;
    }

    /// Returns -1 for a name that needs a new entity, and nothing for words that are no name.
    [[nodiscard]] std::optional<int> entityNamedBy(TextWords words) const
    {
        const WordingUse& use = m_usage.of(words);
        if (!m_usage.sharesIds() && words.front().spelling->hasNoCase) {
            return std::nullopt; // Without capitals or telling ids, nothing says that these words are a name here.
        }
        const bool isName = looksLikeName(m_usage, words) || isLabelledName(m_usage, words, 1);
        int entity = bearerOfWording(m_usage, m_text, words, -1).entity;
        if (use.ids.contains(entity)) {
            const bool isPlain = isName || (std::ranges::any_of(words, isContent) && !isMentioned(entity));
            return isPlain ? std::optional(entity) : std::nullopt;
        }
        if (const Bearer part = entity < 0 && isName ? bearerOfWords(m_usage, m_text, words, -1) : Bearer();
            part.isClear) {
            const bool isPresent = m_usage.entitiesOf(m_text).contains(part.entity);
            const bool isSupported = part.support > 1 || !m_usage.sharesIds();
            entity = isSupported && (isPresent || words.size() > 1) ? part.entity : -1;
        }
        // A few wrong links elsewhere must not make these words a name of their entity.
        const bool isUsual =
            entity >= 0 ? !m_usage.sharesIds() || use.countFor(entity) * 8 >= use.marked : isNewName(words);
        return isName && isUsual && isShapedLikeName(words, entity) && !swallowsName(words, entity)
                   ? std::optional(entity)
                   : std::nullopt;
    }

    /// A name that fits no entity must have a word that nobody writes without a capital. Other texts must mark it, or
    /// else the corpus must mark nearly all names.
    [[nodiscard]] bool isNewName(TextWords words) const
    {
        const auto isOnlyProper = [&](const TextWord& word) {
            const bool isShortForm = word.spelling->word.isAcronym || word.spelling->hasDigit;
            return word.spelling->word.isCapitalised && !isShortForm && m_usage.of(word).small == 0 &&
                   (words.size() > 1 || (word.isProper() && !word.is(WordClass::Month) &&
                                         !english::looksLikeDemonym(word.spelling->word.key)));
        };
        bool isUnbroken = true;
        for (std::size_t at = 1; at < words.size(); ++at) {
            const Span gap{words[at - 1].bytes.end, words[at].bytes.begin};
            isUnbroken = isUnbroken && bytesIn(m_usage.corpus().documents[m_text].text, gap).find_first_not_of(" -&") ==
                                           std::string_view::npos;
        }
        const bool isUnknown =
            isUnbroken && m_usage.of(words).marked == 0 && m_usage.marksMostNames() && !words.front().isMarked();
        return (m_usage.mayBorrowEntities(m_text) || !m_usage.sharesIds()) &&
               (isUnknown || (!m_usage.sharesIds() && m_usage.of(words).marked > 1)) &&
               std::ranges::any_of(words, isOnlyProper);
    }

    /// A name lies in one sentence, has no common word at either end, and has a word of its own, unlike "Airport".
    [[nodiscard]] bool isShapedLikeName(TextWords words, int entity) const
    {
        const auto isOwn = [&](const TextWord& word) {
            const WordUse& use = m_usage.of(word);
            const bool isUsuallyMarked = isContent(word) && use.marked > 3 * use.unmarked && !m_usage.nestsMentions() &&
                                         isLabelledName(m_usage, words, 1);
            return word.spelling->hasDigit || word.spelling->hasNoCase || isUsuallyMarked ||
                   (looksProper(m_usage, word) && !word.is(WordClass::Generic) &&
                    (words.size() > 1 || use.small * 3 <= use.marked + use.unmarked));
        };
        const auto mayEnd = [&](const TextWord& word) {
            return isOwn(word) || word.isProper() || word.isJoined ||
                   (isContent(word) && m_usage.of(word).ids.contains(entity)) || word.is(WordClass::Unit);
        };
        return std::ranges::any_of(words, isOwn) && mayEnd(words.front()) && mayEnd(words.back()) &&
               std::ranges::none_of(words.subspan(1), &TextWord::opensSentence);
    }

    /// Returns whether this word only opens its sentence, as in "Later Ada King left", if "Ada King" is known.
    [[nodiscard]] bool opensBeforeName(int at) const
    {
        const WordUse& use = m_usage.of(m_words[at]);
        int end = at + 1;
        while (end < sizeOf(m_words) && m_words[end].isProper() && !m_words[end].followsMark) {
            ++end;
        }
        const WordingUse& name = m_usage.of(slice(m_words, {at + 1, end}));
        return m_words[at].opensSentence && use.proper + use.marked == 0 && (name.marked > 0 || !name.ids.empty());
    }

    /// Returns whether a part of these words spells the id of another of the text's entities, which has no mention.
    [[nodiscard]] bool swallowsName(TextWords words, int entity) const
    {
        for (int begin = 0; begin < sizeOf(words); ++begin) {
            for (int end = begin + 1; end <= sizeOf(words); ++end) {
                for (const int other : m_usage.of(slice(words, {begin, end})).ids) {
                    const auto isOwn = [&](const TextWord& word) { return m_usage.of(word).ids.contains(entity); };
                    if (other != entity && m_usage.entitiesOf(m_text).contains(other) && !isMentioned(other) &&
                        std::ranges::none_of(slice(words, {begin, end}), isOwn)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// Returns whether the word at this position and the one before it belong to one name.
    [[nodiscard]] bool continuesName(int at) const
    {
        if (at == 0 || at == sizeOf(m_words) || m_covering[at] != m_covering[at - 1]) {
            return false;
        }
        return m_words[at].isJoined ||
               (!m_words[at].followsMark && m_words[at - 1].endWithClitic == m_words[at - 1].bytes.end &&
                looksProper(m_usage, m_words[at]) && looksProper(m_usage, m_words[at - 1]) && !opensBeforeName(at - 1));
    }

    [[nodiscard]] bool isMentioned(int entity) const
    {
        return std::ranges::count(m_usage.corpus().mentionsOf(m_usage.corpus().documents[m_text]), m_usage.idOf(entity),
                                  &Mention::entity) > 0;
    }

    /// Returns whether the words are the heart of a mention, or lie in one of the same entity.
    [[nodiscard]] bool isCovered(Span range, int entity) const
    {
        return std::ranges::any_of(m_covering[range.begin], [&](int mention) {
            const Span outer = m_usage.rangeOf(mention);
            const auto isLink = [](const TextWord& word) {
                return word.is(WordClass::Preposition) || word.followsMark;
            };
            const bool isModified = outer.begin < range.begin &&
                                    std::ranges::any_of(slice(m_words, {outer.begin + 1, range.begin + 1}), isLink);
            const bool modifies =
                range.end < outer.end && isContent(m_words[range.end]) && !m_words[range.end].followsMark;
            return m_usage.entityOf(mention) == entity || !(isModified || modifies);
        });
    }

    const Usage& m_usage;
    int m_text;
    TextWords m_words;
    std::vector<std::vector<int>> m_covering; ///< These are the mentions that each word lies in.
};

} // namespace

int rightEntityFor(const Usage& usage, int mention)
{
    const TextWords words = usage.wordsOfMention(mention);
    const int text = usage.corpus().mentions[mention].document;
    const int own = usage.entityOf(mention);
    const WordingUse& use = usage.of(words);
    if (genderOf(words) >= 0) {
        return entityByGender(usage, mention);
    }
    const int others = use.countFor(own) - 1;
    if (words.empty() || use.ids.contains(own) || others * 2 > use.marked + kWeightOfId * sizeOf(use.ids)) {
        return -1;
    }
    // Where mentions nest, "a tour of Paris" holds a name without being one.
    const bool isName =
        looksLikeName(usage, words) &&
        std::ranges::all_of(words,
                            [&](const TextWord& word) {
                                return !usage.nestsMentions() || !isContent(word) ||
                                       (word.spelling->word.isCapitalised || word.spelling->hasDigit ||
                                        word.spelling->hasNoCase);
                            }) &&
        !std::ranges::all_of(withoutArticle(words), [](const TextWord& word) { return word.is(WordClass::Generic); });
    Bearer bearer = bearerOfWording(usage, text, words, own);
    const bool isItsId = use.ids.contains(bearer.entity);
    if (bearer.entity < 0 && isName && others == 0) {
        bearer = bearerOfWords(usage, text, words, own);
        // One phrase of another text that holds these words is too little.
        bearer.entity =
            bearer.support >= kWeightOfId || usage.entitiesOf(text).contains(bearer.entity) ? bearer.entity : -1;
    }
    if (bearer.entity < 0 || !bearer.isClear ||
        (!isName && !(isItsId && usage.entitiesOf(text).contains(bearer.entity)))) {
        return -1;
    }
    if (sharesWord(usage, words, own)) {
        const bool isAllOwn = supportByWords(usage, words, own) > use.countFor(own);
        const bool isClear =
            isAllOwn ? isItsId && (usage.entitiesOf(text).contains(bearer.entity) || use.countFor(bearer.entity) > 1)
                     : supportFor(use, bearer.entity) >= 2;
        return isClear && usage.sharesIds() && others * 10 < bearer.support ? bearer.entity : -1;
    }
    // Without telling ids, two entities that each have one mention with these words are simply two.
    const bool isOnlyMention =
        !usage.sharesIds() && (usage.mentionCountOf(own) == 1 || words.front().spelling->hasNoCase);
    // Where ids are names, one other mention with these words may well be the wrong one.
    const int least = usage.corpus().traits.hasNames ? 2 : 1;
    return others * 4 < bearer.support && bearer.support >= least && !isOnlyMention ? bearer.entity : -1;
}

std::vector<UnmarkedName> findUnmarkedNames(const Usage& usage)
{
    std::vector<UnmarkedName> found;
    for (int text = 0; text < sizeOf(usage.corpus().documents); ++text) {
        NameScanner(usage, text).scan(found);
    }
    // Words that are mostly left unmarked are left so on purpose.
    const auto wordsOf = [&](const UnmarkedName& name) { return slice(usage.wordsOf(name.text), name.range); };
    std::unordered_map<std::uint64_t, int> unmarked;
    for (const UnmarkedName& name : found) {
        ++unmarked[hashOf(wordsOf(name))];
    }
    std::erase_if(found, [&](const UnmarkedName& name) {
        const WordingUse& use = usage.of(wordsOf(name));
        return unmarked[hashOf(wordsOf(name))] > use.marked + (use.ids.empty() ? 1 : 2);
    });
    return found;
}

} // namespace rfs::repairs
