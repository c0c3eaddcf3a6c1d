#include "ui/document/shown_chains.h"

#include "core/base/containers.h"
#include "ui/shared/theme.h"

namespace rfs::ui {

QColor ShownChain::colour() const
{
    return formColour(number - 1);
}

QColor ShownChain::ink() const
{
    return currentTheme() == Theme::Dark ? colour().lighter(135) : colour().darker(125);
}

std::vector<ShownChain> shownChains(const AnnotatedCorpus& data, int text)
{
    std::vector<ShownChain> shown;
    int number = 0;
    for (Chain& chain : chainsOf(data, text)) {
        const bool isNumbered = chain.mentions.size() > 1 || data.corpus().traits.hasTemplates;
        shown.push_back({std::move(chain), isNumbered ? ++number : 0});
    }
    sortBy(shown, [](const ShownChain& chain) { return chain.number == 0; });
    return shown;
}

} // namespace rfs::ui
