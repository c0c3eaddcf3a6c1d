#pragma once

#include "core/learning/settings.h"
#include "core/learning/table_learner.h"
#include "core/storage/files.h"

#include <memory>

namespace rfs::boosted {

/// A Booster holds trees of the XGBoost library. Each booster uses one thread, so its result depends on the seed alone.
class Booster {
public:
    /// Without trees yet. `settings` are those of the model xgboost.
    Booster(const FeatureTable& table, const Settings& settings, int seed);
    /// Reads what save() wrote. Throws an InputError if it is damaged.
    Booster(const Path& file, int columns, int classes);
    void save(const Path& file) const;

    /// Adds a tree for each class.
    void grow();
    [[nodiscard]] Matrix predict(const Matrix& rows) const;
    /// For rows that are mostly distinct, and may hold NaN for a missing value.
    [[nodiscard]] Matrix predictEach(const Matrix& rows) const;
    /// Makes predictWatched() cheap: it then reads only the trees that are new since the last call.
    void watch(const Matrix& rows);
    [[nodiscard]] Matrix predictWatched() const { return predictOn(m_watched); }

private:
    using Handle = std::shared_ptr<void>;
    [[nodiscard]] Matrix predictOn(const Handle& rows) const;

    Handle m_train;
    Handle m_watched;
    Handle m_booster;
    int m_classes;
    int m_rounds = 0;
};

/// This tells how many rounds of boosting did best in a cross-validation.
struct CrossValidation {
    int folds = 0; ///< 0 if the table has one entry only.
    int rounds = 0;
    double loss = 0;
    double macroF1 = 0;
};

/// Grows a booster for each fold, in step, until their held-out loss has stopped falling.
[[nodiscard]] CrossValidation crossValidate(const FeatureTable& table, const Settings& settings, int seed,
                                            const Work& work);

[[nodiscard]] Booster growBooster(const FeatureTable& table, const Settings& settings, int rounds, int seed,
                                  const std::function<void(double)>& onProgress);

} // namespace rfs::boosted
