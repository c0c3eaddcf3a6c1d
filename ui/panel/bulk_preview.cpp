#include "ui/panel/bulk_preview.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "ui/shared/context_column.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"
#include "ui/shared/suspect_texts.h"

#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTableView>
#include <QVBoxLayout>

namespace rfs::ui {
namespace {

/// Fewer than these fit on the screen, where the user has seen them all.
constexpr int kLeastBulk = 20;

} // namespace

void previewBulk(QWidget* parent, OpenProject& project, const std::vector<Suspect>& suspects, Response response,
                 const QString& button, const std::function<void()>& decide)
{
    const bool accepts = response.kind == Response::Kind::Accept;
    std::vector<Suspect> covered = suspects;
    std::erase_if(covered, [accepts](const Suspect& one) { return accepts && !one.acceptable; });
    if (sizeOf(covered) < kLeastBulk || response.kind >= Response::Kind::Skip || project.isReadOnly()) {
        decide();
        return;
    }
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("bulkPreview");
    dialog->setWindowTitle(QObject::tr("Decide %1").arg(qs(counted(sizeOf(covered), "mention"))));
    const auto handful = std::make_shared<std::vector<Suspect>>();
    const AnnotatedCorpus data = project.data();
    const auto afterwards = [=](int row) {
        const Suspect& one = (*handful)[row];
        if (response.kind == Response::Kind::Reject) {
            return QObject::tr("as it is");
        }
        if (one.repair) {
            return labelOrRepairOf(data, one);
        }
        const int form = accepts ? one.suggested : response.form;
        return form == kNoLabel ? QObject::tr("flagged") : qs(data.corpus().scheme.name(form));
    };
    auto* model = new TableModel(dialog);
    QTableView* table = model->createView("handful", QObject::tr("A random handful"));
    model->setColumns(
        {contextColumn(QObject::tr("In context"), [=](int row) { return passageOf(data.corpus(), (*handful)[row]); }),
         {QObject::tr("Label"),
          [=](int row) {
              const int mention = (*handful)[row].mention;
              return mention < 0 ? QString() : qs(data.corpus().scheme.name(data.form(mention)));
          },
          15},
         {QObject::tr("Afterwards"), afterwards, covered.front().repair ? 28 : 15}});
    table->setItemDelegateForColumn(0, new ContextDelegate(table));
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel(QObject::tr("This decision covers %1. These are drawn from them at random:")
                                     .arg(qs(counted(sizeOf(covered), "mention")))));
    layout->addWidget(table);
    QDialogButtonBox* buttons = addButtons(dialog, withoutMnemonics(button));
    QPushButton* others = buttons->addButton(QObject::tr("Show &others"), QDialogButtonBox::ResetRole);
    others->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Ok)->setFocus();
    const auto draw = [=] {
        *handful = handfulOf(covered, QRandomGenerator::global()->generate64());
        model->setRowCount(sizeOf(*handful));
    };
    draw();
    QObject::connect(others, &QPushButton::clicked, dialog, draw);
    QObject::connect(dialog, &QDialog::accepted, parent, project.unlessChanged(decide));
    QObject::connect(&project, &OpenProject::closing, dialog, &QDialog::reject);
    dialog->resize(860, (sizeOf(*handful) + 6) * table->verticalHeader()->defaultSectionSize());
    showModal(dialog);
}

} // namespace rfs::ui
