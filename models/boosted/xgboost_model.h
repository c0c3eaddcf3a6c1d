#pragma once

#include "core/learning/model.h"
#include "core/learning/table_learner.h"

namespace rfs {

[[nodiscard]] ModelType xgboostType();
/// XGBoost with the paper's settings, on any table.
[[nodiscard]] TableLearner xgboostLearner();
[[nodiscard]] std::string xgboostVersion();

} // namespace rfs
