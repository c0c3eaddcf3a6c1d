#include "ui/experiments/reproduce_dialog.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/workflows/papers/greenbacker2009.h"
#include "core/workflows/papers/reproduction.h"
#include "ui/experiments/cost_check.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/settings_form.h"
#include "ui/shared/strings.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QUrl>
#include <QVBoxLayout>
#include <QtWidgets>

namespace rfs::ui {
namespace {

/// The options that decide what a reproduction needs and how long it takes.
std::vector<Option> costlyOptions(const Catalog& catalog)
{
    std::vector<Option> options;
    for (const char* key : {"epochs", "entities", "vectors", "bert", "retrain_epochs"}) {
        for (const std::string& model : reproducedModels()) {
            const std::vector<Option>& own = catalog.model(model).options;
            if (const auto found = std::ranges::find(own, key, &Option::key); found != own.end()) {
                options.push_back(*found);
                break;
            }
        }
    }
    return options;
}

/// Writes the report, and returns what failed.
using Reproducer = std::function<std::vector<std::string>(const Work&, const TrainingJobs::StatusListener&)>;

void startReproduction(Session& session, QWidget* window, const Reproducer& reproduce, const Path& folder)
{
    session.training().addSeries(
        ReproduceDialog::tr("Reproduce the paper"),
        [=](const Work& work, const TrainingJobs::StatusListener& onStatus) {
            createFolder(folder);
            const std::vector<std::string> failures = reproduce(work, onStatus);
            return [=] {
                const QString page = qs((folder / kReportPage).string());
                const QString text =
                    ReproduceDialog::tr("The report is %1, with CSV, LaTeX and SVG files beside it.").arg(page);
                confirm(window, failures.empty() ? text : text + "\n\n" + qs(joined(failures, "\n")),
                        ReproduceDialog::tr("Open the report"),
                        [page] { QDesktopServices::openUrl(QUrl::fromLocalFile(page)); });
            };
        });
}

} // namespace

ReproduceDialog::ReproduceDialog(Session& session, Paper paper, QWidget* window) : QDialog(window)
{
    const bool isChen = paper == Paper::Chen;
    setWindowTitle(isChen ? tr("Reproduce Chen, Same and van Deemter (2021)")
                          : tr("Reproduce Greenbacker and McCoy (2009)"));
    auto* grid = new QGridLayout;
    std::vector<QCheckBox*> models;
    for (const std::string& name : isChen ? reproducedModels() : greenbackerModels()) {
        auto* box = new QCheckBox(qs(name));
        box->setObjectName(qs(name));
        box->setToolTip(plainTip(qs(session.catalog().model(name).description)));
        box->setChecked(true);
        grid->addWidget(box, sizeOf(models) / 4, sizeOf(models) % 4);
        models.push_back(box);
    }
    auto* seeds = new QSpinBox;
    seeds->setObjectName("seeds");
    seeds->setRange(1, 100);
    seeds->setValue(isChen ? ReproductionRequest().seeds : 1);
    auto* tunes = new QCheckBox(tr("&Tune on dev first, over a small grid"));
    tunes->setObjectName("tunes");
    tunes->setChecked(true);
    std::vector<Option> options = isChen ? costlyOptions(session.catalog()) : std::vector<Option>();
    options.push_back(
        {.key = "report_folder",
         .help = tr("Where the report is written.").toStdString(),
         .fallback = (session.project().folder() / "reports" / (isChen ? "chen2021" : "greenbacker2009")).string(),
         .names = Option::Names::Folder});
    auto* form =
        new SettingsForm(options, Settings(options, session.runs().lastPaths(options)), SettingsForm::Labels::Keys);
    auto* rows = static_cast<QFormLayout*>(form->layout());
    rows->insertRow(0, tr("Models"), grid);
    rows->insertRow(1, tr("&Seeds"), seeds);
    rows->insertRow(2, QString(), tunes);
    rows->setRowVisible(2, isChen);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Writes %1 beside the published figures, as HTML, CSV and LaTeX. It uses the corpus's original "
                      "labels, and reuses every run that the project has.")
                       .arg(isChen ? tr("Tables 3 and 4 and Figures 1 to 4") : tr("Tables 2 and 3 and Figure 3"))));
    const Traits& traits = session.project().corpus().traits;
    if (isChen ? !traits.hasTemplates : !traits.hasOneTopic) {
        layout->addWidget(
            plainLabel(tr("⚠ The paper uses %1, and another corpus is open.").arg(isChen ? "WebNLG" : "GREC-MSR")));
    }
    layout->addWidget(form);
    QPushButton* start = addButtons(this, tr("Continue"))->button(QDialogButtonBox::Ok);
    for (const QCheckBox* box : models) {
        connect(box, &QCheckBox::toggled, start,
                [=] { start->setEnabled(std::ranges::any_of(models, &QCheckBox::isChecked)); });
    }
    setMinimumWidth(620);

    connect(this, &QDialog::accepted, this, [=, &session] {
        ReproductionRequest request{.settings = form->values(), .seeds = seeds->value(), .tunes = tunes->isChecked()};
        const Path folder = request.settings.extract("report_folder").mapped();
        for (const QCheckBox* box : models) {
            if (box->isChecked()) {
                request.models.push_back(box->objectName().toStdString());
            }
        }
        const Workspace workspace = session.project().workspace();
        const auto outlook = [=](const Work& work) {
            return isChen ? joined(Reproduction(workspace, request).outlook(work), "\n\n")
                          : greenbackerOutlook(workspace);
        };
        const Reproducer reproduce = [=](const Work& work, const TrainingJobs::StatusListener& onStatus) {
            std::vector<std::string> failures;
            if (isChen) {
                const Reproduction reproduction(workspace, request);
                failures = reproduction.run(work, onStatus);
                std::ignore = reproduction.write(folder, failures, work.progress);
            } else {
                std::ignore = reproduceGreenbacker(workspace, request, folder, work, onStatus, failures);
            }
            return failures;
        };
        checkCostThen(session, window, outlook,
                      [=, &session] { startReproduction(session, window, reproduce, folder); });
    });
}

} // namespace rfs::ui
