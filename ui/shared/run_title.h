#pragma once

#include "core/project/catalog.h"

#include <QString>

namespace rfs::ui {

/// Returns a title such as "c-rnn, 4-way, seed 2, 3 May 14:05".
[[nodiscard]] QString runTitle(const RunInfo& run, const Catalog& catalog);
/// Returns a local time such as "3 May 14:05".
[[nodiscard]] QString trainedAt(const RunInfo& run);

} // namespace rfs::ui
