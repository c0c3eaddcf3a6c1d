#include "core/project/cache.h"

#include "core/base/random.h"

namespace rfs {

std::uint64_t corpusStamp(const Workspace& workspace)
{
    return stableHash(workspace.data().corpus().checksum() + REFSCOPE_VERSION);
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
