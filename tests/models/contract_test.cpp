#include "app/catalog.h"
#include "core/base/random.h"
#include "core/learning/explanation.h"
#include "tests/support/small_models.h"

#include <numeric>

using namespace rfs;

namespace {

/// A copy of the demo corpus whose test files have other expressions, surface texts and labels.
Path scrambledDemo()
{
    Path folder = test::copyOf(test::demo().corpus().location);
    Random random(5);
    for (const auto& file : std::filesystem::directory_iterator(folder / "test")) {
        QString xml;
        for (QString line : QString::fromStdString(readFile(file.path())).split('\n')) {
            const QString form = QString::fromStdString(test::demo().corpus().scheme.forms[random.below(4)]);
            line.replace(QRegularExpression(R"(type="\w+">.*</reference>)"),
                         QString(R"(type="%1">w%2</reference>)").arg(form).arg(random.below(99)));
            xml += line.replace(QRegularExpression("<text>.*</text>"),
                                QString("<text>w%1 w7.</text>").arg(random.below(99))) +
                   '\n';
        }
        writeFile(file.path(), xml.toStdString());
    }
    return folder;
}

RunRequest currentRequest()
{
    QFETCH_GLOBAL(QString, model);
    QFETCH_GLOBAL(QString, setting);
    RunRequest request = test::smallRequest(model.toStdString());
    if (!setting.isEmpty()) {
        request.settings[setting.section('=', 0, 0).toStdString()] = setting.section('=', 1).toStdString();
    }
    return request;
}

TrainedRun trainOn(const LabelledCorpus& data, const RunRequest& request)
{
    return trainRun(data, standardCatalog().model(request.model), request, test::work(), {},
                    {test::scratch("shared"), test::scratch("cache")});
}

} // namespace

/// What every model in the catalog must do.
class ContractTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("setting");
        for (const ModelType& type : standardCatalog().models) {
            QTest::newRow(type.name.c_str()) << type.name.c_str() << "";
            for (const Option& option : type.options) {
                if (!option.choices.empty()) {
                    const std::string setting = option.key + "=" + option.choices.back();
                    QTest::addRow("%s %s", type.name.c_str(), setting.c_str()) << type.name.c_str() << setting.c_str();
                }
            }
        }
    }

    void predictsTheSameWhenLoadedAloneOrInABatch()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        const Run trained = workspace.train(currentRequest(), test::work()).run;
        const Workspace reopened = test::reopen(workspace);
        const RunInfo info = reopened.project().runs().find(trained.info.id);
        QVERIFY(reopened.project().runs().load(info, reopened.data()).probabilities == trained.probabilities);
        const auto model = reopened.loadModel(info);
        const std::vector<ModelInput>& inputs = reopened.data().dataset(Selection::Paper).inputs();
        QCOMPARE_LT(test::largestDifference(model->predict(inputs, test::work(1)), trained.probabilities), 1e-5F);
        for (int mention = 0; mention < sizeOf(inputs); mention += 53) {
            const Matrix alone = model->predict({&inputs[mention], 1}, test::work());
            QCOMPARE_LT(test::largestDifference(alone, gatherRows(trained.probabilities, {mention})), 1e-5F);
            COMPARE_NEAR(std::accumulate(alone[0], alone[0] + 4, 0.0), 1.0, 1e-5);
        }
        QCOMPARE(model->predict({}, test::work()).rows(), 0);
    }

    void neverSeesTheTestSplitsAnswers()
    {
        const LabelledCorpus scrambled = test::load(scrambledDemo());
        QCOMPARE(scrambled.size(), test::demo().size());
        QVERIFY(scrambled.forms() != test::demo().forms());
        QVERIFY(trainOn(scrambled, currentRequest()).run.probabilities ==
                trainOn(test::demo(), currentRequest()).run.probabilities);
    }

    void keepsTheEpochThatIsBestOnDev()
    {
        for (const int ways : {4, 3, 2}) {
            RunRequest request = currentRequest();
            request.ways = ways;
            const RunInfo run = trainOn(test::demo(), request).run.info;
            QCOMPARE(sizeOf(run.dev.labels), ways);
            QCOMPARE(run.test.value().total(), 240);
            for (const Epoch& epoch : run.curve) {
                QCOMPARE_LE(epoch.devMacroF1, run.dev.macro().f1);
                QVERIFY(epoch.number != run.bestEpoch || epoch.devMacroF1 == run.dev.macro().f1);
            }
        }
    }

    void offersWhatItDeclares()
    {
        const ModelType& type = standardCatalog().model(currentRequest().model);
        const auto model = trainOn(test::demo(), currentRequest()).model;
        const ModelInput& input = test::demo()
                                      .dataset(Selection::Paper)
                                      .inputs()[test::demo().corpus().requireMention("test/City.xml#Id1/Id1/3")];
        const Explanation explanation = explain(type, *model, input, test::work());
        QCOMPARE(explanation.weights.size(), input.tokens().size());
        if (type.offersAttention) {
            const auto target = explanation.weights.begin() + input.target().token;
            COMPARE_NEAR(std::accumulate(explanation.weights.begin(), target, 0.0), 1.0, 1e-5);
            COMPARE_NEAR(std::accumulate(target + 1, explanation.weights.end(), 0.0), 1.0, 1e-5);
        }
        if (type.offersRepresentation) {
            const Matrix vectors = model->represent({&input, 1}, test::work());
            QCOMPARE(vectors.columns(), 20);
            QCOMPARE_LT(test::largestDifference(model->readout({&input, 1}, test::work())(vectors),
                                                model->predict({&input, 1}, test::work())),
                        1e-5F);
            QCOMPARE_GT(test::largestDifference(model->untrained(1)->represent({&input, 1}, test::work()), vectors),
                        1e-3F);

            // Every layer gives a mention the same vector, alone or among others.
            std::vector<int> layers(model->layers().size());
            std::iota(layers.begin(), layers.end(), 0);
            const auto together = model->representAt(layers, std::span(&input - 9, 12), test::work());
            for (const int layer : layers) {
                QCOMPARE_LT(test::largestDifference(model->representAt({layer}, {&input, 1}, test::work())[0],
                                                    gatherRows(together[layer], {9})),
                            1e-5F);
            }
        }
    }

    void trainsOnASingleEntry()
    {
        const Path file = test::scratch("one.xml");
        const std::string xml = readFile(test::demo().corpus().folder / "test/City.xml");
        writeFile(file, xml.substr(0, xml.find("</entry>")) + "</entry></entries></benchmark>");
        const RunInfo run = trainOn(test::load(file), currentRequest()).run.info;
        QVERIFY(!run.test);
        QVERIFY(run.notices.back().find("no dev mentions") != std::string::npos);
    }

    void refusesDamagedFiles()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        const RunInfo run = workspace.train(currentRequest(), test::work()).run.info;
        const Path folder = workspace.project().folder() / "runs" / run.id;
        const Path file = folder / (isVacant(folder / kWeightsFile) ? "trees.json" : kWeightsFile);
        writeFile(file, readFile(file).substr(0, std::filesystem::file_size(file) - 3));
        QCOMPARE(test::problemOf([&] { std::ignore = workspace.loadModel(run); }).kind, "damaged-file");
    }
};

REFSCOPE_TEST(ContractTest)
#include "contract_test.moc"
