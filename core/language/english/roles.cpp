#include "core/language/english/roles.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <unordered_map>

namespace rfs {
namespace {

enum class WordClass { Entity, Verb, Participle, Preposition, Subordinator, Relative, And, Comma, Open, Close, Other };

const std::unordered_map<std::string_view, WordClass>& knownWords()
{
    static const auto table = [] {
        std::unordered_map<std::string_view, WordClass> words;
        const auto add = [&words](WordClass wordClass, std::string_view list) {
            for (const std::string_view word : splitWords(list)) {
                words.emplace(word, wordClass);
            }
        };
        add(WordClass::Verb, "is are was were has have had does do did can could will would may might must should "
                             "became becomes began belong belongs came come comes contain contains features fly flies "
                             "flew follows gave go goes govern governs grew hails hold holds include includes inhabit "
                             "lead leads lie lies live lives makes manages meets operates originates owns play plays "
                             "publishes ran represents requires reside resides rules runs serve serves sits speak "
                             "speaks spoke stands takes took use uses weighs went won works writes wrote");
        add(WordClass::Participle, "born built found known led made spoken written being having");
        add(WordClass::Preposition, "about above across after against along among amongst around as at before "
                                    "behind below beside between by during for from in including inside into like "
                                    "near of off on over since through throughout to under until via with within");
        add(WordClass::Subordinator, "where when while whilst whereas although though because but if so however ; :");
        add(WordClass::Relative, "which who whom whose that");
        add(WordClass::And, "and or &");
        add(WordClass::Comma, ",");
        add(WordClass::Open, "(");
        add(WordClass::Close, ")");
        return words;
    }();
    return table;
}

WordClass classify(const Token& token)
{
    if (token.isEntity) {
        return WordClass::Entity;
    }
    const std::string word = lowered(token.text);
    if (const auto found = knownWords().find(word); found != knownWords().end()) {
        return found->second;
    }
    return word.size() > 3 && word.ends_with("ed") ? WordClass::Participle : WordClass::Other;
}

/// A word that the lists above lack is a verb if it is a common one, or if it directly follows a subject pronoun.
WordClass classifyInProse(const Tokens& tokens, int at)
{
    static const std::vector<std::string_view> verbs = splitWords(
        "ate bore bought broke brought caught chose drank drew drove fell felt forgot fought got heard held hid hit "
        "kept knew left lent lost meant met paid put read rode rose said sang sat saw sent shook shot slept sold "
        "sought spent stole stood struck taught thought threw told understood woke wore am asks believes brings buys "
        "calls feels finds gets gives hears helps keeps knows likes looks loves needs says seems sees sends tells "
        "thinks wants");
    static const std::vector<std::string_view> subjects = splitWords("i we he she they");
    const WordClass known = classify(tokens[at]);
    const bool followsSubject = at > 0 && !tokens[at - 1].isEntity && contains(subjects, lowered(tokens[at - 1].text));
    return known == WordClass::Other && (followsSubject || contains(verbs, tokens[at].text)) ? WordClass::Verb : known;
}

/// Follows one sentence from left to right, knowing whether the phrase at hand is a clause's subject.
class ClauseScanner {
public:
    explicit ClauseScanner(std::vector<WordClass> words) : m_words(std::move(words)) {}

    void appendRoles(std::vector<SyntacticRole>& roles)
    {
        int depth = 0;
        for (int at = 0; at < sizeOf(m_words); ++at) {
            depth += m_words[at] == WordClass::Open ? 1 : 0;
            if (depth == 0) {
                step(at);
            }
            roles.push_back(depth == 0 && m_inSubject ? SyntacticRole::Subject : SyntacticRole::Object);
            depth -= m_words[at] == WordClass::Close && depth > 0 ? 1 : 0;
        }
    }

private:
    void step(int at)
    {
        switch (m_words[at]) {
        case WordClass::Entity:
            m_subjectSeen = m_subjectSeen || m_inSubject;
            break;
        case WordClass::Verb:
            m_verbSeen = true;
            m_inSubject = false;
            break;
        case WordClass::Participle:
        case WordClass::Preposition:
            m_inSubject = false;
            break;
        case WordClass::Subordinator:
            openClause();
            break;
        case WordClass::Relative:
            m_inSubject = verbFollows(at);
            break;
        case WordClass::And:
        case WordClass::Comma:
            join(at);
            break;
        default:
            break;
        }
    }

    /// "and" or a comma continues a list, or starts a clause of its own.
    void join(int at)
    {
        const bool isAnd = m_words[at] == WordClass::And;
        const bool frontedPhrase = !m_subjectSeen && !m_verbSeen && !isAnd &&
                                   (m_words[0] == WordClass::Preposition || m_words[0] == WordClass::Participle);
        if ((m_verbSeen || frontedPhrase) && verbFollows(at)) {
            openClause();
        } else if (!isAnd && m_subjectSeen) {
            m_inSubject = false;
        }
    }

    void openClause()
    {
        m_inSubject = true;
        m_subjectSeen = false;
        m_verbSeen = false;
    }

    /// Whether a noun phrase starts after `at` and runs straight into a verb.
    [[nodiscard]] bool verbFollows(int at) const
    {
        for (int next = at + 1; next < sizeOf(m_words); ++next) {
            const WordClass word = m_words[next];
            if (word == WordClass::Verb) {
                return next > at + 1;
            }
            if (word == WordClass::Participle) {
                return next > at + 1 && m_words[next - 1] == WordClass::Entity && m_words[at] != WordClass::Comma;
            }
            if (word != WordClass::Entity && word != WordClass::Other && word != WordClass::Open &&
                word != WordClass::Close) {
                return false;
            }
        }
        return false;
    }

    std::vector<WordClass> m_words;
    bool m_inSubject = true;
    bool m_subjectSeen = false;
    bool m_verbSeen = false;
};

std::vector<SyntacticRole> scanRoles(const Tokens& tokens, bool isProse)
{
    std::vector<SyntacticRole> roles;
    std::vector<WordClass> sentence;
    for (int at = 0; at < sizeOf(tokens); ++at) {
        sentence.push_back(isProse ? classifyInProse(tokens, at) : classify(tokens[at]));
        if (at + 1 == sizeOf(tokens) || tokens[at + 1].sentence != tokens[at].sentence) {
            ClauseScanner(std::move(sentence)).appendRoles(roles);
            sentence = {};
        }
    }
    // A possessive determiner counts as a subject wherever it stands, as in the data that the paper builds on.
    for (int at = 0; at + 1 < sizeOf(tokens); ++at) {
        if (tokens[at + 1].text == "'s") {
            roles[at] = SyntacticRole::Subject;
        }
    }
    return roles;
}

} // namespace

std::vector<SyntacticRole> guessRoles(const Tokens& tokens)
{
    return scanRoles(tokens, false);
}

std::vector<SyntacticRole> guessRolesInProse(const Tokens& tokens)
{
    return scanRoles(tokens, true);
}

} // namespace rfs
