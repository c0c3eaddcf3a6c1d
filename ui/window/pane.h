#pragma once

#include <QPointer>
#include <QWidget>

class QHBoxLayout;
class QTabBar;

namespace rfs::ui {

/// A Pane is a place in a desk, with a tab for each of its views. Several desks share a view, so a pane only borrows
/// the one in front while its desk is on show.
class Pane : public QWidget {
    Q_OBJECT

public:
    explicit Pane(const QStringList& views);

    [[nodiscard]] bool offers(const QString& view) const { return m_views.contains(view); }
    [[nodiscard]] QString front() const;
    void setFront(const QString& view);
    /// Shows the view in front, and hides the one that was there.
    void hold(QWidget* view);
    /// Puts a control at the far end of the tabs.
    void addCorner(QWidget* control);

Q_SIGNALS:
    void chosen(const QString& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_views;
    QTabBar* m_tabs;
    QHBoxLayout* m_header;
    QPointer<QWidget> m_held;
};

} // namespace rfs::ui
