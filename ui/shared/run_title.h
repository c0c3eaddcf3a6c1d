#pragma once

#include "core/learning/run.h"
#include "core/project/catalog.h"

#include <QString>

// The window calls a run by these, and never by its id.
namespace rfs::ui {

/// Spells a model's name as its paper does, such as "c-RNN" for "c-rnn".
[[nodiscard]] QString modelTitle(std::string_view model);
/// Returns the name that the user gave the run, or else that of its model.
[[nodiscard]] QString runName(const RunInfo& run);
/// Returns a title that tells the run from all others, such as "c-RNN, 4-way, seed 2, 3 May 14:05".
[[nodiscard]] QString runTitle(const RunInfo& run, const Catalog& catalog);
/// Returns a local time such as "3 May 14:05".
[[nodiscard]] QString trainedAt(const RunInfo& run);

} // namespace rfs::ui
