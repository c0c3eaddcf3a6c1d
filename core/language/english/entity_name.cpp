#include "core/language/english/entity_name.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/language/english/word_classes.h"

namespace rfs::english {
namespace {

bool differsBySwap(std::string_view a, std::string_view b)
{
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    return a.size() == b.size() && at + 1 < a.size() && a[at] == b[at + 1] && a[at + 1] == b[at] &&
           a.substr(at + 2) == b.substr(at + 2);
}

bool isMisspelling(const Word& word, const Word& intended)
{
    const int length = std::min(sizeOf(word.key), sizeOf(intended.key));
    const int slips = length >= 8 ? 2 : 1;
    if (length < 4 || std::abs(sizeOf(word.key) - sizeOf(intended.key)) > slips) {
        return false;
    }
    if (editDistance(word.key, intended.key) > slips && !differsBySwap(word.key, intended.key)) {
        return false;
    }
    // "Indian" is no slip for "India", nor "country" for "county".
    return (!looksLikeDemonym(word.key) || looksLikeDemonym(intended.key)) && !is(word, WordClass::Generic) &&
           !isFunctionWord(word);
}

bool isSameWord(const Word& word, const Word& intended)
{
    const bool isClipped = word.isCapitalised && word.key.size() > 2 && intended.key.starts_with(word.key) &&
                           !isFunctionWord(word) && !looksLikeDemonym(word.key);
    return stem(word.key) == stem(intended.key) || isClipped || isMisspelling(word, intended);
}

} // namespace

EntityName::EntityName(std::string_view id) : m_words(wordsOf(id))
{
    // A quoted string has no qualifier: its commas make a list or an address.
    const auto end = id.starts_with('"') ? id.size() : std::min({id.find('('), id.find(",_"), id.find(", ")});
    m_coreSize = std::min(sizeOf(wordsOf(id.substr(0, end))), sizeOf(m_words));
    if (m_coreSize == 0) {
        m_coreSize = sizeOf(m_words);
    }
}

int EntityName::lengthAbbreviated(std::string_view acronym, int first) const
{
    int letters = 0;
    int next = first;
    for (; next < sizeOf(m_words) && letters < sizeOf(acronym); ++next) {
        if (m_words[next].key.starts_with(acronym[letters])) {
            ++letters;
        } else if (letters == 0 || !isFunctionWord(m_words[next])) {
            break;
        }
    }
    // An acronym may come from a longer name than the id has: "USA".
    const bool outlastsName = first == 0 && next == m_coreSize && letters + 1 == sizeOf(acronym);
    return letters > 1 && (letters == sizeOf(acronym) || outlastsName) ? next - first : 0;
}

int EntityName::lengthMatched(const Word& word, int first) const
{
    std::string_view rest = word.key;
    for (int next = first; next < sizeOf(m_words) && rest.starts_with(m_words[next].key); ++next) {
        rest.remove_prefix(m_words[next].key.size());
        if (rest.empty()) {
            return next - first + 1;
        }
    }
    if (isSameWord(word, m_words[first])) {
        return 1;
    }
    return word.isAcronym ? lengthAbbreviated(word.key, first) : 0;
}

NameMatch EntityName::match(WordSpan expression) const
{
    NameMatch result{.parts = std::vector(expression.size(), NamePart::None)};
    std::vector<bool> found(m_words.size());
    const auto link = [&](int word, int first, int length) {
        std::fill_n(found.begin() + first, length, true);
        if (result.parts[word] != NamePart::Core) {
            result.parts[word] = first < m_coreSize ? NamePart::Core : NamePart::Qualifier;
        }
    };
    for (int word = 0; word < sizeOf(expression); ++word) {
        for (int first = 0; first < sizeOf(m_words); ++first) {
            if (const int length = lengthMatched(expression[word], first); length > 0) {
                link(word, first, length);
            }
            std::string_view rest = m_words[first].key;
            int end = word;
            for (; end < sizeOf(expression) && !rest.empty() && rest.starts_with(expression[end].key); ++end) {
                rest.remove_prefix(expression[end].key.size());
            }
            for (int piece = word; rest.empty() && piece < end; ++piece) {
                link(piece, first, 1);
            }
        }
    }
    for (int i = 0; i < m_coreSize; ++i) {
        if (found[i]) {
            result.isWhole = result.isWhole || !isFunctionWord(m_words[i]);
        } else if (!isFunctionWord(m_words[i])) {
            result.isWhole = false;
            break;
        }
    }
    return result;
}

} // namespace rfs::english
