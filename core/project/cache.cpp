#include "core/project/cache.h"

#include "core/base/random.h"
#include "core/base/text.h"

namespace rfs {

std::uint64_t corpusStamp(const Workspace& workspace)
{
    const Corpus& corpus = workspace.data().corpus();
    return stableHash(corpus.checksum() + REFSCOPE_VERSION + joined(corpus.scheme.forms, ",") +
                      joined(corpus.scheme.pronominal, ","));
}

void tryToCache(const Path& file, const std::function<void()>& write)
{
    try {
        createFolder(file.parent_path());
        write();
    } catch (const InputError&) {
        return;
    }
}

} // namespace rfs
