#pragma once

#include "core/annotation/decision_log.h"

namespace rfs {

/// This is an error rate with its 95% Wilson score interval, all as percentages.
struct ErrorRate {
    int errors = 0;
    int total = 0;
    double rate = 0;
    double low = 0;
    double high = 100;
};
[[nodiscard]] ErrorRate wilsonInterval(int errors, int total);

/// An Audit is a blind check of the labels: a random sample, labelled afresh without sight of label or suggestion. The
/// seed identifies it. A larger size with the same seed extends the same sample.
struct Audit {
    int seed = 1;
    std::vector<int> sample;
    std::vector<int> pending;  ///< Those still to be answered, in the sample's order.
    std::vector<Choice> wrong; ///< The answers that differ from the label now in effect, as corrections.
    /// Against the label in effect when each answer was given, so that correcting the sample does not flatter it.
    ErrorRate inEffect;
    ErrorRate inFiles;

    /// The progress and both error rates, on up to three lines.
    [[nodiscard]] std::string summary() const;
};

/// Draws from all labelled mentions, and gathers the answers given so far.
[[nodiscard]] Audit drawAudit(const ReviewState& state, int seed, int size);
/// Logs answers as one batch. Throws a UsageError for a mention that is not pending.
DecisionLog::Outcome answerAudit(DecisionLog& log, const Audit& audit, const std::map<int, int>& forms,
                                 const std::string& author);

} // namespace rfs
