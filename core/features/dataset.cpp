#include "core/features/dataset.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/roles.h"

#include <set>

namespace rfs {

std::string nameOf(Selection selection)
{
    return selection == Selection::Paper ? "paper" : "all";
}

Selection selectionNamed(std::string_view name)
{
    if (name != "paper" && name != "all") {
        throw UsageError(unknownName("selection", name, {"paper", "all"}));
    }
    return name == "paper" ? Selection::Paper : Selection::All;
}

Dataset::Dataset(const Corpus& corpus, const std::vector<Feature>& features)
    : m_selected(corpus.mentions.size(), true), m_inputs(corpus.mentions.size()),
      m_values(features.size(), std::vector<std::uint8_t>(corpus.mentions.size()))
{
    for (int feature = 0; feature < sizeOf(features); ++feature) {
        if (features[feature].tabulate) {
            m_values[feature] = features[feature].tabulate(corpus);
        }
    }
    build(corpus, features);
}

Dataset::Dataset(const Corpus& corpus, const std::vector<Feature>& features, const Dataset& all)
    : m_selected(corpus.mentions.size()), m_inputs(all.m_inputs), m_values(all.m_values)
{
    std::set<std::string_view> seen;
    for (const Document& document : corpus.documents) {
        if (document.split == kTrain) {
            seen.insert(corpus.entries[document.entry].category);
        }
    }
    for (int mention = 0; mention < sizeOf(corpus.mentions); ++mention) {
        m_selected[mention] = !corpus.mentions[mention].isLiteral && seen.contains(corpus.entryOf(mention).category);
    }
    build(corpus, features);
}

void Dataset::build(const Corpus& corpus, const std::vector<Feature>& features)
{
    const auto entityOf = [&](int mention) -> const std::string& {
        return (*corpus.documentOf(mention).tokens)[corpus.mentions[mention].token].text;
    };
    for (int mention = 0; mention < sizeOf(corpus.mentions); ++mention) {
        if (m_selected[mention]) {
            ++m_frequencies[entityOf(mention)];
        }
    }
    for (const Document& document : corpus.documents) {
        const auto context = std::make_shared<Context>(Context{.tokens = document.tokens});
        for (int mention = document.firstMention; mention < document.firstMention + document.mentionCount; ++mention) {
            if (m_selected[mention]) {
                m_inputs[mention] = {context, sizeOf(context->places)};
                context->places.push_back(
                    {corpus.mentions[mention].token, corpus.mentions[mention].role, m_frequencies[entityOf(mention)]});
            }
        }
    }
    for (int mention = 0; mention < sizeOf(corpus.mentions); ++mention) {
        for (int feature = 0; feature < sizeOf(features) && m_selected[mention]; ++feature) {
            if (features[feature].valueOf) {
                m_values[feature][mention] = static_cast<std::uint8_t>(features[feature].valueOf(m_inputs[mention]));
            }
        }
    }
}

std::vector<ModelInput> Dataset::inputsFor(Tokens tokens) const
{
    const auto roles = guessRoles(tokens);
    const auto context = std::make_shared<Context>();
    std::vector<ModelInput> inputs;
    for (int at = 0; at < sizeOf(tokens); ++at) {
        if (tokens[at].isEntity) {
            const auto known = m_frequencies.find(tokens[at].text);
            inputs.push_back({context, sizeOf(context->places)});
            context->places.push_back({at, roles[at], known == m_frequencies.end() ? 0 : known->second});
        }
    }
    context->tokens = std::make_shared<const Tokens>(std::move(tokens));
    return inputs;
}

} // namespace rfs
