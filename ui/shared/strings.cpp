#include "ui/shared/strings.h"

#include <QLabel>

namespace rfs::ui {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace rfs::ui
