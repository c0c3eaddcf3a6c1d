#pragma once

#include <QLabel>
#include <QLayout>
#include <QSplitter>

// These let a view fit a narrow pane without cutting anything off.
namespace rfs::ui {

/// A FlowLayout sets its widgets in a row, and begins another row when that is full.
class FlowLayout final : public QLayout {
public:
    explicit FlowLayout(const QList<QWidget*>& widgets = {});
    ~FlowLayout() override;
    FlowLayout(const FlowLayout&) = delete;
    FlowLayout& operator=(const FlowLayout&) = delete;

    void insertWidget(int index, QWidget* widget);

    void addItem(QLayoutItem* item) override;
    [[nodiscard]] int count() const override;
    [[nodiscard]] QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    [[nodiscard]] QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    /// Returns a place for each item.
    [[nodiscard]] QList<QRect> placesWithin(int width) const;

    QList<QLayoutItem*> m_items;
};

/// A Pair sets two widgets side by side where there is room, and else the first above the second.
class Pair final : public QSplitter {
public:
    /// Side by side, it needs `leastWidth` characters. The shares are the first widget's, in per cent.
    Pair(QWidget* first, QWidget* second, int leastWidth, int shareOfWidth, int shareOfHeight);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void share();

    int m_leastWidth;
    int m_shareOfWidth;
    int m_shareOfHeight;
};

/// A ShortLabel shows plain text on one line. If that is too long it ends in an ellipsis, and the tooltip has it all.
class ShortLabel final : public QLabel {
public:
    ShortLabel();
    void setFullText(const QString& text);

    /// It makes do with the room that others leave.
    [[nodiscard]] QSize sizeHint() const override { return {1, QLabel::sizeHint().height()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString m_full;
};

/// Returns a widget without margins that holds these one above the other. The one at `stretched` takes the spare room.
[[nodiscard]] QWidget* columnOf(const QList<QWidget*>& widgets, int stretched);
/// Returns a widget that holds these in a FlowLayout.
[[nodiscard]] QWidget* rowOf(const QList<QWidget*>& widgets);

} // namespace rfs::ui
