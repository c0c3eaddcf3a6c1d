#include "core/base/containers.h"
#include "core/features/scenario.h"
#include "tests/support/clipping.h"
#include "tests/support/window_driver.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/icons.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"
#include "ui/window/project_title.h"

#include <QtWidgets>

using namespace rfs;
using test::WindowDriver;

namespace {

/// Shows each view, and each page of those that have several, and calls `look` with its name.
void tourViews(WindowDriver& driver, const std::function<void(const QString&)>& look)
{
    for (const QString& view : ui::MainWindow::viewNames()) {
        driver.choose("runChoice", view == "tree" ? "tree" : "c-RNN");
        driver.window.showView(view);
        driver.settle();
        look(view);
        const char* pages = view == "probes" ? "probePage" : view == "statistics" ? "statisticsPage" : nullptr;
        for (int page = 1; pages != nullptr && page < 3; ++page) {
            driver.choose(pages, driver.find<QComboBox>(pages).itemText(page));
            look(view + ", " + driver.find<QComboBox>(pages).currentText());
        }
        if (pages != nullptr) {
            driver.choose(pages, driver.find<QComboBox>(pages).itemText(0));
        }
    }
}

/// Returns the texts that the widgets show, without the mentions' own words in the running text.
QString textOnScreen(const QWidget& window)
{
    QStringList texts{window.windowTitle()};
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* items = qobject_cast<const QAbstractItemView*>(widget);
        if (!widget->isVisible()) {
            continue;
        }
        texts << widget->property("text").toString() << widget->property("currentText").toString();
        if (const auto* page = qobject_cast<const QTextBrowser*>(widget)) {
            texts << page->toPlainText();
        }
        for (int column = 0; items != nullptr && column < items->model()->columnCount(); ++column) {
            texts << items->model()->headerData(column, Qt::Horizontal).toString()
                  << items->model()->index(0, column).data().toString();
        }
    }
    return texts.join('\n');
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { ui::applyTheme(ui::Theme::Light); }

    void findsWhatIsClipped()
    {
        QWidget sheet;
        sheet.resize(300, 200);
        (new QLabel("demonstrative", &sheet))->setGeometry(0, 0, 40, 20);
        (new QPushButton("It fits", &sheet))->setGeometry(0, 20, 200, 30);
        (new QPushButton("Off the edge", &sheet))->setGeometry(200, 20, 200, 30);
        auto* table = new QTableWidget(1, 2, &sheet);
        table->setGeometry(0, 50, 130, 100);
        table->setHorizontalHeaderLabels({"Label", "Entity"});
        sheet.show();
        const QStringList faults = test::clippedIn(sheet, {});
        QCOMPARE(faults.size(), 3);
        QVERIFY(faults[0].endsWith("demonstrative") && faults[2].endsWith("the title Entity"));
    }

    void nothingIsClipped()
    {
        WindowDriver driver;
        const QStringList forms{"name", "description", "pronoun", "demonstrative"};
        QStringList faults;
        driver.session.project().openDemo();
        driver.settle();
        for (const QSize size : {QSize(1024, 768), QSize(1366, 768), QSize(1920, 1080)}) {
            for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
                ui::applyTheme(theme);
                const QSize inside = size - QSize(0, 30); // The title bar takes the rest.
                driver.window.resizeTo(inside);
                const auto look = [&](const QString& place) {
                    QTest::qWait(5);
                    for (const QString& fault : test::clippedIn(*(QApplication::activeModalWidget() != nullptr
                                                                      ? QApplication::activeModalWidget()
                                                                      : &driver.window),
                                                                forms)) {
                        faults << QString("%1, %2: %3").arg(size.width()).arg(place, fault);
                    }
                    if (driver.window.size() != inside) {
                        faults << place + ": the window has grown";
                    }
                };
                driver.press("F6");
                look("start");
                tourViews(driver, look);
                for (const char* keys :
                     {"Ctrl+T", "Ctrl+D", "Ctrl+G", "Ctrl+B", "Ctrl+H", "Ctrl+P", "Alt+4 Ctrl+Shift+E"}) {
                    driver.press(keys);
                    look(keys);
                    QVERIFY2(QRect({}, inside).contains(QApplication::activeModalWidget()->rect()), keys);
                    driver.press("Esc");
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), (qInfo("%s", qPrintable(faults.join('\n'))), "See above."));
    }

