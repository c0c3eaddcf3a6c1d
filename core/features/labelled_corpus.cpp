#include "core/features/labelled_corpus.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace rfs {
namespace {

std::vector<int> formsInFiles(const Corpus& corpus)
{
    std::vector<int> forms;
    forms.reserve(corpus.mentions.size());
    for (const Mention& mention : corpus.mentions) {
        forms.push_back(mention.form);
    }
    return forms;
}

} // namespace

LabelledCorpus::Shared::Shared(Corpus read, std::vector<Feature> known, const FeatureMaker& more)
    : corpus(std::move(read)), features(std::move(known)), all(corpus, features), paper(corpus, features, all),
      repeated(paper.repeatedOnly())
{
    for (Feature& feature : more ? more(corpus, all.inputs()) : std::vector<Feature>()) {
        for (Dataset* dataset : {&all, &paper, &repeated}) {
            dataset->addValues(feature.tabulate(corpus));
        }
        features.push_back(std::move(feature));
    }
    keys.reserve(corpus.mentions.size());
    for (const Mention& mention : corpus.mentions) {
        keys.push_back(stableHash(mention.id, stableHash(mention.entity)));
    }
}

LabelledCorpus::LabelledCorpus(Corpus corpus, std::vector<Feature> features, const FeatureMaker& more)
    : m_shared(std::make_shared<const Shared>(std::move(corpus), std::move(features), more))
{
    setForms(formsInFiles(m_shared->corpus));
}

LabelledCorpus LabelledCorpus::relabelled(std::vector<int> forms) const
{
    LabelledCorpus result = *this;
    result.setForms(std::move(forms));
    return result;
}

LabelledCorpus LabelledCorpus::asInFiles() const
{
    return relabelled(formsInFiles(corpus()));
}

void LabelledCorpus::setForms(std::vector<int> forms)
{
    std::uint64_t hash = 0;
    for (int mention = 0; mention < sizeOf(forms); ++mention) {
        hash += Random(keys()[mention] + static_cast<std::uint64_t>(forms[mention] + 1)).next();
    }
    m_revision = fmt::format("{:016x}", hash);
    m_forms = std::make_shared<const std::vector<int>>(std::move(forms));
}

std::vector<int> LabelledCorpus::mentions(Selection selection, std::string_view split) const
{
    if (const auto splits = corpus().splits(); !split.empty() && !contains(splits, split)) {
        throw UsageError(unknownName("split", split, splits));
    }
    std::vector<int> result;
    for (int mention = 0; mention < size(); ++mention) {
        if (dataset(selection).isSelected(mention) && (split.empty() || corpus().documentOf(mention).split == split)) {
            result.push_back(mention);
        }
    }
    return result;
}

std::vector<int> LabelledCorpus::labelled(Selection selection, std::string_view split) const
{
    if (!split.empty() && !contains(corpus().splits(), split)) {
        return {};
    }
    std::vector<int> result = mentions(selection, split);
    std::erase_if(result, [this](int mention) { return form(mention) == kNoLabel; });
    return result;
}

std::vector<int> LabelledCorpus::classes(const Task& task, const std::vector<int>& mentions) const
{
    std::vector<int> result = gather(forms(), mentions);
    for (int& label : result) {
        label = task.classOf(label);
    }
    return result;
}

std::vector<int> LabelledCorpus::entriesOf(const std::vector<int>& mentions) const
{
    std::vector<int> entries(mentions.size());
    std::ranges::transform(mentions, entries.begin(),
                           [this](int mention) { return corpus().documentOf(mention).entry; });
    return entries;
}

int LabelledCorpus::requireFeature(std::string_view name) const
{
    std::vector<std::string> names;
    for (const Feature& feature : features()) {
        if (lowered(feature.name) == lowered(name)) {
            return sizeOf(names);
        }
        names.push_back(feature.name);
    }
    throw UsageError(unknownName("feature", name, names));
}

} // namespace rfs
