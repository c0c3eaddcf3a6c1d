#include "core/features/greenbacker_features.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/features/treebank.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace rfs {
namespace {

/// The distance to something that has not occurred.
constexpr int kNoReference = 99;

std::string yesOrNo(bool holds)
{
    return holds ? "yes" : "no";
}

std::string syntacticCategory(const Slot& slot)
{
    return slot.isPossessive ? "subj-det" : slot.role == SyntacticRole::Subject ? "np-subj" : "np-obj";
}

std::vector<std::string_view> tagsOf(const Tagger& tagger, std::span<const Token> tokens)
{
    std::vector<std::string> words(tokens.size());
    std::ranges::transform(tokens, words.begin(),
                           [](const Token& token) { return token.isEntity ? "Smith" : token.text; });
    std::vector<std::string_view> tags = tagger.tag(words);
    std::ranges::transform(tokens, tags, tags.begin(),
                           [](const Token& token, std::string_view tag) { return token.isEntity ? "REF" : tag; });
    return tags;
}

/// The target among the earlier references of its whole text.
class History {
public:
    History(const ModelInput& whole, const std::vector<int>& places)
        : m_input(whole), m_places(places), m_tokens(whole.tokens()), m_at(whole.target().token)
    {
        for (int slot = 0; slot < sizeOf(whole.context->places); ++slot) {
            const Slot& place = whole.context->places[slot];
            if (place.chain == whole.target().chain && !whole.hides(slot)) {
                if (slot < whole.slot) {
                    m_earlier.push_back(&place);
                }
                if (place.role == SyntacticRole::Subject && !place.isPossessive) {
                    m_subjectSentences.push_back(m_tokens[place.token].sentence);
                }
            }
        }
        const std::string_view title = whole.entity();
        const std::string name = replaced(title.substr(0, title.find_first_of("(,")), "_", " ");
        for (const std::string_view word : splitWords(name)) {
            m_name.emplace_back(word);
        }
    }

    /// Null if there are not so many.
    [[nodiscard]] const Slot* earlier(int back) const { return back <= count() ? m_earlier[count() - back] : nullptr; }
    [[nodiscard]] int count() const { return sizeOf(m_earlier); }
    [[nodiscard]] int sentence() const { return m_tokens[m_at].sentence; }
    [[nodiscard]] int distanceTo(const Slot* slot) const
    {
        return slot == nullptr ? kNoReference : sentence() - m_tokens[slot->token].sentence;
    }
    /// The same with each paragraph break as one more sentence.
    [[nodiscard]] int gapTo(const Slot* slot) const
    {
        return slot == nullptr ? kNoReference : m_places[m_at] - m_places[slot->token];
    }
    [[nodiscard]] bool wasSubject(int sentencesBack) const
    {
        return contains(m_subjectSentences, sentence() - sentencesBack);
    }

    [[nodiscard]] int distanceToBareName() const
    {
        for (int at = m_at - sizeOf(m_name);
             at >= 0 && !m_name.empty() && sentence() - m_tokens[at].sentence < kNoReference; --at) {
            if (std::equal(m_name.begin(), m_name.end(), &m_tokens[at], [](const auto& word, const Token& token) {
                    return !token.isEntity && token.text == word;
                })) {
                return m_places[m_at] - m_places[at];
            }
        }
        return kNoReference;
    }

    [[nodiscard]] bool hasDistractor(bool sinceLastReference) const
    {
        const int stop = sinceLastReference && count() > 0 ? earlier(1)->token : -1;
        for (int at = m_at - 1; at > stop && (sinceLastReference || m_tokens[at].sentence == sentence()); --at) {
            if (isDistractor(at)) {
                return true;
            }
        }
        return false;
    }

private:
    [[nodiscard]] bool isDistractor(int at) const
    {
        static const std::vector<std::string_view> harmless =
            splitWords("January February March April May June July August September October November December The An "
                       "In On At It He She His Her Its Of And As By For From To With This That");
        const Token& token = m_tokens[at];
        if (token.isEntity) {
            return token.text != m_input.entity();
        }
        return at > 0 && m_tokens[at - 1].sentence == token.sentence && token.text.size() > 1 &&
               token.text[0] != asciiLower(token.text[0]) && !contains(m_name, token.text) &&
               !contains(harmless, token.text);
    }

