#include "core/project/review_settings.h"

#include "core/base/text.h"
#include "core/review/guideline.h"
#include "core/storage/json.h"

namespace rfs {

Settings guidelineOf(const Project& project)
{
    try {
        return Settings(guidelineQuestions(), project.settings("guideline."));
    } catch (const UsageError& error) {
        throw damagedFile(project.databaseFile(), error.what());
    }
}

void changeGuideline(const Project& project, const std::map<std::string, std::string>& answers)
{
    const Settings checked(guidelineQuestions(), answers);
    project.store("guideline.", answers);
}

AuditPlan auditPlanOf(const Project& project)
{
    auto stored = project.settings("audit.");
    const AuditPlan fallback;
    return {parseInteger(stored["seed"]).value_or(fallback.seed),
            std::max(1, parseInteger(stored["size"]).value_or(fallback.size))};
}

void storeAuditPlan(const Project& project, AuditPlan plan)
{
    project.store("audit.", {{"seed", std::to_string(plan.seed)}, {"size", std::to_string(plan.size)}});
}

} // namespace rfs
