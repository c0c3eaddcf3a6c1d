#pragma once

#include "core/project/catalog.h"

namespace rfs {

/// Every format, feature and model of this release.
[[nodiscard]] const Catalog& standardCatalog();

/// The release, and the libraries and instruction set in use.
[[nodiscard]] std::string versionText();

} // namespace rfs
