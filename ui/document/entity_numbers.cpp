#include "ui/document/entity_numbers.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/features/windows.h"
#include "ui/document/shown_chains.h"

namespace rfs::ui {
namespace {

/// Counts "a" to "z", and then "aa".
std::string lettersFor(int count)
{
    std::string letters;
    for (++count; count > 0; count = (count - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('a' + (count - 1) % 26));
    }
    return letters;
}

} // namespace

EntityNumbers::EntityNumbers(const AnnotatedCorpus& data, int text)
{
    const Corpus& corpus = data.corpus();
    std::ranges::transform(corpus.mentionsOf(corpus.documents[text]), std::back_inserter(m_entities), &Mention::entity);
    int singles = 0;
    for (const ShownChain& chain : shownChains(data, text)) {
        const std::string mark = m_marks[chain.entity] =
            chain.number > 0 ? std::to_string(chain.number) : lettersFor(singles++);
        if (!corpus.traits.hasTemplates && !corpus.traits.hasNames && !chain.entity.empty() &&
            isDigit(chain.entity.back())) {
            const Mention& first = corpus.mentions[chain.mentions.front()];
            m_marks[m_aliases[chain.entity] = (first.hasType() ? first.type : "entity") + "#" + mark] = mark;
        }
    }
}

ModelInput EntityNumbers::shown(const ModelInput& input) const
{
    return renamed(input, m_entities);
}

ModelInput EntityNumbers::shown(const ModelInput& input, const Reading& reading) const
{
    std::vector<std::string> entities(reading.inputs.size());
    for (int at = 0; at < sizeOf(entities); ++at) {
        if (reading.inputs[at].context) {
            entities[reading.inputs[at].whole().slot] = reading.text.markings[at].entity;
        }
    }
    return renamed(input, entities);
}

ModelInput EntityNumbers::renamed(const ModelInput& input, const std::vector<std::string>& entities) const
{
    Tokens tokens = input.tokens();
    for (const Slot& place : input.context->places) {
        const std::string type = typeInId(input.tokens()[place.token].text);
        if (place.inText >= 0 && !type.empty()) {
            const std::string& entity = entities[place.inText];
            tokens[place.token].text = m_marks.contains(entity) ? type + "#" + m_marks.at(entity) : entity;
        }
    }
    auto context = std::make_shared<Context>(*input.context);
    context->tokens = std::make_shared<const Tokens>(std::move(tokens));
    ModelInput result = input;
    result.context = std::move(context);
    return result;
}

} // namespace rfs::ui
