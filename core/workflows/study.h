#pragma once

#include "core/project/workspace.h"

namespace rfs {

/// A StudyRequest asks for one model on one task, as the paper treats each: tuned on dev, then trained with several
/// seeds.
struct StudyRequest {
    RunRequest run; ///< With the first seed. Options that it sets are not tuned.
    int seeds = 5;
    bool tunes = true;
};

/// A Study holds what there is of such a study.
struct Study {
    std::vector<RunInfo> trials; ///< Of the grid, with the first seed.
    std::vector<RunInfo> runs;   ///< Of the best trial's settings, one for each seed.
    int missing = 0;             ///< Runs that are still to be trained.

    /// By macro-F1. Needs a run.
    [[nodiscard]] const RunInfo& bestOnDev() const;
    /// For each run, on test or, without that, on dev.
    [[nodiscard]] std::vector<double> scores(double ClassScores::*measure) const;
};

/// The requests that tuning tries, the defaults first.
[[nodiscard]] std::vector<RunRequest> gridOf(const ModelType& type, const RunRequest& request);

/// Finds a study's runs among the project's: those with the same request, files and labels. So a study resumes after
/// any interruption, and several processes or projects can share the work.
[[nodiscard]] Study findStudy(const Workspace& workspace, const LabelledCorpus& labels, const StudyRequest& request);

/// Trains what is missing, and tells of each new run.
[[nodiscard]] Study completeStudy(const Workspace& workspace, const LabelledCorpus& labels, const StudyRequest& request,
                                  const Work& work, const std::function<void(const RunInfo&)>& onRun);

} // namespace rfs
