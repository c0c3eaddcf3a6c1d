#pragma once

#include "ui/shared/passage.h"
#include "ui/shared/table_model.h"

#include <QStyledItemDelegate>

namespace rfs::ui {

/// A ContextDelegate draws a concordance line: the target in bold, always at the same place, with as much context as
/// fits.
class ContextDelegate final : public QStyledItemDelegate {
public:
    /// Bold always means the row's own mention, so other words that are pointed out are underlined.
    enum class Target { Mention, OtherWords };

    explicit ContextDelegate(QObject* parent, Target target = Target::Mention)
        : QStyledItemDelegate(parent), m_target(target)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Target m_target;
};

/// Returns a column of passages for that delegate to draw.
[[nodiscard]] TableModel::Column contextColumn(const QString& title, const std::function<Passage(int row)>& passageAt);

} // namespace rfs::ui