    const ModelInput& m_input;
    const std::vector<int>& m_places;
    const Tokens& m_tokens;
    int m_at;
    std::vector<const Slot*> m_earlier;
    std::vector<int> m_subjectSentences;
    std::vector<std::string> m_name;
};

Attribute distanceAttribute(std::string name, std::string_view meaning, std::string trees, bool needsTagger)
{
    return {.name = std::move(name),
            .definition = fmt::format("{}; {} stands for more, or none.", meaning, kNoReference),
            .isNumeric = true,
            .trees = std::move(trees),
            .needsTagger = needsTagger,
            .isDistance = true};
}

std::vector<Attribute> listAttributes()
{
    std::vector<Attribute> all;
    const std::array<std::pair<const char*, const char*>, 4> targets{
        {{"prev1", "the last reference"},
         {"prev2", "the last reference but one"},
         {"prev3", "the last reference but two"},
         {"nonref", "the name's last use outside a reference"}}};
    for (const auto& [key, what] : targets) {
        all.push_back({fmt::format("dist_{}", key),
                       fmt::format("Sentences and paragraph breaks back to {}; 3 stands for more, or none.", what),
                       false, "245"});
        all.push_back(distanceAttribute(fmt::format("sentences_{}", key),
                                        fmt::format("Sentences and paragraph breaks back to {}", what), "13", false));
    }
    all.push_back({"recency", "Sentences back to the last reference; 3 stands for more, or none.", false, "R"});
    all.push_back(
        {"syncat", "Whether the reference is a subject, an object or a possessive determiner.", false, "12345C"});
    for (int back = 0; back < 3; ++back) {
        all.push_back({fmt::format("syncat_{}", targets[back].first),
                       fmt::format("The syntactic category of {}.", targets[back].second), false, "12345"});
        all.push_back({fmt::format("subj_sent{}", back),
                       fmt::format("Whether the entity is a subject in {}.",
                                   std::array{"this sentence", "the last sentence", "the last sentence but one"}[back]),
                       false, "2345"});
    }
    all.insert(
        all.end(),
        {{"subj_last_ref_sent", "Whether the entity is a subject in the sentence of the last reference.", false,
          "2345"},
         {"after_conj", "Whether the reference follows “and”, “but” or “then”.", false, "2345"},
         {"comma_and", "Whether the reference follows a comma, and “and” comes later in its sentence.", false, "2345"},
         {"distractor_sent", "Whether another name comes earlier in this sentence.", false, "45"},
         {"distractor_since", "Whether another name has come since the last reference.", false, "2345"},
         {"semcat", "The domain of the text.", false, "12345C"},
         {"sent_count", "Which sentence of the text this is.", true, "45C"},
         {"ref_count", "Which reference to the entity this is.", true, "45C"},
         {"np_count", "Which noun phrase of the text this is.", true, "5C", true},
         distanceAttribute("np_since", "Noun phrases back to the last reference", "5C", true)});
    for (const char* side : {"before", "after"}) {
        for (int distance = 1; distance <= 3; ++distance) {
            const char* which = std::array{"first", "second", "third"}[distance - 1];
            all.push_back({fmt::format("word_{}{}", side, distance),
                           fmt::format("The {} word {} the reference.", which, side), false, "5C", false, true});
            all.push_back({fmt::format("tag_{}{}", side, distance),
                           fmt::format("The part of speech of the {} word {} the reference.", which, side), false, "5C",
                           true, true});
        }
    }
    return all;
}

Feature featureFor(const Attribute& attribute, std::vector<std::string> cells)
{
    constexpr int mostValues = 12;
    const std::vector<std::string> bins{
        "0", "1", "2-3", "4-7", "8-15", "16-31", attribute.isDistance ? "32-98" : "32 and up", "99 (none)"};
    std::map<std::string, int> counts;
    for (std::string& cell : cells) {
        if (attribute.isNumeric && !cell.empty()) {
            const int number = parseInteger(cell).value_or(0);
            cell = attribute.isDistance && number == kNoReference
                       ? bins.back()
                       : bins[std::min<int>(6, std::bit_width(static_cast<unsigned>(number)))];
        }
        ++counts[cell];
    }
    Feature feature{.name = attribute.name, .definition = attribute.definition, .inPaper = false};
    for (const auto& [value, count] : counts) {
        feature.values.insert(feature.values.end(), value.empty() ? 0 : 1, value);
    }
    const bool pools = sizeOf(feature.values) > mostValues;
    sortBy(feature.values, [&](const std::string& value) {
        return pools ? -counts[value] : attribute.isNumeric ? indexOf(bins, value) : 0;
    });
    if (pools) {
        feature.values.resize(mostValues);
        feature.values.emplace_back("(other)");
    }
    if (counts.contains("")) {
        feature.noValue = sizeOf(feature.values);
        feature.values.emplace_back(attribute.needsTagger ? "(needs GUM)" : "(none)");
        feature.definition +=
            attribute.needsTagger ? R"( It needs the tagger: get GUM, or run "refscope-cli fetch gum".)" : "";
    }
    std::vector<std::uint8_t> values;
    values.reserve(cells.size());
    for (const std::string& cell : cells) {
        const int position = cell.empty() ? feature.noValue : indexOf(feature.values, cell);
        values.push_back(position < 0 ? mostValues : position);
    }
    feature.tabulate = [values = std::move(values)](const Corpus& /*corpus*/) { return values; };
    return feature;
}

} // namespace

const std::vector<Attribute>& GreenbackerFeatures::attributes()
{
    static const std::vector<Attribute> all = listAttributes();
    return all;
}

