#pragma once

#include "core/analysis/evaluation.h"
#include "core/analysis/importance/importance.h"
#include "core/analysis/importance/shapley.h"
#include "core/analysis/probing/judgement.h"
#include "core/analysis/probing/probes.h"
#include "core/analysis/probing/representation_space.h"
#include "core/corpus/corpus.h"
#include "core/learning/model.h"
#include "core/learning/scores.h"
#include "core/report/charts.h"
#include "core/report/report.h"

#include <string>
#include <vector>

// The window's charts as figures for print, each with its numbers.

namespace rfs {

[[nodiscard]] Exhibit matrixExhibit(const std::string& title, const Scores& scores);
/// `curve` must not be empty. A `keptEpoch` of 0 is not named.
[[nodiscard]] Exhibit curveExhibit(const std::vector<Epoch>& curve, int keptEpoch);
[[nodiscard]] Exhibit reliabilityExhibit(const Calibration& calibration);
[[nodiscard]] Exhibit lossExhibit(const std::vector<PermutationLoss>& losses);
[[nodiscard]] Exhibit contributionExhibit(const Shapley& shapley);
[[nodiscard]] Exhibit probeChartExhibit(const ProbeReport& report, ProbeMetric metric);
/// `names` stand beside the rows.
[[nodiscard]] Exhibit heatMapExhibit(const ProbeSeries& series, const std::vector<std::string>& names,
                                     ProbeMetric metric);
/// How far a probe gets from the majority baseline to 100, from 0 to 1.
[[nodiscard]] double heatOf(const Probe& probe, ProbeMetric metric);
/// `groupOf` has a position in `names` for each mention, or a negative one to leave it out. The figure draws a seeded
/// sample, so that it stays small and legible; the rows have every mention.
[[nodiscard]] Exhibit mapExhibit(const Corpus& corpus, const RepresentationSpace& space,
                                 const std::vector<int>& groupOf, const std::vector<std::string>& names);

} // namespace rfs
