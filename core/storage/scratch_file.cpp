#include "core/storage/scratch_file.h"

#include "core/base/error.h"

#include <fmt/format.h>

namespace rfs {
namespace {

void requireScratch(bool hasWorked)
{
    if (!hasWorked) {
        throw InputError(
            {.file = userCacheFolder().string(),
             .kind = "cannot-write",
             .cause = fmt::format("Vectors cannot be kept here: {}.", std::generic_category().message(errno)),
             .remedy = "Free some space, or point XDG_CACHE_HOME to a larger disk."});
    }
}

} // namespace

ScratchFile::ScratchFile()
{
    createFolder(userCacheFolder());
    m_file = os::File::nameless(userCacheFolder());
    requireScratch(m_file.isOpen());
}

void ScratchFile::write(std::size_t at, std::span<const float> values) const
{
    requireScratch(m_file.writeAt(at * sizeof(float), std::as_bytes(values)));
}

void ScratchFile::read(std::size_t at, std::span<float> values) const
{
    requireScratch(m_file.readAt(at * sizeof(float), std::as_writable_bytes(values)));
}

} // namespace rfs
