#include "core/storage/cache.h"

#include "core/base/error.h"

namespace rfs {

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
