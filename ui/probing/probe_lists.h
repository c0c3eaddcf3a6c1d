#pragma once

#include "core/analysis/probing/probes.h"
#include "ui/session/session.h"

namespace rfs::ui {

/// Lists in the browser the scored mentions for which `passes(value, answer)` holds, each with the probe's answer.
void listProbed(Session& session, const ProbeReport& report, const Probe& probe, const QString& title,
                const std::function<bool(int value, int answer)>& passes);

} // namespace rfs::ui
