#include "core/annotation/annotated_corpus.h"

#include "core/base/random.h"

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

AnnotatedCorpus::Files::Files(Corpus read) : corpus(std::move(read))
{
    keys.reserve(corpus.mentions.size());
    for (const Mention& mention : corpus.mentions) {
        keys.push_back(stableHash(mention.id, stableHash(mention.entity)));
    }
}

AnnotatedCorpus::AnnotatedCorpus(Corpus corpus) : m_files(std::make_shared<const Files>(std::move(corpus)))
{
    setForms(formsInFiles(m_files->corpus));
}

AnnotatedCorpus AnnotatedCorpus::relabelled(std::vector<int> forms) const
{
    AnnotatedCorpus result = *this;
    result.setForms(std::move(forms));
    return result;
}

AnnotatedCorpus AnnotatedCorpus::asInFiles() const
{
    return relabelled(formsInFiles(corpus()));
}

void AnnotatedCorpus::setForms(std::vector<int> forms)
{
    std::uint64_t hash = 0;
    for (int mention = 0; mention < sizeOf(forms); ++mention) {
        hash += Random(keys()[mention] + static_cast<std::uint64_t>(forms[mention] + 1)).next();
    }
    m_revision = fmt::format("{:016x}", hash);
    m_forms = std::make_shared<const std::vector<int>>(std::move(forms));
}

} // namespace rfs
