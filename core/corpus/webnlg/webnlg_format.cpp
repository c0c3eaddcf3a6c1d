#include "core/corpus/webnlg/webnlg_format.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/webnlg/file_reader.h"

#include <fmt/format.h>

namespace rfs {

FormScheme WebNlgFormat::scheme() const
{
    return FormScheme::of({"name", "description", "pronoun", "demonstrative"});
}

bool WebNlgFormat::recognises(std::string_view head) const
{
    return head.find("<benchmark") != std::string_view::npos;
}

Corpus WebNlgFormat::read(const std::string& fileName, std::string bytes) const
{
    const XmlFile xml(std::move(bytes));
    return webnlg::FileReader(xml, fileName, scheme()).read();
}

std::string WebNlgFormat::patch(const std::string& fileName, std::string bytes,
                                const std::map<std::string, std::string>& forms) const
{
    const XmlFile xml(std::move(bytes));
    webnlg::FileReader reader(xml, fileName, scheme());
    const Corpus part = reader.read();
    std::vector<XmlFile::Change> changes;
    for (int i = 0; i < sizeOf(part.mentions); ++i) {
        if (const auto form = forms.find(part.mentions[i].id); form != forms.end()) {
            changes.push_back({reader.elementOf(i), "type", form->second});
        }
    }
    std::sort(changes.begin(), changes.end(),
              [](const auto& a, const auto& b) { return a.element.offset < b.element.offset; });
    return xml.patched(changes);
}

} // namespace rfs
