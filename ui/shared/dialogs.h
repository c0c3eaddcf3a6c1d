#pragma once

#include <QDialogButtonBox>

#include <functional>

class QDialog;

// No dialog here runs an event loop of its own, so nothing can change under a caller that waits.

class QAbstractButton;
class QLineEdit;

namespace rfs::ui {

/// Shows the dialog as window-modal, and deletes it when it closes.
void showModal(QDialog* dialog);
/// Adds buttons that accept or reject it to the bottom of its layout. An empty `accept` gives Close alone.
QDialogButtonBox* addButtons(QDialog* dialog, const QString& accept = {});

/// Names a control for lessons, for screen readers and in a tooltip, which by default repeats the name.
void describe(QWidget* control, const char* objectName, const QString& name, const QString& tip = {});

/// Makes the key click the button at once. A button's own shortcut clicks a tenth of a second later, by when
/// the next key may have selected another mention.
void addKey(QAbstractButton* button, const QKeySequence& key);

/// Makes the keys that go up and down move through the list while the user types in the field.
void steerFrom(QLineEdit* field, QWidget* list);

// The texts are plain.
void showError(QWidget* parent, const QString& text);
void confirm(QWidget* parent, const QString& text, const QString& button, const std::function<void()>& onYes);

enum class Pick { Folder, File, NewFile, NewFolder };
void choosePath(QWidget* parent, Pick what, const QString& title, const QString& suggestion,
                const std::function<void(const QString&)>& onChosen);
/// Puts a button into the field that fills it with a chosen path.
void addBrowsing(QLineEdit* line, Pick what);

} // namespace rfs::ui
