#include "ui/experiments/reproduce_dialog.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/experiment/reproduction.h"
#include "ui/experiments/cost_check.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/settings_form.h"
#include "ui/shared/strings.h"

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

void startReproduction(Session& session, QWidget* window, const Reproduction& reproduction, const Path& folder)
{
    session.addLongJob(ReproduceDialog::tr("Reproduce the paper"), [=](const Work& work, const Session::Teller& tell) {
        createFolder(folder);
        const std::vector<std::string> failures = reproduction.run(work, tell);
        std::ignore = reproduction.write(folder, failures, work.progress);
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

ReproduceDialog::ReproduceDialog(Session& session, QWidget* window) : QDialog(window)
{
    setWindowTitle(tr("Reproduce Chen, Same and van Deemter (2021)"));
    auto* grid = new QGridLayout;
    std::vector<QCheckBox*> models;
    for (const std::string& name : reproducedModels()) {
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
    seeds->setValue(ReproductionRequest().seeds);
    auto* tunes = new QCheckBox(tr("&Tune on dev first, over a small grid"));
    tunes->setObjectName("tunes");
    tunes->setChecked(true);
    std::vector<Option> options = costlyOptions(session.catalog());
    options.push_back({.key = "report_folder",
                       .help = tr("Where the report is written.").toStdString(),
                       .fallback = (session.workspace().project().folder() / "reports" / "chen2021").string(),
                       .names = Option::Names::Folder});
    auto* form = new SettingsForm(options, Settings(options, session.lastPaths(options)), SettingsForm::Labels::Keys);
    auto* rows = static_cast<QFormLayout*>(form->layout());
    rows->insertRow(0, tr("Models"), grid);
    rows->insertRow(1, tr("&Seeds"), seeds);
    rows->insertRow(2, QString(), tunes);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Writes Tables 3 and 4 and Figures 1 to 4 beside the published figures, as HTML, CSV and "
                      "LaTeX. It uses the corpus's original labels, and reuses every run that the project has.")));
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
        const Reproduction reproduction(session.workspace(), request);
        checkCostThen(
            session, window, [=](const Work& work) { return joined(reproduction.outlook(work), "\n\n"); },
            [=, &session] { startReproduction(session, window, reproduction, folder); });
    });
}

} // namespace rfs::ui
