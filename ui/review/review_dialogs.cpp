#include "ui/review/review_dialogs.h"

#include "core/base/containers.h"
#include "core/project/review_settings.h"
#include "core/review/guideline.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/settings_form.h"
#include "ui/shared/strings.h"
#include "ui/shared/table_model.h"

#include <QVBoxLayout>
#include <QtWidgets>

namespace rfs::ui {

void editGuideline(Session& session, QWidget* parent)
{
    Settings guideline;
    if (!session.messages().attempt([&] { guideline = guidelineOf(session.project().workspace().project()); })) {
        return;
    }
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(QObject::tr("Guideline"));
    auto* form = new SettingsForm(guidelineQuestions(), guideline, SettingsForm::Labels::Help);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel(QObject::tr("The answers decide what the review suggests; they change no label. "
                                             "“leave” lets both name and description stand.")));
    layout->addWidget(form);
    addButtons(dialog, QObject::tr("Save"));
    QObject::connect(dialog, &QDialog::accepted, &session,
                     [&session, form] { session.project().changeGuideline(form->values()); });
    showModal(dialog);
}

void showDecisionLog(Session& session, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(QObject::tr("Decision log"));
    const auto log = std::make_shared<const LogListing>(session.project().workspace().log().listing());
    const auto at = [log](int row) -> const LoggedBatch& { return **(log->batches().rbegin() + row); };
    auto* model = new TableModel(dialog);
    QTableView* table = model->createView("decisionLog", dialog->windowTitle());
    model->setColumns({
        {QObject::tr("When"),
         [at](int row) {
             return QDateTime::fromString(qs(at(row).batch.time), Qt::ISODateWithMs)
                 .toLocalTime()
                 .toString("yyyy-MM-dd HH:mm:ss");
         },
         20},
        {QObject::tr("Who"), [at](int row) { return qs(at(row).batch.author); }},
        {QObject::tr("Decision"), [at, log](int row) { return closedUp(qs(log->describe(at(row).batch))); }, 61},
        {QObject::tr("Status"), [at, log](int row) { return qs(log->statusOf(at(row))); }, 14},
        {QObject::tr("Reason"), [at](int row) { return qs(at(row).batch.reason); }},
    });
    model->setRowCount(sizeOf(log->batches()));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(table);
    layout->addWidget(plainLabel(log->batches().empty()
                                     ? QObject::tr("Nothing has been decided yet.")
                                     : QObject::tr("Double-click a decision to list its mentions.")));
    QPushButton* undo = addButtons(dialog)->addButton(QObject::tr("&Undo this decision"), QDialogButtonBox::ActionRole);
    undo->setObjectName("undoThis");
    undo->setToolTip(QObject::tr("Later decisions stay in effect"));
    undo->setEnabled(false);
    undo->setAutoDefault(false);
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, undo,
                     [=](const QModelIndex& row) { undo->setEnabled(row.isValid() && log->canUndo(at(row.row()))); });
    QObject::connect(undo, &QPushButton::clicked, &session, [=, &session] {
        dialog->accept();
        session.project().undo(at(table->currentIndex().row()).batch.uuid);
    });
    QObject::connect(table, &QTableView::activated, &session, [&session, at, dialog](const QModelIndex& index) {
        const LoggedBatch& logged = at(index.row());
        const auto mentions = std::make_shared<MentionFilter::List>();
        for (int i = 0; i < sizeOf(logged.origins); ++i) {
            const Decision& decision = logged.batch.decisions[i];
            const std::string& answer = decision.newForm.empty() ? nameOf(decision.verdict) : decision.newForm;
            (*mentions)[session.project().workspace().log().state().mentionOf(logged.origins[i])] =
                decision.verdict == Verdict::Comment ? logged.batch.author + ": " + logged.batch.reason
                : isEdit(decision.verdict)           ? logged.batch.author + ": " + decision.describeEdit()
                                                     : QObject::tr("%1 chose “%2” when the label was “%3”.")
                                                 .arg(qs(logged.batch.author), qs(answer), qs(decision.oldForm))
                                                 .toStdString();
        }
        mentions->erase(-1);
        if (!mentions->empty()) {
            session.selection().setFilter({.list = mentions, .listTitle = logged.batch.summary()});
            Q_EMIT session.messages().viewWanted("mentions");
            dialog->accept();
        }
    });
    QObject::connect(&session.project(), &OpenProject::closing, dialog, &QDialog::reject);
    dialog->resize(980, 420);
    showModal(dialog);
}

void askForAuthor(QWidget* parent, const std::function<void()>& then)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setObjectName("authorDialog");
    dialog->setWindowTitle(QObject::tr("Your name"));
    dialog->setLabelText(QObject::tr("Your decisions are logged under a name, which colleagues will see:"));
    dialog->setTextValue(qs(authorName()));
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [then](const QString& name) {
        QSettings().setValue("author", name.trimmed().isEmpty() ? qs(defaultAuthor()) : name.trimmed());
        if (then) {
            then();
        }
    });
    showModal(dialog);
}

} // namespace rfs::ui