const std::vector<int>& GreenbackerFeatures::phrasesIn(const ModelInput& whole)
{
    if (std::exchange(m_counted, whole.context->tokens) != whole.context->tokens) {
        const std::span<const Token> tokens = whole.tokens();
        m_phrases = {0};
        for (int begin = 0, end = 0; begin < sizeOf(tokens); begin = end) {
            while (end < sizeOf(tokens) && tokens[end].sentence == tokens[begin].sentence) {
                ++end;
            }
            for (const bool begins : findNounPhrases(tagsOf(*m_tagger, tokens.subspan(begin, end - begin)))) {
                m_phrases.push_back(m_phrases.back() + (begins ? 1 : 0));
            }
        }
    }
    return m_phrases;
}

std::vector<std::string> GreenbackerFeatures::rowFor(const ModelInput& input)
{
    const ModelInput whole = input.whole();
    if (std::exchange(m_numbered, whole.context->tokens) != whole.context->tokens) {
        m_places.clear();
        int paragraphs = 0;
        for (const Token& token : whole.tokens()) {
            paragraphs +=
                token.opensParagraph && (m_places.empty() || m_places.back() != token.sentence + paragraphs) ? 1 : 0;
            m_places.push_back(token.sentence + paragraphs);
        }
    }
    const History history(whole, m_places);
    std::vector<std::string> row;
    row.reserve(attributes().size());
    for (int back = 1; back <= 4; ++back) {
        const int distance = back < 4 ? history.gapTo(history.earlier(back)) : history.distanceToBareName();
        row.insert(row.end(),
                   {std::to_string(std::min(3, distance)), std::to_string(std::min(kNoReference, distance))});
    }
    row.push_back(std::to_string(std::min(3, history.distanceTo(history.earlier(1)))));
    row.push_back(syntacticCategory(input.target()));
    for (int back = 0; back < 3; ++back) {
        const Slot* earlier = history.earlier(back + 1);
        row.insert(row.end(),
                   {earlier == nullptr ? "none" : syntacticCategory(*earlier), yesOrNo(history.wasSubject(back))});
    }

    const Tokens& tokens = input.tokens();
    const int at = input.target().token;
    const int next = at + (input.target().isPossessive ? 2 : 1);
    const std::string before =
        at > 0 && tokens[at - 1].sentence == history.sentence() ? lowered(tokens[at - 1].text) : "";
    const bool andFollows = std::any_of(tokens.begin() + at, tokens.end(), [&](const Token& token) {
        return token.sentence == history.sentence() && token.text == "and";
    });
    row.insert(row.end(),
               {yesOrNo(history.count() > 0 && history.wasSubject(history.distanceTo(history.earlier(1)))),
                yesOrNo(before == "and" || before == "but" || before == "then"), yesOrNo(before == "," && andFollows),
                yesOrNo(history.hasDistractor(false)), yesOrNo(history.hasDistractor(true)), input.context->domain,
                std::to_string(history.sentence() + 1), std::to_string(history.count() + 1), "", ""});

    // Tags are found afresh in the window, where nothing inside the target can sway them.
    const int first = std::max(0, at - 6);
    std::vector<std::string_view> tags;
    if (m_tagger != nullptr) {
        const std::vector<int>& phrases = phrasesIn(whole);
        const int own = phrases[whole.target().token];
        row[row.size() - 2] = std::to_string(own + 1);
        row.back() = std::to_string(
            history.count() == 0 ? kNoReference : std::min(kNoReference, own - phrases[history.earlier(1)->token]));
        tags = tagsOf(*m_tagger, std::span(tokens).subspan(first, std::min(sizeOf(tokens), next + 5) - first));
    }
    for (const int place : {at - 1, at - 2, at - 3, next, next + 1, next + 2}) {
        const bool isInText = place >= 0 && place < sizeOf(tokens);
        row.push_back(!isInText ? "(edge)" : tokens[place].isEntity ? "REF" : lowered(tokens[place].text));
        row.emplace_back(tags.empty() ? "" : isInText ? tags[place - first] : "(edge)");
    }
    return row;
}

std::vector<Feature> greenbackerFeatures(const Corpus& corpus, const std::vector<ModelInput>& inputs)
{
    if (!corpus.traits.hasOneTopic) {
        return {};
    }
    std::shared_ptr<const Tagger> tagger;
    try {
        Progress unwatched;
        const std::optional<Path> treebank = treebankNear(corpus.folder);
        tagger = treebank ? taggerFor(*treebank, unwatched) : nullptr;
    } catch (const InputError&) {
        tagger = nullptr; // A damaged GUM must not keep this corpus from opening. Training DT_5 says what is wrong.
    }
    GreenbackerFeatures table(tagger.get());
    std::vector<std::vector<std::string>> columns(GreenbackerFeatures::attributes().size());
    for (const ModelInput& input : inputs) {
        std::vector<std::string> row = table.rowFor(input);
        for (int column = 0; column < sizeOf(row); ++column) {
            columns[column].push_back(std::move(row[column]));
        }
    }
    std::vector<Feature> features(columns.size());
    std::ranges::transform(GreenbackerFeatures::attributes(), columns, features.begin(), featureFor);
    return features;
}

} // namespace rfs
