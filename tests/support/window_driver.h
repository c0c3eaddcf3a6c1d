#pragma once

#include "app/catalog.h"
#include "tests/support/harness.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QTableView>
#include <QTextBrowser>
#include <QtWidgets>

namespace rfs::test {

/// The real window, worked as a user would. Whatever is not found throws, which fails the test.
class WindowDriver {
public:
    explicit WindowDriver(ui::MainWindow::Memory memory = ui::MainWindow::Memory::Forget,
                          const Catalog& catalog = standardCatalog());

    /// Drops a path on the window, and waits.
    void drop(const Path& path);
    /// Until no job is running.
    void settle();
    /// To whichever widget has the focus.
    void press(const char* keys);
    void choose(const char* comboBox, const QString& item);
    /// Adds a condition, such as "Label: pronoun", from the menu beside the search.
    void filter(const QString& condition);
    void clickLink(const char* plotName, int link);
    void answerFileDialog(const Path& path);

    template <typename Widget>
    [[nodiscard]] Widget& find(const char* name = nullptr) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QList<Widget*> found = window.findChildren<Widget*>(QString(name));
        std::stable_partition(found.begin(), found.end(),
                              [](const Widget* one) { return one->property("visible").toBool(); });
        if (found.isEmpty()) {
            throw std::runtime_error(std::string("The window has no ") +
                                     (name != nullptr ? name : Widget::staticMetaObject.className()));
        }
        return *found.first();
    }
    [[nodiscard]] int listed() const { return find<QTableView>("mentions").model()->rowCount(); }
    [[nodiscard]] QString textOf(const char* browser) const { return find<QTextBrowser>(browser).toPlainText(); }

    ui::Session session;
    ui::MainWindow window;
};

} // namespace rfs::test
