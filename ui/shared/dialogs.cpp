#include "ui/shared/dialogs.h"

#include "core/base/containers.h"
#include "ui/shared/icons.h"
#include "ui/shared/strings.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QWidget>
#include <Qt>

namespace rfs::ui {

namespace {

/// Qt keeps the mouse from the window behind a modal dialog. But where a click can make that window active, its
/// shortcuts still work. A KeyGuard stops them, and gives the keys back to the dialog.
class KeyGuard final : public QObject {
public:
    explicit KeyGuard(QDialog* dialog) : QObject(dialog), m_dialog(dialog) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        const bool isKey = event->type() == QEvent::Shortcut || event->type() == QEvent::KeyPress;
        if (!isKey || QApplication::activeModalWidget() != m_dialog) {
            return false;
        }
        for (const QObject* owner = receiver; owner != nullptr; owner = owner->parent()) {
            if (owner == m_dialog) {
                return false;
            }
        }
        const bool isBehind = event->type() == QEvent::Shortcut ||
                              (receiver->isWidgetType() && QApplication::activePopupWidget() == nullptr);
        if (isBehind) {
            m_dialog->activateWindow();
        }
        return isBehind;
    }

private:
    QDialog* m_dialog;
};

class ListSteering final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*field*/, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool steers = contains(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}, key);
        if (steers) {
            QCoreApplication::sendEvent(parent(), event);
        }
        return steers;
    }
};

} // namespace

void showModal(QDialog* dialog)
{
    new KeyGuard(dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QDialogButtonBox* addButtons(QDialog* dialog, const QString& accept)
{
    auto* buttons = new QDialogButtonBox(accept.isEmpty() ? QDialogButtonBox::Close
                                                          : QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!accept.isEmpty()) {
        buttons->button(QDialogButtonBox::Ok)->setText(accept);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return buttons;
}

void describe(QWidget* control, const char* objectName, const QString& name, const QString& tip)
{
    control->setObjectName(objectName);
    control->setAccessibleName(name);
    control->setToolTip(plainTip(tip.isEmpty() ? name : tip));
}

void addKey(QAbstractButton* button, const QKeySequence& key)
{
    auto* shortcut = new QShortcut(key, button);
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, button, &QAbstractButton::click);
}

void steerFrom(QLineEdit* field, QWidget* list)
{
    field->installEventFilter(new ListSteering(list));
}

void showError(QWidget* parent, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "RefScope", text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    showModal(box);
}

void confirm(QWidget* parent, const QString& text, const QString& button, const std::function<void()>& onYes)
{
    auto* box = new QMessageBox(QMessageBox::Question, "RefScope", text, QMessageBox::Cancel, parent);
    box->button(QMessageBox::Cancel)->setText(QObject::tr("Not now"));
    box->setTextFormat(Qt::PlainText);
    const QPushButton* yes = box->addButton(button, QMessageBox::AcceptRole);
    QObject::connect(yes, &QPushButton::clicked, parent, onYes, Qt::QueuedConnection);
    showModal(box);
}

void choosePath(QWidget* parent, Pick what, const QString& title, const QString& suggestion,
                const std::function<void(const QString&)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title);
    const bool isNew = what == Pick::NewFile || what == Pick::NewFolder;
    dialog->setAcceptMode(isNew ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(isNew                ? QFileDialog::AnyFile
                        : what == Pick::File ? QFileDialog::ExistingFile
                                             : QFileDialog::Directory);
    dialog->selectFile(suggestion);
    dialog->setDefaultSuffix(what == Pick::NewFile ? QFileInfo(suggestion).suffix() : QString());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen, Qt::QueuedConnection);
    showModal(dialog);
}

void addBrowsing(QLineEdit* line, Pick what)
{
    QAction* browse = line->addAction(iconNamed("folder2-open"), QLineEdit::TrailingPosition);
    browse->setText(QObject::tr("Browse…"));
    QObject::connect(browse, &QAction::triggered, line, [line, what] {
        choosePath(line->window(), what, line->accessibleName(), {},
                   [line](const QString& path) { line->setText(path); });
    });
}

} // namespace rfs::ui
