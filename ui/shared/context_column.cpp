#include "ui/shared/context_column.h"

#include "ui/shared/strings.h"

#include <QPainter>
#include <QStyle>
#include <QWidget>

namespace rfs::ui {
namespace {

constexpr int kPartsRole = Qt::UserRole;

} // namespace

void ContextDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    const QStringList parts = index.data(kPartsRole).toStringList();
    if (parts.size() < 3) {
        return;
    }
    painter->save();
    const auto group = option.state.testFlag(QStyle::State_Active) ? QPalette::Active : QPalette::Inactive;
    painter->setPen(option.palette.color(
        group, option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
    QRect rest = option.rect.adjusted(3, 0, -3, 0);
    const Qt::LayoutDirection direction = parts.join("").isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
    painter->setLayoutDirection(direction);
    const auto draw = [&](const QString& text, bool isTarget, int width, Qt::TextElideMode elide) {
        QFont font = option.font;
        font.setBold(isTarget && m_target == Target::Mention);
        font.setUnderline(isTarget && m_target == Target::OtherWords);
        painter->setFont(font);
        const QString shown = painter->fontMetrics().elidedText(text, elide, width);
        const int used = painter->fontMetrics().horizontalAdvance(shown);
        rest.setLeft(rest.left() + (elide == Qt::ElideLeft ? width - used : 0));
        painter->drawText(QStyle::visualRect(direction, option.rect, rest),
                          Qt::AlignLeading | Qt::AlignVCenter | Qt::TextSingleLine, shown);
        rest.setLeft(rest.left() + used);
    };
    draw(parts[0], false, rest.width() * 35 / 100, Qt::ElideLeft);
    draw(parts[1], true, rest.width(), Qt::ElideRight);
    draw(parts[2], false, rest.width(), Qt::ElideRight);
    painter->restore();
}

TableModel::Column contextColumn(const QString& title, const std::function<Passage(int row)>& passageAt)
{
    return {title,
            [=](int row) { return qs(passageAt(row).text); },
            40,
            {},
            [=](int row, int role) -> QVariant {
                if (role != kPartsRole) {
                    return {};
                }
                const Passage passage = passageAt(row);
                return QStringList{qs(passage.before()), qs(passage.words()), qs(passage.after())}.replaceInStrings(
                    "\n", " ");
            }};
}

} // namespace rfs::ui