    void speaksPeoplesWords()
    {
        WindowDriver driver;
        driver.session.project().openDemo();
        driver.settle();
        const QRegularExpression jargon(R"(-[0-9a-f]{12}\b|\b[Gg]old\b| 's\b|\[150,290\)|model-\w+-for-)");
        QStringList found;
        tourViews(driver, [&](const QString& view) {
            if (const QRegularExpressionMatch match = jargon.match(textOnScreen(driver.window)); match.hasMatch()) {
                found << view + ": " + match.captured();
            }
        });
        QCOMPARE(found.join('\n'), "");
        for (const Feature& feature : driver.session.project().data().features()) {
            QVERIFY2(ui::plainName(feature.name) != ui::qs(feature.name), feature.name.c_str());
        }
        QCOMPARE(ui::inPlainWords("DistAnt is one away or “more”"), "Last mentioned: a sentence ago or further back");
        QCOMPARE(ui::inPlainWords("Because DisStat is old, and Mine is a, the tree answers name. That is right."),
                 "Because “Mentioned before: yes”, and Mine is a, the tree answers name. That is right.");
        QCOMPARE(ui::plainValue("DisStat", "old"), "yes");
        QCOMPARE(ui::closedUp("“it 's” in Akron , Ohio ( US ) isn't 'said' at .5"),
                 "“it's” in Akron, Ohio (US) isn't 'said' at .5");
        QCOMPARE(ui::corpusTitle("/home/a/webnlg/data/v1.5/en"), "WebNLG 1.5, English");
        QCOMPARE(ui::corpusTitle("/home/a/argument.txt"), "argument.txt");
    }

    void anEntityHasOneNumber()
    {
        REQUIRE_TEST_DATA();
        WindowDriver driver;
        driver.drop(test::dataFolder() / "gum");
        const Corpus& corpus = driver.session.project().corpus();
        const Mention& mention = corpus.mentions[driver.session.selection().mention()];
        driver.window.showView("chains");
        driver.find<QToolButton>("showDetails").click();
        driver.settle();
        const QString number = driver.find<QTableView>("chains").currentIndex().siblingAtColumn(0).data().toString();
        QVERIFY(!number.isEmpty());
        QVERIFY(driver.textOf("documentText").contains("[" + ui::qs(mention.type) + "#" + number + "]"));
        QVERIFY(!driver.textOf("documentText").contains(ui::qs(mention.type) + "-0"));
        driver.session.training().train({.model = "majority"});
        driver.settle();
        driver.press("Alt+W");
        for (const QString& shown :
             {driver.find<QPlainTextEdit>("whatIfText").toPlainText(), driver.textOf("whatIfEdited")}) {
            QVERIFY(shown.contains(ui::qs(mention.type) + "#" + number));
            QVERIFY(!shown.contains(ui::qs(mention.type) + "-"));
        }
        const Scenario plain(driver.session.project().data(), Selection::Paper, driver.session.selection().mention());
        const QString answer = driver.textOf("whatIfEdited");
        Q_EMIT driver.session.messages().editWanted(ui::qs(plain.original().source),
                                                    plain.target()); // As a lesson has it.
        driver.settle();
        QCOMPARE(driver.textOf("whatIfEdited"), answer);
        for (const Feature& feature : driver.session.project().data().features()) {
            QVERIFY2(ui::plainName(feature.name) != ui::qs(feature.name), feature.name.c_str());
        }
    }

    void aColourMeansOneThing()
    {
        for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
            ui::applyTheme(theme);
            QList<QColor> colours{ui::measureColour(), ui::selectionColour(), ui::warningColour(), ui::kChangeColour};
            for (int form = 0; form < 4; ++form) {
                colours << ui::formColour(form);
            }
            for (int one = 0; one < colours.size(); ++one) {
                for (int other = 0; other < one; ++other) {
                    const QColor a = colours[one];
                    const QColor b = colours[other];
                    QVERIFY2(std::hypot(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue()) > 55,
                             qPrintable(a.name() + b.name()));
                }
            }
        }
    }

    void aPressedButtonLooksPressed()
    {
        for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
            ui::applyTheme(theme);
            QToolButton button;
            button.setCheckable(true);
            button.resize(40, 30);
            const auto shade = [&] { return qGray(button.grab().toImage().pixel(20, 15)); };
            const int up = shade();
            button.setChecked(true);
            QCOMPARE_GT(std::abs(shade() - up), 30);
        }
    }

    void iconsFollowTheTheme()
    {
        const QIcon icon = ui::iconNamed("cpu");
        for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
            ui::applyTheme(theme);
            QCOMPARE(icon.pixmap(64).toImage().pixelColor(32, 10), ui::textColour());
        }
    }
};

REFSCOPE_TEST(LooksTest)
#include "looks_test.moc"
