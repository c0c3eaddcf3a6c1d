#pragma once

#include "ui/session/session.h"

namespace rfs::ui {

/// Adds or removes a feature of the user's, and opens the project again with it, at the same run and mention. Returns
/// whether the change was saved.
bool changeFeatures(Session& session, const std::function<void(const Workspace&)>& change);

} // namespace rfs::ui
