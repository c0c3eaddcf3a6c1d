#pragma once

#include "core/base/random.h"
#include "tests/support/window_driver.h"

#include <QTimer>

namespace rfs::test {

/// A Monkey sends random keys and clicks to the window and its dialogs. It closes at once every dialog that could reach
/// a file or the network, or start long work.
class Monkey {
public:
    Monkey(WindowDriver& driver, int seed);

    /// Does one thing to the view, or to the dialog in front of it. Returns what, for the message of a failed test.
    QString act(QWidget& view);
    void closeDialogs();

private:
    [[nodiscard]] QWidget* anyWidgetIn(QWidget& root);
    [[nodiscard]] QPoint anyPointIn(const QWidget& widget);
    QString pressKey(QWidget& target);
    QString useMouse(QWidget& target);
    void answerPopup();
    void closeRiskyDialogs();

    WindowDriver& m_driver;
    Random m_random;
    QTimer m_popupWatch; ///< Some menus wait for an answer before the click that opened them returns.
};

} // namespace rfs::test
