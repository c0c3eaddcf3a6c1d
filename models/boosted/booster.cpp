#include "models/boosted/booster.h"

#include "core/base/random.h"
#include "core/base/thread_team.h"
#include "core/learning/scores.h"
#include "core/storage/json.h"

#include <fmt/format.h>
#include <xgboost/c_api.h>

#include <set>
#include <tuple>

namespace rfs::boosted {
namespace {

constexpr int kRoundsPerCheck = 10;
constexpr double kLeastGain = 0.001; ///< Of the loss, from one check to the next.

void check(int status)
{
    if (status != 0) {
        const std::string message = XGBGetLastError();
        throw std::runtime_error("XGBoost: " + message.substr(0, message.find('\n')));
    }
}

std::shared_ptr<void> toDMatrix(const Matrix& rows)
{
    DMatrixHandle handle = nullptr;
    check(XGDMatrixCreateFromMat_omp(rows[0], rows.rows(), rows.columns(), NAN, &handle, 1));
    return {handle, XGDMatrixFree};
}

std::shared_ptr<void> createBooster(void* train)
{
    BoosterHandle handle = nullptr;
    check(XGBoosterCreate(&train, train != nullptr ? 1 : 0, &handle));
    std::shared_ptr<void> booster(handle, XGBoosterFree);
    check(XGBoosterSetParam(handle, "nthread", "1"));
    return booster;
}

FeatureTable rowsOf(const FeatureTable& table, const std::vector<int>& rows)
{
    return {gatherRows(table.rows, rows), gather(table.labels, rows), gather(table.entries, rows), table.classes};
}

} // namespace

Booster::Booster(const FeatureTable& table, const Settings& settings, int seed)
    : m_train(toDMatrix(table.rows)), m_classes(table.classes)
{
    const std::vector<float> labels(table.labels.begin(), table.labels.end());
    check(XGDMatrixSetFloatInfo(m_train.get(), "label", labels.data(), labels.size()));
    m_booster = createBooster(m_train.get());
    const auto setting = [&](const char* key) { return toString(settings.values().at(key)); };
    const std::map<std::string, std::string> parameters{
        {"objective", "multi:softprob"},
        {"num_class", std::to_string(table.classes)},
        {"tree_method", "hist"},
        {"eta", setting("learning_rate")},
        {"gamma", setting("min_split_loss")},
        {"max_depth", setting("depth")},
        {"subsample", setting("subsample")},
        {"colsample_bytree", settings.values().contains("columns") ? setting("columns") : "1"},
        {"seed", std::to_string(seed)},
        // The library keeps its generator and what it knows of the table for each thread, and a booster may change
        // threads.
        {"seed_per_iteration", "1"},
        {"num_feature", std::to_string(table.rows.columns())},
    };
    for (const auto& [key, value] : parameters) {
        check(XGBoosterSetParam(m_booster.get(), key.c_str(), value.c_str()));
    }
}

Booster::Booster(const Path& file, int columns, int classes) : m_booster(createBooster(nullptr)), m_classes(classes)
{
    const std::string text = readFile(file);
    // The library takes what does not begin like JSON for its old binary format, and trusts that blindly.
    if (!text.starts_with("{\"") || XGBoosterLoadModelFromBuffer(m_booster.get(), text.data(), text.size()) != 0) {
        throw damagedFile(file, "XGBoost cannot read it");
    }
    check(XGBoosterSetParam(m_booster.get(), "nthread", "1"));
    try {
        std::ignore = predict(Matrix(1, columns));
    } catch (const std::runtime_error&) {
        throw damagedFile(file, "its trees do not fit the task");
    }
}

void Booster::save(const Path& file) const
{
    bst_ulong length = 0;
    const char* text = nullptr;
    check(XGBoosterSaveModelToBuffer(m_booster.get(), R"({"format": "json"})", &length, &text));
    writeFile(file, {text, length});
}

void Booster::grow()
{
    check(XGBoosterUpdateOneIter(m_booster.get(), m_rounds++, m_train.get()));
}

void Booster::watch(const Matrix& rows)
{
    m_watched = toDMatrix(rows);
}

Matrix Booster::predictOn(const Handle& rows) const
{
    const bst_ulong* shape = nullptr;
    bst_ulong dimensions = 0;
    const float* values = nullptr;
    check(XGBoosterPredictFromDMatrix(
        m_booster.get(), rows.get(),
        R"({"type": 0, "training": false, "iteration_begin": 0, "iteration_end": 0, "strict_shape": true})", &shape,
        &dimensions, &values));
    if (dimensions != 2 || static_cast<int>(shape[1]) != m_classes) {
        throw std::runtime_error("XGBoost predicts another number of classes");
    }
    Matrix result(static_cast<int>(shape[0]), m_classes);
    std::copy_n(values, result.size(), result[0]);
    return result;
}

Matrix Booster::predictEach(const Matrix& rows) const
{
    return predictOn(toDMatrix(rows));
}

/// Ordinal features leave few distinct rows, so each is predicted once.
Matrix Booster::predict(const Matrix& rows) const
{
    std::map<std::vector<float>, int> numbers;
    std::vector<int> firsts;
    std::vector<int> numberOfRow;
    for (int row = 0; row < rows.rows(); ++row) {
        const auto [found, isNew] = numbers.try_emplace({rows.row(row).begin(), rows.row(row).end()}, sizeOf(firsts));
        if (isNew) {
            firsts.push_back(row);
        }
        numberOfRow.push_back(found->second);
    }
    return firsts.empty() ? Matrix(0, m_classes)
                          : gatherRows(predictOn(toDMatrix(gatherRows(rows, firsts))), numberOfRow);
}

CrossValidation crossValidate(const FeatureTable& table, const Settings& settings, int seed, const Work& work)
{
    const std::set<int> distinct(table.entries.begin(), table.entries.end());
    std::vector<int> entries(distinct.begin(), distinct.end());
    const int folds = std::min(settings.integer("folds"), sizeOf(entries));
    const int limit = settings.integer("rounds");
    if (folds < 2) {
        return {.rounds = limit};
    }
    Random(seed).shuffle(entries);
    std::map<int, int> foldOfEntry;
    for (int i = 0; i < sizeOf(entries); ++i) {
        foldOfEntry[entries[i]] = i % folds;
    }
    std::vector<Booster> boosters;
    std::vector<std::vector<int>> held(folds);
    for (int fold = 0; fold < folds; ++fold) {
        std::vector<int> kept;
        for (int row = 0; row < sizeOf(table.labels); ++row) {
            (foldOfEntry[table.entries[row]] == fold ? held[fold] : kept).push_back(row);
        }
        boosters.emplace_back(rowsOf(table, kept), settings, seed).watch(gatherRows(table.rows, held[fold]));
    }

    ThreadTeam team(std::min(work.threads, folds));
    CrossValidation best{.folds = folds, .loss = HUGE_VAL};
    Matrix probabilities(sizeOf(table.labels), table.classes);
    for (int grown = 0; grown < limit;) {
        work.progress.advance(static_cast<double>(grown) / limit, fmt::format("round {} of at most {}", grown, limit));
        const int more = std::min(kRoundsPerCheck, limit - grown);
        team.run(folds, [&](int fold) {
            for (int round = 0; round < more; ++round) {
                boosters[fold].grow();
            }
            const Matrix answers = boosters[fold].predictWatched();
            for (int i = 0; i < answers.rows(); ++i) {
                std::copy_n(answers[i], table.classes, probabilities[held[fold][i]]);
            }
        });
        grown += more;
        const double loss = crossEntropy(probabilities, table.labels);
        const bool goesOn = loss < best.loss * (1 - kLeastGain);
        if (loss < best.loss) {
            const Scores scores =
                Scores::of(std::vector<std::string>(table.classes), table.labels, argMaxOfRows(probabilities));
            best = {folds, grown, loss, scores.macro().f1};
        }
        if (!goesOn) {
            break;
        }
    }
    return best;
}

Booster growBooster(const FeatureTable& table, const Settings& settings, int rounds, int seed,
                    const std::function<void(double)>& onProgress)
{
    Booster booster(table, settings, seed);
    for (int round = 0; round < rounds; ++round) {
        onProgress(static_cast<double>(round) / rounds);
        booster.grow();
    }
    return booster;
}

} // namespace rfs::boosted
