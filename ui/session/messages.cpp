#include "ui/session/messages.h"

#include <stdexcept>

namespace rfs::ui {

bool Messages::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::runtime_error& error) {
        Q_EMIT failed(QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace rfs::ui
