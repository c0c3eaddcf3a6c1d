#include "core/annotation/annotated_corpus.h"

#include "core/base/identity.h"
#include "core/base/random.h"

#include <unordered_map>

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

/// Returns a hash of all that a model may read of the text.
std::uint64_t signatureOf(const Corpus& corpus, const Document& document)
{
    std::uint64_t hash = document.fingerprint;
    for (const Token& token : *document.tokens) {
        hash = stableHash(token.text, hash + token.sentence);
    }
    for (const Mention& mention : corpus.mentionsOf(document)) {
        const int traits =
            4 * static_cast<int>(mention.role) + (mention.isPossessive ? 2 : 0) + (mention.isLiteral ? 1 : 0);
        hash = stableHash(mention.expression, stableHash(mention.type, hash + mention.token) + traits);
    }
    return hash;
}

} // namespace

std::uint64_t keyOf(const Mention& mention)
{
    return stableHash(mention.id, stableHash(mention.entity));
}

const AnnotatedCorpus::Layout& AnnotatedCorpus::Files::layout() const
{
    std::call_once(m_hasLayout, [this] {
        std::unordered_map<std::uint64_t, int> copies;
        std::uint64_t revision = 0;
        for (const Document& document : corpus.documents) {
            const std::uint64_t signature =
                stableHash(corpus.entries[document.entry].category, signatureOf(corpus, document));
            revision += stableHash(document.split, signature);
            Random places(Random(signature + copies[signature]++).next());
            std::generate_n(std::back_inserter(m_layout.places), document.mentionCount, [&] { return places.next(); });
        }
        m_layout.revision = hexOf(revision);
    });
    return m_layout;
}

AnnotatedCorpus::Files::Files(Corpus read) : corpus(std::move(read))
{
    keys.reserve(corpus.mentions.size());
    for (const Mention& mention : corpus.mentions) {
        keys.push_back(keyOf(mention));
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
    m_revision = hexOf(hash);
    m_forms = std::make_shared<const std::vector<int>>(std::move(forms));
}

} // namespace rfs
