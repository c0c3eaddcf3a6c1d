#include "core/base/containers.h"
#include "core/report/figure.h"
#include "core/report/figure_exhibits.h"
#include "core/report/report.h"
#include "tests/support/harness.h"
#include "tests/support/programs.h"
#include "tests/support/window_driver.h"
#include "ui/figures/figure_painter.h"
#include "ui/figures/figure_source.h"
#include "ui/shared/strings.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QImage>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace rfs;

using test::WindowDriver;

namespace {

/// Empty if it is not well-formed.
QStringList textsOfSvg(const std::string& svg)
{
    QXmlStreamReader reader(QByteArray::fromStdString(svg));
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

/// The first label that the page would cut off, in the font that PDF and PNG get.
std::string clippedLabel(const Figure& figure)
{
    QFont font("sans-serif");
    font.setPixelSize(10 * Figure::kFontSize);
    for (const Figure::Label& label : figure.labels) {
        const double length = QFontMetricsF(font).horizontalAdvance(ui::qs(label.text)) / 10;
        const double before = length * static_cast<int>(label.anchor) / 2;
        const QRectF box = label.isVertical ? QRectF(label.x - 4, label.y + before - length, 8, length)
                                            : QRectF(label.x - before, label.y - 4, length, 8);
        if (length > 0 && !QRectF(0, 0, figure.width, figure.height).contains(box)) {
            return label.text;
        }
    }
    return {};
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyChartExports()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        std::map<std::string, Exhibit> exhibits;
        const auto collect = [&](const char* view) {
            driver.window.showView(view);
            driver.settle();
            for (const ui::FigureSource* source : driver.window.figures()) {
                exhibits.try_emplace(source->exhibit().name, source->exhibit());
            }
        };
        for (const char* view : {"confusion", "runs", "importance", "representation", "statistics"}) {
            collect(view);
        }
        for (const char* page : {"Scores by group", "Reliability"}) {
            driver.choose("statisticsPage", page);
            collect("statistics");
        }
        collect("interventions");
        collect("prediction");
        collect("probes");
        driver.choose("probePage", "By layer");
        collect("probes");
        for (const auto& [model, view] : {std::pair("c-rnn", "what-if"), std::pair("tree", "tree")}) {
            driver.choose("runChoice", model);
            collect(view);
        }
        // For each, a label of its axis or its legend.
        const std::map<std::string, QString> labels{
            {"attention", "Attention (%)"},    {"confusion", "Predicted"},
            {"curves", "Cross-entropy"},       {"importance", "Rise in"},
            {"occlusion", "Fall in"},          {"probe-chart", "Macro-F1 (%)"},
            {"forest", "Odds ratio"},          {"group-chart", "Accuracy (%)"},
            {"reliability", "Confidence (%)"}, {"intervention-chart", "Its control"},
            {"probe-heat-map", "Layer"},       {"representation", "Principal component 2"},
            {"shapley", "Change in"},          {"tree", "wrong"}};
        for (const auto& [name, label] : labels) {
            QVERIFY2(exhibits.contains(name), name.c_str());
        }
        QCOMPARE(exhibits.size(), labels.size());
        for (const auto& [name, exhibit] : exhibits) {
            const auto written = [&exhibit = exhibit](const char* file) {
                const Path path = test::scratch(file);
                ui::writeFigure(exhibit, path);
                return readFile(path);
            };
            QVERIFY2(textsOfSvg(written("a.svg")).join('\n').contains(labels.at(name)), name.c_str());
            QCOMPARE(clippedLabel(*exhibit.figure), "");
            const std::string pdf = written("a.PDF");
            QVERIFY(pdf.starts_with("%PDF") && pdf.find("/FontFile") != std::string::npos &&
                    pdf.find("/Subtype /Image") == std::string::npos);
            QCOMPARE(std::ranges::count(written("a.csv"), '\n'), sizeOf(exhibit.rows) + 1);
        }
        const Path picture = test::scratch("a.png");
        ui::writeFigure(exhibits["confusion"], picture);
        const QImage image(picture.c_str());
        QVERIFY(image.allGray());
        COMPARE_NEAR(image.width(), exhibits["confusion"].figure->width * 300 / 72, 1);
        QCOMPARE(exhibits["representation"].rows.size(), test::demo().corpus().mentions.size());
        QCOMPARE(test::problemOf([&] { ui::writeFigure(exhibits["tree"], test::scratch("a.gif")); }).kind,
                 "unknown-format");
    }

    void copiesFromTheDialog()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        driver.press("Alt+4 Ctrl+Shift+E");
        QCOMPARE(driver.find<QComboBox>("figureChoice").currentText(), "ConATT on test");
        driver.press("Ctrl+C Esc");
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
        QVERIFY(textsOfSvg(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml").toStdString())
                    .contains("demonstrative"));
    }

    void longAndOddLabelsStayWhole()
    {
        Scores scores{{"<b>&\x01", "Wörtliche Wiederholung des Namens", "零形回指"},
                      {{1, 0, 0}, {20'000, 3, 0}, {0, 0, 0}}};
        const Exhibit exhibit =
            matrixExhibit("A title that is much wider than the three columns of the matrix below it", scores);
        QVERIFY(textsOfSvg(toSvg(*exhibit.figure)).contains("<b>&"));
        QCOMPARE(clippedLabel(*exhibit.figure), "");
        QCOMPARE(clippedLabel(*lossExhibit({{scores.labels[1], {}, 0.2, 0.01}}).figure), "");
        QCOMPARE(clippedLabel(*curveExhibit({{1, 0.5, 0.5, 80, 80}}, 1).figure), "");
    }

    void reportsOnARunInOneFile()
    {
        const Path corpus = test::scratch("<i>.xml");
        writeFile(corpus,
                  replaced(readFile(test::demo().corpus().folder / "train/City.xml"), "The city", "&lt;script&gt;"));
        const Workspace workspace = test::newProject(corpus);
        const RunInfo run =
            workspace.train({.model = "conatt", .settings = {{"epochs", "2"}, {"size", "16"}}}, test::work()).run.info;
        const Path page = test::scratch("run.html");
        test::jsonOf({"report", workspace.project().folder(), page, "--run", "latest"});
        const QString html = ui::qs(readFile(page));
        QCOMPARE(html.count("<svg"), 5);
        QVERIFY(html.contains("<td>" + ui::scoreText(run.test->macro().f1) + "</td>"));
        QVERIFY(html.contains("&#60;i&#62;.xml"));
        QVERIFY(!html.contains(QRegularExpression("<script|<i>|src=|href=")));
        QVERIFY(!html.contains(corpus.parent_path().c_str()));
    }
};

REFSCOPE_TEST(FiguresTest)
#include "figures_test.moc"
