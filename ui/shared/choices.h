#pragma once

#include <QList>
#include <QString>
#include <QVariant>

class QComboBox;

// A lesson stores the choices that its view shows. It stores each by a name that no user sees, so that the text on the
// screen can be reworded or translated. A stored name must never change, and many of them are therefore old wordings.
namespace rfs::ui {

struct ChoiceItem {
    QString storedName;
    QString text;
    QString tip;
    QString formerName; ///< Lessons of an earlier release have this in place of the stored name.
    QVariant data;      ///< The box's currentData() returns this.
};

void addChoice(QComboBox* box, const ChoiceItem& item);
/// Replaces the items. The chosen one stays if it is among them, and otherwise the one at `fallback` is chosen.
void setChoices(QComboBox* box, const QList<ChoiceItem>& items, int fallback = 0);

/// Returns the stored name of the chosen item.
[[nodiscard]] QString chosenName(const QComboBox* box);
/// Returns the position of the item that a lesson means, or -1.
[[nodiscard]] int findChoice(const QComboBox* box, const QString& storedName);

/// Returns an item for all splits together, and then one for each.
[[nodiscard]] QList<ChoiceItem> splitChoices(const std::vector<std::string>& splits);
/// Returns the split that is chosen among those. It is empty for all.
[[nodiscard]] std::string chosenSplit(const QComboBox* box);

} // namespace rfs::ui
