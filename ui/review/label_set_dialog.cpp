#include "ui/review/label_set_dialog.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

#include <set>

namespace rfs::ui {

namespace {

struct LabelRow {
    std::string label; ///< Empty for a form that no file has.
    QLineEdit* form;
    QCheckBox* pronominal;
};

std::string formIn(const QString& text)
{
    return lowered(composed(text.trimmed().toStdString()));
}

LabelSet labelSetOf(const std::vector<LabelRow>& rows)
{
    LabelSet set;
    for (const LabelRow& row : rows) {
        const std::string typed = formIn(row.form->text());
        const std::string& form = typed.empty() ? row.label : typed;
        if (row.label.empty() && !form.empty()) {
            set.more.push_back(form);
        } else if (form != row.label) {
            set.map[row.label] = form;
        }
        if (row.pronominal->isChecked() && !form.empty() && !contains(set.pronominal, form)) {
            set.pronominal.push_back(form);
        }
    }
    return set;
}

} // namespace

LabelSetDialog::LabelSetDialog(Session& session, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Label set"));
    const FormScheme& scheme = session.project().corpus().scheme;
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->addWidget(new QLabel(tr("In the files")), 0, 0);
    grid->addWidget(new QLabel(tr("Counts as the form")), 0, 1);
    std::vector<LabelRow> rows;
    std::set<std::string> listed;
    const auto addRow = [&](const std::string& label, const std::string& form) {
        const LabelRow& row =
            rows.emplace_back(LabelRow{label, new QLineEdit(qs(form)), new QCheckBox(tr("pronominal"))});
        const QString name = label.empty() ? tr("(none yet)") : qs(label);
        describe(row.form, ("form-" + label).c_str(), tr("The form that %1 counts as").arg(name));
        describe(row.pronominal, ("pronominal-" + label).c_str(), tr("Whether %1 is pronominal").arg(name));
        row.pronominal->setChecked(contains(scheme.pronominal, form));
        connect(row.form, &QLineEdit::textChanged, this, [tick = row.pronominal](const QString& text) {
            tick->setChecked(tick->isChecked() || FormScheme::of({formIn(text), "other"}).isPronominal(0));
        });
        grid->addWidget(plainLabel(name), sizeOf(rows), 0);
        grid->addWidget(row.form, sizeOf(rows), 1);
        grid->addWidget(row.pronominal, sizeOf(rows), 2);
        listed.insert(form);
    };
    for (const std::string& label : session.project().corpus().labelsInFiles) {
        addRow(label, scheme.name(scheme.find(label)));
    }
    for (const std::string& form : scheme.forms) {
        if (!listed.contains(form) && (session.project().corpus().labelsInFiles.empty() ||
                                       contains(session.project().workspace().project().labelSet().more, form))) {
            addRow({}, form);
        }
    }
    addRow({}, {});
    rows.back().form->setPlaceholderText(tr("A new form"));
    grid->setRowStretch(sizeOf(rows) + 1, 1);
    auto* area = new QScrollArea;
    area->setWidget(table);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Give several labels one form to merge them. The files stay as they are. A run "
                      "opens only under the forms that it was trained with. The guideline knows the forms "
                      "name, description, pronoun, demonstrative and empty.")));
    layout->addWidget(area);
    addButtons(this, tr("Save"));
    resize(520, 380);
    connect(this, &QDialog::accepted, this, [rows, &session] { session.project().changeLabelSet(labelSetOf(rows)); });
}

} // namespace rfs::ui
