#pragma once

#include "tests/support/programs.h"

namespace rfs::test {

/// What the system denies a program. 0 is no limit.
struct Confinement {
    std::int64_t fileBytes = 0; ///< A write beyond it fails, as on a full disk.
    std::int64_t memoryBytes = 0;
    int processorSeconds = 0;
    QStringList environment; ///< Further NAME=VALUE.
};

/// Runs refscope-cli, and serves this thread's events meanwhile. Permissions bind it even if the tests run as root.
Exit runConfined(const std::vector<std::string>& arguments, const Confinement& confinement = {});

} // namespace rfs::test
