#pragma once

#include "core/storage/files.h"

#include <span>

namespace rfs {

/// A ScratchFile holds floats that are too many for memory. It lies in the user's cache without a name, so the system
/// frees it even after a crash. Any thread may use it. Failures throw an InputError.
class ScratchFile {
public:
    ScratchFile();

    /// `at` counts floats.
    void write(std::size_t at, std::span<const float> values) const;
    void read(std::size_t at, std::span<float> values) const;

private:
    os::File m_file;
};

} // namespace rfs
