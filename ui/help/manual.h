#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace rfs::ui {

/// The Manual shows and searches the pages of docs/, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Such as "guide.md#train". Returns whether there is such a place.
    bool showPlace(const QString& place);

private:
    void findNext();

    QListWidget* m_pages;
    QLineEdit* m_search;
    QTextBrowser* m_text;
    QString m_page;
};

} // namespace rfs::ui
