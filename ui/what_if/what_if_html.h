#pragma once

#include "core/analysis/what_if.h"
#include "core/features/scenario.h"
#include "ui/session/session.h"

namespace rfs::ui {

/// One side of the comparison: the text with the predicted forms, the target's probabilities and features, and what
/// the prediction rests on. Features that differ from `other` stand out; it may be null.
[[nodiscard]] QString whatIfHtml(const Session& session, const QString& title, const Reading& reading, int target,
                                 const WhatIf& answer, const WhatIf* other);

} // namespace rfs::ui
