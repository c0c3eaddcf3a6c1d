#include "ui/results/train_dialog.h"

#include "core/base/text.h"
#include "ui/experiments/cost_check.h"
#include "ui/experiments/cross_validation_dialog.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/run_title.h"
#include "ui/shared/settings_form.h"
#include "ui/shared/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace rfs::ui {

TrainDialog::TrainDialog(Session& session, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Train a model"));
    const RunRequest last =
        session.runs().selected() != nullptr ? session.runs().selected()->info.request : RunRequest();
    auto* model = new QComboBox;
    model->setObjectName("model");
    auto* pages = new QStackedWidget;
    std::vector<const SettingsForm*> forms;
    for (const ModelType& type : session.catalog().models) {
        addChoice(model, {qs(type.name), modelTitle(type.name), qs(type.description)});
        const Settings start(type.options,
                             type.name == last.model ? last.settings : session.runs().lastPaths(type.options));
        auto* form = new SettingsForm(type.options, start, SettingsForm::Labels::Keys);
        forms.push_back(form);
        auto* page = new QGroupBox;
        auto* layout = new QVBoxLayout(page);
        layout->addWidget(plainLabel(qs(type.description)));
        layout->addWidget(form);
        layout->addStretch();
        pages->addWidget(page);
    }
    connect(model, &QComboBox::currentIndexChanged, pages, &QStackedWidget::setCurrentIndex);
    model->setCurrentIndex(std::max(0, findChoice(model, qs(last.model))));

    auto* task = new QComboBox;
    task->setObjectName("ways");
    for (const Task& one : session.project().corpus().scheme.tasks) {
        task->addItem(tr("%1-way: %2").arg(one.ways()).arg(qs(joined(one.labels, ", "))), one.ways());
    }
    task->setCurrentIndex(std::max(0, task->findData(last.ways)));
    auto* selection = new QComboBox;
    selection->setObjectName("selection");
    const bool hasTemplates = session.project().corpus().traits.hasTemplates;
    selection->addItems({hasTemplates ? tr("The paper's: entities in categories seen in train")
                                      : tr("The usual: no “I”, “you”, clauses, relatives or clitics"),
                         hasTemplates ? tr("All, with numbers, dates and quoted strings") : tr("All"),
                         tr("Only entities that are mentioned more than once")});
    selection->setCurrentIndex(static_cast<int>(last.selection));
    auto* seed = new QSpinBox;
    seed->setRange(0, std::numeric_limits<int>::max());
    seed->setValue(last.seed);

    auto* seeds = new QSpinBox;
    seeds->setObjectName("seeds");
    seeds->setAccessibleName(tr("Number of seeds"));
    seeds->setToolTip(tr("One run for each seed, counting up from the first"));
    seeds->setRange(1, 100);
    auto* tunes = new QCheckBox(tr("T&une on dev"));
    tunes->setObjectName("tunes");
    tunes->setToolTip(tr("Try a small grid of the options that you leave at their defaults"));
    auto* repeats = new QHBoxLayout;
    repeats->addWidget(seeds, 1);
    repeats->addWidget(tunes);
    auto* folds = new QCheckBox(tr("&Cross-validate instead"));
    folds->setObjectName("crossValidates");
    folds->setToolTip(tr("Score it in ten folds, and keep no run"));
    repeats->addWidget(folds);
    auto* dealt = new QComboBox;
    describe(dealt, "foldTexts", tr("The texts in the folds"));
    dealt->addItems({tr("on train"), tr("on all texts"), tr("on all texts, with probes")});
    dealt->setEnabled(false);
    repeats->addWidget(dealt);
    connect(folds, &QCheckBox::toggled, dealt, &QWidget::setEnabled);
    connect(folds, &QCheckBox::toggled, seeds, &QWidget::setDisabled);
    connect(folds, &QCheckBox::toggled, tunes, &QWidget::setDisabled);

    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Model"), model);
    layout->addRow(tr("&Task"), task);
    layout->addRow(tr("M&entions"), selection);
    layout->addRow(tr("&Seed"), seed);
    layout->addRow(tr("Runs"), repeats);
    layout->addRow(pages);
    addButtons(this, tr("Train"));
    connect(&session.project(), &OpenProject::closing, this, &QDialog::reject); // Its tasks are this corpus's.
    connect(this, &QDialog::accepted, this, [=, &session] {
        const ModelType& type = session.catalog().models[model->currentIndex()];
        StudyRequest request{{type.name, task->currentData().toInt(), static_cast<Selection>(selection->currentIndex()),
                              forms[model->currentIndex()]->values(), seed->value()},
                             seeds->value(),
                             tunes->isChecked()};
        for (const Option& option : type.options) {
            if (request.run.settings[option.key] == toString(option.fallback)) {
                request.run.settings.erase(option.key); // So that tuning may vary it.
            }
        }
        const auto start = [request, parent, inFolds = folds->isChecked(),
                            choice = static_cast<FoldChoice>(dealt->currentIndex()), &session] {
            if (inFolds) {
                crossValidate(session, request.run, choice, parent);
            } else {
                request.seeds > 1 || request.tunes ? session.training().study(request)
                                                   : session.training().train(request.run);
            }
        };
        if (type.estimate) {
            checkCostThen(session, parent,
                          std::bind_front(&Workspace::estimate, session.project().workspace(), request.run), start);
        } else {
            start();
        }
    });
}

} // namespace rfs::ui
