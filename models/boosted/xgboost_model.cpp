#include "models/boosted/xgboost_model.h"

#include "core/base/containers.h"
#include "models/boosted/booster.h"
#include "models/boosted/chen_features.h"

#include <fmt/format.h>
#include <xgboost/c_api.h>

namespace rfs::boosted {
namespace {

constexpr const char* kTreesFile = "trees.json";

class BoostedModel final : public Model {
public:
    BoostedModel(ChenFeatures features, Booster booster)
        : m_features(std::move(features)), m_booster(std::move(booster))
    {
    }

    [[nodiscard]] Matrix predict(std::span<const ModelInput> inputs, const Work& /*work*/) const override
    {
        return m_booster.predict(m_features.rowsFor(inputs));
    }

    void save(const Path& folder) const override
    {
        m_features.save(folder);
        m_booster.save(folder / kTreesFile);
    }

private:
    ChenFeatures m_features;
    Booster m_booster;
};

TrainedModel trainBoosted(const Training& training, const Work& work)
{
    ChenFeatures features(training.entities, training.train.inputs, training.classes);
    const FeatureTable table{features.rowsFor(training.train.inputs), training.train.labels, training.train.entries,
                             training.classes};
    work.progress.begin("Cross-validating xgboost");
    const CrossValidation chosen = crossValidate(table, training.settings, training.seed, work);
    work.progress.begin("Training xgboost on all folds");
    Booster booster = growBooster(table, training.settings, chosen.rounds, training.seed,
                                  [&](double share) { work.progress.advance(share); });
    TrainedModel trained{.model = std::make_shared<BoostedModel>(std::move(features), std::move(booster)),
                         .notices = {training.entities.origin()}};
    if (chosen.folds > 0) {
        trained.notices.push_back(
            fmt::format("{}-fold cross-validation chose {} rounds, with a held-out macro-F1 of {:.2f}.", chosen.folds,
                        chosen.rounds, chosen.macroF1));
    }
    return trained;
}

std::shared_ptr<const Model> loadBoosted(const Path& folder, const Settings& /*settings*/, int classes,
                                         const Storage& /*storage*/)
{
    ChenFeatures features(folder, classes);
    Booster booster(folder / kTreesFile, sizeOf(features.names()), classes);
    return std::make_shared<BoostedModel>(std::move(features), std::move(booster));
}

} // namespace
} // namespace rfs::boosted

namespace rfs {

ModelType xgboostType()
{
    return {
        .name = "xgboost",
        .description = "The paper's baseline: boosted trees on ten features of the entity and the discourse.",
        .options =
            {
                {"rounds", "The most rounds of boosting; cross-validation chooses how many are grown.", 300, 1, 10000},
                {"folds", "Folds of the cross-validation, each with whole entries.", 5, 2, 20},
                {"learning_rate", "How much of each new tree is added.", 0.05, 0.001, 1},
                {"min_split_loss", "The least fall in the loss that is worth a split.", 0.01, 0, 1000},
                {"depth", "The most splits from a tree's root to a leaf.", 5, 1, 16},
                {"subsample", "Share of the training mentions that each tree sees.", 0.5, 0.01, 1},
                {.key = EntityTable::kOption,
                 .help = "A CSV file with the columns entity, type and gender; auto for the table that comes with "
                         "WebNLG; none to take types from the triples.",
                 .fallback = "auto",
                 .names = Option::Names::File},
            },
        .train = boosted::trainBoosted,
        .load = boosted::loadBoosted};
}

TableLearner xgboostLearner()
{
    return [](const FeatureTable& train, const Matrix& queries, int rounds, int seed, const Work& work) {
        const Settings settings(xgboostType().options);
        rounds = rounds > 0 ? rounds : boosted::crossValidate(train, settings, seed, work).rounds;
        return TableFit{boosted::growBooster(train, settings, rounds, seed, [&](double) { work.progress.check(); })
                            .predict(queries),
                        rounds};
    };
}

std::string xgboostVersion()
{
    int major = 0;
    int minor = 0;
    int patch = 0;
    XGBoostVersion(&major, &minor, &patch);
    return fmt::format("{}.{}.{}", major, minor, patch);
}

} // namespace rfs
