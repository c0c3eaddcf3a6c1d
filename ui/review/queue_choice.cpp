#include "ui/review/queue_choice.h"

#include "ui/shared/choices.h"
#include "ui/shared/strings.h"

#include <QAbstractItemView>

namespace rfs::ui {
namespace {

constexpr int kQueueTitleRole = Qt::UserRole + 1;

} // namespace

QueueChoice::QueueChoice()
{
    setObjectName("queue");
    setAccessibleName(tr("Queue"));
    using enum QueueKind;
    const std::vector<std::tuple<QueueKind, QString, QString>> titles{
        {Likely, "Likely errors", tr("Likely errors")},
        {Guideline, "Against the guideline", tr("Against the guideline")},
        {Repairs, "Repairs of spans and links", tr("Repairs of spans and links")},
        {Faults, "Other faults", tr("Other faults")},
        {Model, "Surprising to the model", tr("Surprising to the model")},
        {Unlabelled, "Unlabelled", tr("Unlabelled")},
        {Search, "My search", tr("My search")},
        {Share, "My share", tr("My share")},
        {Flagged, "Flagged", tr("Flagged")},
        {Disagreements, "Disagreements", tr("Disagreements")},
        {Conflicts, "Conflicts with the files", tr("Conflicts with the files")}};
    for (const auto& [kind, name, title] : titles) {
        addChoice(this, {.storedName = name, .text = title, .data = static_cast<int>(kind)});
        setItemData(count() - 1, title, kQueueTitleRole);
    }
    setMaxVisibleItems(count());
    setMinimumWidth(fontMetrics().horizontalAdvance(tr("Repairs of spans and links (8,888)")) + 32);
}

void QueueChoice::setKind(QueueKind kind)
{
    setCurrentIndex(std::max(0, findData(static_cast<int>(kind))));
}

std::optional<QueueKind> QueueChoice::kindNamed(const QString& storedName) const
{
    const int item = findChoice(this, storedName);
    return item < 0 ? std::nullopt : std::optional(static_cast<QueueKind>(itemData(item).toInt()));
}

void QueueChoice::showCount(QueueKind kind, std::optional<int> count)
{
    const int item = findData(static_cast<int>(kind));
    setItemText(item, itemData(item, kQueueTitleRole).toString() + (count ? " (" + countText(*count) + ")" : ""));
}

void QueueChoice::showCounts(const std::function<std::optional<int>(QueueKind)>& countOf)
{
    for (int item = 0; item < count(); ++item) {
        if (const auto kind = static_cast<QueueKind>(itemData(item).toInt()); item != currentIndex()) {
            showCount(kind, countOf(kind));
        }
    }
}

bool QueueChoice::isOpen() const
{
    return view()->isVisible();
}

void QueueChoice::showPopup()
{
    Q_EMIT opening();
    QComboBox::showPopup();
}

} // namespace rfs::ui
