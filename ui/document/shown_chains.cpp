#include "ui/document/shown_chains.h"

#include "core/base/containers.h"

namespace rfs::ui {

std::vector<ShownChain> shownChains(const AnnotatedCorpus& data, int text)
{
    const auto isNumbered = [&](int size) { return size > 1 || data.corpus().traits.hasTemplates; };
    // The files' chains are numbered first, so that no edit changes their numbers.
    std::map<std::string, int> numbers;
    const Corpus& files = data.corpus().inFiles();
    std::map<std::string_view, int> sizes;
    for (const Mention& mention : files.mentionsOf(files.documents[text])) {
        ++sizes[mention.entity];
    }
    for (const Mention& mention : files.mentionsOf(files.documents[text])) {
        if (isNumbered(sizes[mention.entity])) {
            numbers.try_emplace(mention.entity, sizeOf(numbers) + 1);
        }
    }
    std::vector<ShownChain> shown;
    for (Chain& chain : chainsOf(data, text)) {
        const int number = isNumbered(sizeOf(chain.mentions))
                               ? numbers.try_emplace(chain.entity, sizeOf(numbers) + 1).first->second
                               : 0;
        shown.push_back({std::move(chain), number});
    }
    sortBy(shown, [](const ShownChain& chain) { return std::pair(chain.number == 0, chain.number); });
    return shown;
}

} // namespace rfs::ui
