#pragma once

#include "core/project/project.h"

// What a project remembers of its review, beside the decisions.
namespace rfs {

[[nodiscard]] Settings guidelineOf(const Project& project);
/// Throws a UsageError on an unknown question or answer.
void changeGuideline(const Project& project, const std::map<std::string, std::string>& answers);

/// An AuditPlan fixes which random sample an audit draws.
struct AuditPlan {
    int seed = 1;
    int size = 100;
};
/// The audit that was last worked on.
[[nodiscard]] AuditPlan auditPlanOf(const Project& project);
void storeAuditPlan(const Project& project, AuditPlan plan);

} // namespace rfs
