#include "core/features/dataset.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/outline.h"
#include "core/features/discourse.h"
#include "core/features/windows.h"
#include "core/language/english/roles.h"

#include <array>
#include <numeric>
#include <set>
#include <utility>

namespace rfs {

std::string nameOf(Selection selection)
{
    return std::array{"paper", "all", "repeated"}[static_cast<int>(selection)];
}

Selection selectionNamed(std::string_view name)
{
    const std::vector<std::string> names{nameOf(Selection::Paper), nameOf(Selection::All), nameOf(Selection::Repeated)};
    if (!contains(names, name)) {
        throw UsageError(unknownName("selection", name, names));
    }
    return static_cast<Selection>(indexOf(names, name));
}

Selection narrowerOf(Selection first, Selection second)
{
    return first == Selection::All || second == Selection::Repeated ? second : first;
}

Dataset::Dataset(const Corpus& corpus, const std::vector<Feature>& features)
    : m_selected(corpus.mentions.size(), true),
      m_inputs(std::make_shared<std::vector<ModelInput>>(corpus.mentions.size())),
      m_values(features.size(), std::vector<std::uint8_t>(corpus.mentions.size())),
      m_hasTemplates(corpus.traits.hasTemplates)
{
    for (int feature = 0; feature < sizeOf(features); ++feature) {
        if (features[feature].tabulate) {
            m_values[feature] = features[feature].tabulate(corpus);
        }
    }
    build(corpus, features);
}

// NOLINTNEXTLINE(modernize-pass-by-value): it is copied either way, and the signature is public.
Dataset::Dataset(const Corpus& corpus, const std::vector<Feature>& features, const Dataset& all) : Dataset(all)
{
    std::set<std::string_view> seen;
    for (const Document& document : corpus.documents) {
        if (document.split == kTrain) {
            seen.insert(corpus.entries[document.entry].category);
        }
    }
    for (int mention = 0; mention < sizeOf(corpus.mentions); ++mention) {
        m_selected[mention] =
            !corpus.mentions[mention].isLiteral && (!m_hasTemplates || seen.contains(corpus.entryOf(mention).category));
    }
    if (m_hasTemplates) {
        m_inputs = std::make_shared<std::vector<ModelInput>>(*m_inputs);
        m_frequencies.clear();
        build(corpus, features);
    }
}

Dataset Dataset::repeatedOnly() const
{
    Dataset result = *this;
    const Context* counted = nullptr;
    std::vector<int> counts;
    for (int mention = 0; mention < sizeOf(m_selected); ++mention) {
        const ModelInput whole = inputs()[mention].whole();
        if (m_selected[mention] && std::exchange(counted, whole.context.get()) != whole.context.get()) {
            counts.assign(counted->places.size(), 0);
            for (const Slot& place : counted->places) {
                ++counts[place.chain];
            }
        }
        result.m_selected[mention] = m_selected[mention] && counts[whole.target().chain] > 1;
    }
    return result;
}

std::vector<ModelInput> Dataset::inputsOf(const Corpus& corpus, const Document& document,
                                          const std::vector<int>& mentions) const
{
    const auto context =
        std::make_shared<Context>(Context{document.tokens, {}, corpus.entries[document.entry].category});
    std::vector<ModelInput> inputs;
    std::unordered_map<std::string_view, int> chains;
    for (const int index : mentions) {
        const Mention& mention = corpus.mentions[index];
        const std::string& entity = (*document.tokens)[mention.token].text;
        const auto known = m_frequencies.find(entity);
        inputs.push_back({context, sizeOf(context->places)});
        context->places.push_back({mention.token, mention.role, known == m_frequencies.end() ? 0 : known->second,
                                   mention.isPossessive, chains.try_emplace(entity, sizeOf(chains)).first->second});
    }
    if (document.outline) {
        countInnerSlots(*document.outline, context->places);
    }
    if (constexpr int fewSlots = 32; sizeOf(mentions) > fewSlots) {
        context->chains = std::make_shared<const Chains>(chainsOf(context->places));
    }
    return m_hasTemplates || !document.outline ? inputs
                                               : windowsOn(context, *document.outline, corpus.mentionsOf(document));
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
        std::vector<int> mentions(document.mentionCount);
        std::iota(mentions.begin(), mentions.end(), document.firstMention);
        std::erase_if(mentions, [this](int mention) { return !m_selected[mention]; });
        std::vector<ModelInput> built = inputsOf(corpus, document, mentions);
        for (int i = 0; i < sizeOf(mentions); ++i) {
            (*m_inputs)[mentions[i]] = std::move(built[i]);
        }
    }
    for (int mention = 0; mention < sizeOf(corpus.mentions); ++mention) {
        for (int feature = 0; feature < sizeOf(features) && m_selected[mention]; ++feature) {
            if (features[feature].valueOf) {
                m_values[feature][mention] = static_cast<std::uint8_t>(features[feature].valueOf(inputs()[mention]));
            }
        }
    }
}

std::vector<ModelInput> Dataset::inputsFor(Tokens tokens) const
{
    TextDraft draft{.isTemplate = m_hasTemplates};
    for (int at = 0; at < sizeOf(tokens); ++at) {
        if (tokens[at].isEntity) {
            draft.guessedRoles.push_back(sizeOf(draft.mentions));
            draft.outline.extents.push_back({{at, at + 1}, sizeOf(draft.mentions)});
            draft.mentions.push_back(
                {.entity = tokens[at].text, .type = m_hasTemplates ? "" : typeInId(tokens[at].text)});
        }
    }
    draft.outline.words = std::move(tokens);
    Corpus typed;
    addText(typed, std::move(draft));
    if (!typed.problems.empty()) {
        throw InputError(typed.problems.front());
    }
    return inputsFor(typed);
}

std::vector<ModelInput> Dataset::inputsFor(const Corpus& typed) const
{
    std::vector<int> mentions(typed.mentions.size());
    std::iota(mentions.begin(), mentions.end(), 0);
    return inputsOf(typed, typed.documents.front(), mentions);
}

} // namespace rfs
