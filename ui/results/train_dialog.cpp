#include "ui/results/train_dialog.h"

#include "core/base/text.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/settings_form.h"
#include "ui/shared/strings.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QSpinBox>
#include <QStackedWidget>

namespace rfs::ui {

TrainDialog::TrainDialog(Session& session, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Train a model"));
    const RunRequest last = session.run() != nullptr ? session.run()->info.request : RunRequest();
    auto* model = new QComboBox;
    model->setObjectName("model");
    auto* pages = new QStackedWidget;
    std::vector<const SettingsForm*> forms;
    for (const ModelType& type : session.catalog().models) {
        model->addItem(qs(type.name));
        auto* form = new SettingsForm(
            type.options, type.name == last.model ? Settings(type.options, last.settings) : Settings(type.options),
            SettingsForm::Labels::Keys);
        forms.push_back(form);
        auto* page = new QGroupBox;
        auto* layout = new QVBoxLayout(page);
        layout->addWidget(plainLabel(qs(type.description)));
        layout->addWidget(form);
        layout->addStretch();
        pages->addWidget(page);
    }
    connect(model, &QComboBox::currentIndexChanged, pages, &QStackedWidget::setCurrentIndex);
    model->setCurrentText(qs(last.model));

    auto* task = new QComboBox;
    task->setObjectName("ways");
    for (const Task& one : session.corpus().scheme.tasks) {
        task->addItem(tr("%1-way: %2").arg(one.ways()).arg(qs(joined(one.labels, ", "))), one.ways());
    }
    task->setCurrentIndex(std::max(0, task->findData(last.ways)));
    auto* selection = new QComboBox;
    selection->addItems(
        {tr("The paper's: entities in categories seen in train"), tr("All, with numbers, dates and quoted strings")});
    selection->setCurrentIndex(static_cast<int>(last.selection));
    auto* seed = new QSpinBox;
    seed->setRange(0, std::numeric_limits<int>::max());
    seed->setValue(last.seed);

    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Model"), model);
    layout->addRow(tr("&Task"), task);
    layout->addRow(tr("M&entions"), selection);
    layout->addRow(tr("&Seed"), seed);
    layout->addRow(pages);
    addButtons(this, tr("Train"));
    connect(this, &QDialog::accepted, this, [=, &session] {
        session.train({model->currentText().toStdString(), task->currentData().toInt(),
                       static_cast<Selection>(selection->currentIndex()), forms[model->currentIndex()]->values(),
                       seed->value()});
    });
}

} // namespace rfs::ui
