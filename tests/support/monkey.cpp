#include "tests/support/monkey.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QMenuBar>
#include <QTest>
#include <QWheelEvent>

namespace rfs::test {

namespace {

template <typename List>
auto anyOf(const List& list, Random& random)
{
    return list[random.below(static_cast<int>(list.size()))];
}

/// Returns the shortcuts of the window's actions, but those that leave the project.
QList<QKeySequence> shortcutsOf(const QWidget& window)
{
    QList<QKeySequence> keys;
    for (const QAction* action : window.findChildren<QAction*>()) {
        keys += action->shortcuts();
    }
    for (const char* leaving : {"Ctrl+Q", "Ctrl+W", "F1", "Ctrl+P", "Ctrl+Shift+P"}) {
        keys.removeAll(QKeySequence(leaving));
    }
    return keys;
}

} // namespace

Monkey::Monkey(WindowDriver& driver, int seed) : m_driver(driver), m_random(seed)
{
    driver.window.findChild<QWidget*>("startPage")->setEnabled(false); // Its buttons download and open corpora.
    QObject::connect(&m_popupWatch, &QTimer::timeout, [this] { answerPopup(); });
    m_popupWatch.start(20);
}

QWidget* Monkey::anyWidgetIn(QWidget& root)
{
    QList<QWidget*> widgets = root.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* one) {
        return !one->isVisible() || one->window() != root.window() || one->size().isEmpty();
    });
    if (widgets.isEmpty() || m_random.below(2) == 0) { // Large widgets deserve more than their share.
        QWidget* hit = root.childAt(anyPointIn(root));
        return hit != nullptr ? hit : &root;
    }
    return anyOf(widgets, m_random);
}

QPoint Monkey::anyPointIn(const QWidget& widget)
{
    const int x = m_random.below(std::max(1, widget.width()));
    return {x, m_random.below(std::max(1, m_random.below(2) == 0 ? widget.height() : std::min(60, widget.height())))};
}

QString Monkey::pressKey(QWidget& target)
{
    static const QStringList plain =
        QString("Up Down Left Right Home End PgUp PgDown Space Return Esc Tab Backspace Del Shift+Left Shift+Right "
                "Shift+Down + - * / [ ] | 1 2 3 4 A A R S N J K E L M Z")
            .split(' ');
    const QKeySequence key =
        m_random.below(3) == 0 ? anyOf(shortcutsOf(m_driver.window), m_random) : QKeySequence(anyOf(plain, m_random));
    QTest::keySequence(&target, key);
    return key.toString();
}

QString Monkey::useMouse(QWidget& target)
{
    const QPointer<QWidget> widget(&target);
    const QPoint from = anyPointIn(target);
    const QPoint to = anyPointIn(target);
    const int kind = m_random.below(8);
    if (kind == 0) {
        QWheelEvent wheel(from, target.mapToGlobal(from), {}, {0, 120 * (m_random.below(7) - 3)}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&target, &wheel);
        return "wheel";
    }
    if (kind == 1) {
        QContextMenuEvent menu(QContextMenuEvent::Mouse, from, target.mapToGlobal(from));
        QCoreApplication::sendEvent(&target, &menu);
        return "context menu";
    }
    const auto send = [&](QEvent::Type type, QPoint at, Qt::MouseButtons held) {
        if (!widget.isNull()) {
            QMouseEvent event(type, at, widget->mapToGlobal(at),
                              type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
            QCoreApplication::sendEvent(widget, &event);
        }
    };
    if ((target.focusPolicy() & Qt::ClickFocus) != 0) {
        target.setFocus(Qt::MouseFocusReason);
    }
    send(QEvent::MouseButtonPress, from, Qt::LeftButton);
    if (kind == 2) {
        send(QEvent::MouseMove, (from + to) / 2, Qt::LeftButton);
        send(QEvent::MouseMove, to, Qt::LeftButton);
    }
    send(QEvent::MouseButtonRelease, kind == 2 ? to : from, {});
    if (kind == 3 && QApplication::activeModalWidget() == nullptr) {
        send(QEvent::MouseButtonDblClick, from, Qt::LeftButton);
        send(QEvent::MouseButtonRelease, from, {});
    }
    return kind == 2 ? "drag" : kind == 3 ? "double click" : "click";
}

void Monkey::answerPopup()
{
    const QPointer<QWidget> popup = QApplication::activePopupWidget();
    if (popup.isNull()) {
        return;
    }
    if (qobject_cast<QMenuBar*>(popup->parentWidget()) == nullptr) {
        QWidget* list = popup->focusWidget() != nullptr ? popup->focusWidget() : popup.data();
        for (int steps = m_random.below(6); steps >= 0; --steps) {
            QTest::keyClick(list, Qt::Key_Down);
        }
        QTest::keyPress(list, Qt::Key_Return);
    }
    if (!popup.isNull()) {
        popup->close();
    }
}

void Monkey::closeRiskyDialogs()
{
    static const QRegularExpression risky(
        "File|Fetch|Manual|Reproduce|Train|Apply|Pack|Figure|CrossValidation|MessageBox");
    for (const QPointer<QWidget> window : QApplication::topLevelWidgets()) {
        if (!window.isNull() && window->isVisible() && risky.match(window->metaObject()->className()).hasMatch()) {
            window->close();
        }
    }
}

void Monkey::closeDialogs()
{
    for (const QPointer<QWidget> window : QApplication::topLevelWidgets()) {
        if (!window.isNull() && qobject_cast<QDialog*>(window) != nullptr) {
            window->close();
        }
    }
    m_driver.window.presentation().stop();
    m_driver.window.activateWindow();
}

QString Monkey::act(QWidget& view)
{
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog != nullptr && m_random.below(8) == 0) {
        closeDialogs();
        return "closing a dialog";
    }
    QWidget& root = dialog != nullptr ? *dialog : view.isVisible() ? view : *m_driver.window.centralWidget();
    root.activateWindow();
    QCoreApplication::processEvents();
    QWidget* focus = root.window()->focusWidget();
    const bool isKey = m_random.below(2) == 0;
    QWidget* target = isKey && focus != nullptr ? focus : anyWidgetIn(root);
    const QString place = QString(" on %1 %2").arg(target->metaObject()->className(), target->objectName());
    const QString deed = isKey ? pressKey(*target) : useMouse(*target);
    answerPopup();
    closeRiskyDialogs();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return deed + place;
}

} // namespace rfs::test
