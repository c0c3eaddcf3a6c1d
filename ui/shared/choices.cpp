#include "ui/shared/choices.h"

#include "ui/shared/strings.h"

#include <QComboBox>

namespace rfs::ui {
namespace {

constexpr int kStoredNameRole = Qt::UserRole + 10;
constexpr int kFormerNameRole = Qt::UserRole + 11;

} // namespace

void addChoice(QComboBox* box, const ChoiceItem& item)
{
    box->addItem(item.text, item.data);
    box->setItemData(box->count() - 1, item.storedName, kStoredNameRole);
    box->setItemData(box->count() - 1, item.formerName, kFormerNameRole);
    if (!item.tip.isEmpty()) {
        box->setItemData(box->count() - 1, plainTip(item.tip), Qt::ToolTipRole);
    }
}

void setChoices(QComboBox* box, const QList<ChoiceItem>& items, int fallback)
{
    const int before = box->currentIndex();
    const QString chosen = chosenName(box);
    box->clear();
    for (const ChoiceItem& item : items) {
        addChoice(box, item);
    }
    const int found = before < 0 ? -1 : box->findData(chosen, kStoredNameRole);
    box->setCurrentIndex(found < 0 ? fallback : found);
}

QString chosenName(const QComboBox* box)
{
    return box->currentData(kStoredNameRole).toString();
}

int findChoice(const QComboBox* box, const QString& storedName)
{
    int found = box->findData(storedName, kStoredNameRole);
    if (found < 0 && !storedName.isEmpty()) {
        found = box->findData(storedName, kFormerNameRole, Qt::MatchFixedString);
    }
    // Some lessons have a name with the detail that followed it on the screen, as in "unknown-form (12)".
    for (const QString detail : {" (", ": "}) {
        found = found < 0 ? box->findData(storedName.section(detail, 0, 0), kStoredNameRole) : found;
    }
    return found;
}

QList<ChoiceItem> splitChoices(const std::vector<std::string>& splits)
{
    QList<ChoiceItem> items{{"all splits", QObject::tr("all splits")}};
    for (const std::string& split : splits) {
        items.push_back({qs(split), qs(split)});
    }
    return items;
}

std::string chosenSplit(const QComboBox* box)
{
    return box->currentIndex() > 0 ? chosenName(box).toStdString() : "";
}

} // namespace rfs::ui
