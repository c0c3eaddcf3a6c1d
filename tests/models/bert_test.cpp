#include "core/analysis/explanation.h"
#include "core/base/random.h"
#include "models/bert/retraining.h"
#include "models/bert/text_encoder.h"
#include "tests/support/small_models.h"

#include <numeric>

using namespace rfs;
using namespace rfs::bert;

namespace {

Json fromTransformers()
{
    return parseJson(readFile(test::tinyBert() / "expected.json"));
}

Tokens tokensOf(std::string_view text)
{
    Tokens tokens;
    for (const std::string_view word : split(text, ' ')) {
        tokens.push_back({std::string(word)});
    }
    return tokens;
}

float gapTo(const Json& expected, const Matrix& actual)
{
    Matrix wanted(sizeOf(expected) / actual.columns(), actual.columns());
    std::ranges::copy(expected.get<std::vector<float>>(), wanted[0]);
    return test::largestDifference(wanted, actual);
}

Training retrainingFor(int epochs)
{
    return {.train = {gather(test::demo().dataset(Selection::Paper).inputs(),
                             test::demo().labelled(Selection::Paper, kTrain))},
            .settings = Settings({{"retrain_epochs", "", epochs}, {"masking", "", 0.15}}),
            .storage = {test::scratch("shared"), test::scratch("cache")}};
}

} // namespace

class BertTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void splitsAsTransformersDoes()
    {
        const Json expected = fromTransformers();
        BertConfig config(test::tinyBert());
        config.addEntities(expected["entities"]);
        for (int i = 0; i < sizeOf(expected["texts"]); ++i) {
            QCOMPARE(Json(config.tokeniser.split(tokensOf(expected["texts"][i].get<std::string>())).pieces),
                     expected["ids"][i]);
        }
    }

    void computesAsTransformersDoes()
    {
        const Json expected = fromTransformers();
        const BertConfig config(test::tinyBert());
        const auto transformer =
            neural::makeTransformer(config.shape, config.readWeights(test::tinyBert() / kBertWeightsFile));
        const std::vector<Pieces> sequences = expected["sequences"];
        QCOMPARE_LT(gapTo(expected["states"], transformer->encode(sequences)), 1e-5F);
        QCOMPARE_LT(gapTo(expected["attention"], transformer->attention(sequences[0], 1, 2)), 1e-5F);
    }

    void readsATextLongerThanItsPositions()
    {
        const TextEncoder encoder(test::tinyBert(), {});
        const Tokens one(62, {"the"});
        const Tokens three(130, {"the"});
        const Encodings encodings = encoder.encode({&one, &three}, test::work());
        QCOMPARE(encodings.texts[1].rows, 130);
        COMPARE_NEAR(encodings.texts[1][62 + 5][3], encodings.texts[0][5][3], 1e-5);
    }

    /// <pool(x), y> = <x, spread(y)>, so the gradient that reaches BERT is the true one.
    void spreadingIsThePoolingsAdjoint()
    {
        const Tokens tokens = tokensOf("The rivers flowed");
        const PackedTexts packed(BertConfig(test::tinyBert()), std::array{&tokens, &tokens});
        Matrix x(sizeOf(packed.rowOfPiece()), kLanes);
        Matrix y(6, kLanes);
        Random random(1);
        for (Matrix* matrix : {&x, &y}) {
            std::ranges::generate(matrix->values(), [&] { return random.normal(); });
        }
        COMPARE_NEAR(dot(packed.pool(x)[0], y[0], sizeOf(y)), dot(x[0], packed.spread(y)[0], sizeOf(x)), 1e-4);
    }

    void retrainingLearnsAndResumesExactly()
    {
        const Path straight = Retraining(test::tinyBert(), retrainingFor(12)).run(test::work());
        const std::vector<double> losses = parseJson(readFile(straight / "retraining.json"))["losses"];
        QCOMPARE_LT(losses.back(), losses.front());

        const Retraining interrupted(test::tinyBert(), retrainingFor(12));
        const double whole = interrupted.piecesLeft();
        Progress progress([&](const ProgressState& state) {
            if (state.stage == "Retraining BERT") {
                progress.cancel();
            }
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = interrupted.run({progress, 2}));
        QVERIFY(!interrupted.finished());
        QCOMPARE_LT(interrupted.piecesLeft(), whole);
        QCOMPARE(interrupted.run(test::work()).filename(), straight.filename()); // The name holds the weights' hash.
        QCOMPARE(interrupted.piecesLeft(), 0.0);
    }

    void seedsAndTasksShareTheRetrainingAndTheEncodings()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        std::vector<std::string> stages;
        Progress progress([&](const ProgressState& state) { stages.push_back(state.stage); });
        RunRequest request = test::smallRequest("c-rnn-bert");
        const TrainedRun first = workspace.train(request, {progress, 2});
        QVERIFY(contains(stages, "Retraining BERT") && contains(stages, "Encoding the texts with BERT"));
        QVERIFY(first.run.info.notices.front().starts_with("BERT was retrained for 1 epoch;"));
        stages.clear();
        request.seed = 2;
        request.ways = 2;
        std::ignore = workspace.train(request, {progress, 2});
        QVERIFY(!contains(stages, "Retraining BERT") && !contains(stages, "Encoding the texts with BERT"));

        // A copy has no cache, and needs none.
        const Workspace copy(workspace.catalog(), workspace.project().copyTo(test::scratch("copy")), test::work());
        const std::vector<ModelInput>& inputs = copy.data().dataset(Selection::Paper).inputs();
        const auto model = copy.loadModel(first.run.info);
        QCOMPARE_LT(test::largestDifference(model->predict(inputs, test::work()), first.run.probabilities), 1e-5F);

        std::vector<float> mean(inputs[5].tokens().size());
        for (const int head : {1, 2, 3}) {
            std::ranges::transform(mean, explainByHead(*model, inputs[5], {2, head}).weights, mean.begin(),
                                   [](float sum, float weight) { return sum + weight / 3; });
        }
        COMPARE_NEAR(explainByHead(*model, inputs[5], {2, 0}).weights[1], mean[1], 1e-6);
        QCOMPARE_LT(std::accumulate(mean.begin(), mean.end(), 0.0), 1.0);
        QVERIFY_THROWS_EXCEPTION(UsageError, std::ignore = explainByHead(*model, inputs[5], {3, 0}));

        std::filesystem::remove_all(copy.project().storage().shared);
        QCOMPARE(test::problemOf([&] { std::ignore = copy.loadModel(first.run.info); }).kind, "no-bert");
    }

    void unfrozenWeightsMove()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        RunRequest request = test::smallRequest("c-rnn-bert");
        request.settings["weights"] = "unfrozen";
        request.settings["retrain_epochs"] = "0";
        const Path own =
            workspace.project().folder() / "runs" / workspace.train(request, test::work()).run.info.id / "encoder";
        const std::string name = "bert.encoder.layer.0.attention.self.query.weight";
        QCOMPARE_GT(test::largestDifference(
                        BertConfig(own).readWeights(own / kBertWeightsFile).at(name),
                        BertConfig(test::tinyBert()).readWeights(test::tinyBert() / kBertWeightsFile).at(name)),
                    1e-5F);
    }

    void saysWhatItWillCostOrWhatIsMissing()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        QVERIFY(
            workspace.estimate({.model = "c-rnn-bert"}, test::work()).starts_with("BERT is downloaded first (435 MB)"));
        QCOMPARE(workspace.estimate(test::smallRequest("c-rnn-bert"), test::work()), "");
        const RunRequest request{.model = "c-rnn-bert", .settings = {{"bert", test::scratch("none").string()}}};
        QCOMPARE(test::problemOf([&] { std::ignore = workspace.estimate(request, test::work()); }).kind, "no-bert");
    }
};

REFSCOPE_TEST(BertTest)
#include "bert_test.moc"
