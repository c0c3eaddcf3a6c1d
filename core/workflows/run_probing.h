#pragma once

#include "core/analysis/probing/erasure.h"
#include "core/analysis/probing/probes.h"
#include "core/project/workspace.h"

// Probes of a project's runs, kept in its cache. Each throws an InputError if a run's model offers no representation.

namespace rfs {

/// Loads the run's model, which the result keeps alive.
[[nodiscard]] std::shared_ptr<const Representation> loadRepresentation(const Workspace& workspace, const RunInfo& run);

[[nodiscard]] ProbeReport probeRun(const Workspace& workspace, const RunInfo& run, const ProbeRequest& request,
                                   const Work& work);
/// What probeRun() would give, if that needs no computing.
[[nodiscard]] std::optional<ProbeReport> cachedProbes(const Workspace& workspace, const RunInfo& run,
                                                      const ProbeRequest& request);

[[nodiscard]] ProbeSeries probeLayers(const Workspace& workspace, const RunInfo& run, const ProbeRequest& request,
                                      const Work& work);
/// A run keeps one epoch only, so this trains it again, with its seed, threads and labels. Epoch 0 is the start.
[[nodiscard]] ProbeSeries probeEpochs(const Workspace& workspace, const RunInfo& run, const ProbeRequest& request,
                                      const Work& work);
/// Every run that has the request's layer.
[[nodiscard]] ProbeSeries probeAllRuns(const Workspace& workspace, const ProbeRequest& request, const Work& work);

/// A RunErasure is an erasure from one run, with the mentions that it was scored on.
struct RunErasure {
    Erasure erasure;
    std::vector<int> mentions; ///< Those of its test rows.
};
/// From R, over the slice's part of the run's selection, and against the labels in effect.
[[nodiscard]] RunErasure eraseFromRun(const Workspace& workspace, const RunInfo& run, int feature, const Slice& slice,
                                      int seed, const Work& work);

} // namespace rfs
