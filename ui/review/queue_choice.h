#pragma once

#include "core/review/queue.h"

#include <QComboBox>

namespace rfs::ui {

/// The QueueChoice is the menu of queues, each with the number of mentions that are left in it.
class QueueChoice : public QComboBox {
    Q_OBJECT
public:
    QueueChoice();

    [[nodiscard]] QueueKind kind() const { return static_cast<QueueKind>(currentData().toInt()); }
    void setKind(QueueKind kind);
    [[nodiscard]] std::optional<QueueKind> kindNamed(const QString& storedName) const;
    /// A queue whose count is unknown shows none.
    void showCount(QueueKind kind, std::optional<int> count);
    void showCounts(const std::function<std::optional<int>(QueueKind)>& countOf);
    [[nodiscard]] bool isOpen() const;
    void showPopup() override;

Q_SIGNALS:
    void opening();
};

} // namespace rfs::ui
