#include "core/project/catalog.h"

#include "core/base/text.h"

namespace rfs {

const ModelType& Catalog::model(std::string_view name) const
{
    std::vector<std::string> names;
    for (const ModelType& type : models) {
        if (type.name == lowered(name)) {
            return type;
        }
        names.push_back(type.name);
    }
    throw UsageError(unknownName("model", name, names));
}

const CorpusFormat& Catalog::formatOf(const Corpus& corpus) const
{
    for (const auto& format : formats) {
        if (format->name() == corpus.format) {
            return *format;
        }
    }
    throw std::logic_error("The corpus was read with another catalog");
}

} // namespace rfs
