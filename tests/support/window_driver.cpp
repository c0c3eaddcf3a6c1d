#include "tests/support/window_driver.h"

#include "ui/figures/plot.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

namespace rfs::test {

WindowDriver::WindowDriver(ui::MainWindow::Memory memory, const Catalog& catalog)
    : session(catalog), window(session, memory)
{
    window.show();
    settle();
}

void WindowDriver::drop(const Path& path)
{
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path.c_str())});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &release);
    settle();
}

void WindowDriver::settle()
{
    QTest::qWait(5);
    QWidget* front = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
    front->activateWindow(); // There is no window manager to do it.
    if (!QTest::qWaitForWindowActive(front) || !QTest::qWaitFor([this] { return window.isIdle(); }, 600'000)) {
        throw std::runtime_error("The window does not settle");
    }
}

void WindowDriver::press(const char* keys)
{
    for (const QString& key : QString(keys).split(' ')) {
        QWidget* focus = QApplication::focusWidget();
        QTest::keySequence(focus != nullptr ? focus : &window, QKeySequence(key));
        settle();
    }
}

void WindowDriver::clickLink(const char* plotName, int link)
{
    auto& plot = find<ui::Plot>(plotName);
    plot.replot();
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.linkPosition(link));
    settle();
}

void WindowDriver::choose(const char* comboBox, const QString& item)
{
    auto& box = find<QComboBox>(comboBox);
    const int index = box.findText(item, Qt::MatchStartsWith);
    if (index < 0 || !box.isEnabled()) {
        throw std::runtime_error("Cannot choose " + item.toStdString());
    }
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
    settle();
}

void WindowDriver::filter(const QString& condition)
{
    QMenu* menu = find<QPushButton>("addFilter").menu();
    Q_EMIT menu->aboutToShow();
    for (QAction* action : menu->findChildren<QAction*>()) {
        if (action->data() == condition) {
            action->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("Cannot filter by " + condition.toStdString());
}

void WindowDriver::answerFileDialog(const Path& path)
{
    settle();
    find<QLineEdit>("fileNameEdit").setText(path.c_str());
    static_cast<QDialog&>(find<QFileDialog>()).accept();
    settle();
}

} // namespace rfs::test
