#pragma once

#include "core/analysis/importance/importance.h"
#include "core/analysis/probing/probes.h"
#include "core/report/report.h"
#include "core/workflows/study.h"

namespace rfs {

/// A ReproductionRequest says how much of a paper to reproduce, always under the paper's selection and the labels of
/// the files.
struct ReproductionRequest {
    std::vector<std::string> models; ///< Empty for the paper's six and best.
    /// KEY goes to every model that has that option, and MODEL.KEY to one.
    std::map<std::string, std::string> settings;
    int seeds = 5;
    int firstSeed = 1;
    bool tunes = true;
    int shard = 0;  ///< It does the jobs whose number leaves this remainder,
    int shards = 1; ///< divided by this.
};

/// The models that a reproduction trains unless others are named.
[[nodiscard]] std::vector<std::string> reproducedModels();

/// One for each of its models, or else of `usual`, with the settings that it takes. Throws a UsageError on an unknown
/// model or option.
[[nodiscard]] std::vector<RunRequest> requestsOf(const Catalog& catalog, const ReproductionRequest& request,
                                                 const std::vector<std::string>& usual);

/// A Reproduction runs the paper's grid as independent jobs: a study with its probes for each model and task, and with
/// xgboost an importance analysis for each task. All that they yield is kept in the project, and found there again.
class Reproduction {
public:
    /// Throws a UsageError on an unknown model or option.
    Reproduction(Workspace workspace, ReproductionRequest request);

    /// What this shard still has to do, and what that costs, in sentences.
    [[nodiscard]] std::vector<std::string> outlook(const Work& work) const;
    /// Does this shard's jobs. One that fails on bad input does not stop the others. Returns the failures.
    [[nodiscard]] std::vector<std::string> run(const Work& work,
                                               const std::function<void(const std::string&)>& tell) const;

    struct Cell {
        std::string model;
        int ways = 0;
        Study study;
        std::optional<ProbeReport> probes; ///< Of the run that is best on dev.
    };
    struct Results {
        std::vector<Cell> cells;
        std::vector<Importance> importances;
        int unfinished = 0; ///< Jobs, of all shards.
    };
    /// What all shards have finished so far.
    [[nodiscard]] Results collect() const;

    struct Written {
        Report report;
        int unfinished = 0;
    };
    /// Collects, and writes the report. Shards take turns at it, so the last to finish leaves the whole one.
    [[nodiscard]] Written write(const Path& folder, const std::vector<std::string>& failures, Progress& progress) const;

private:
    [[nodiscard]] bool isOurs(int job) const { return job % m_request.shards == m_request.shard % m_request.shards; }

    Workspace m_workspace;
    LabelledCorpus m_labels;
    ReproductionRequest m_request;
    std::vector<StudyRequest> m_studies;
    std::vector<ImportanceRequest> m_importances; ///< Their job numbers follow the studies'.
};

} // namespace rfs
