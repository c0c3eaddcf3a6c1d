#include "ui/shared/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <QWidget>
#include <Qt>

#include <array>

namespace rfs::ui {

namespace {

/// Fusion outlines a tick box in a darker shade of the window, which a dark window hides.
class ClearStyle final : public QProxyStyle {
public:
    ClearStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

} // namespace

void applyStyle()
{
    QApplication::setStyle(new ClearStyle);
}

void applyTheme(Theme theme)
{
    const bool dark = theme == Theme::Dark;
    const auto pick = [dark](QRgb light, QRgb darkened) { return QColor(dark ? darkened : light); };
    QPalette palette(pick(0xF2F2F2, 0x3A3D42), pick(0xF2F2F2, 0x2D2F33));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1A1A1A, 0xE8E8E8));
        palette.setColor(QPalette::Disabled, role, pick(0x9A9A9A, 0x808080));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1F2124));
    palette.setColor(QPalette::AlternateBase, pick(0xF7F7F7, 0x26282C));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFF0, 0x3A3D42));
    palette.setColor(QPalette::PlaceholderText, pick(0x666666, 0xA4A4A4));
    palette.setColor(QPalette::Link, dark ? kSky : kBlue);
    palette.setColor(QPalette::Highlight, kBlue);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    // The list that has the keys must stand out from the others.
    palette.setColor(QPalette::Inactive, QPalette::Highlight, pick(0xCFE3EF, 0x2B4152));
    palette.setColor(QPalette::Inactive, QPalette::HighlightedText, palette.color(QPalette::Text));

    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

Theme currentTheme()
{
    return QApplication::palette().color(QPalette::Base).lightness() < 128 ? Theme::Dark : Theme::Light;
}

QColor formColour(int form)
{
    constexpr std::array colours{kBlue, kOrange, kGreen, kPurple, kSky, kVermilion};
    return form == kNoLabel ? kGrey : colours[form % colours.size()];
}

QColor classColour(const Task& task, int label)
{
    return formColour(label == kNoLabel ? kNoLabel : task.formsOf(label).front());
}

QColor tint(const QColor& colour, double share)
{
    const QColor base = QApplication::palette().color(QPalette::Base);
    const auto mix = [share](int from, int to) { return qRound(from + share * (to - from)); };
    return {mix(base.red(), colour.red()), mix(base.green(), colour.green()), mix(base.blue(), colour.blue())};
}

QColor textOn(const QColor& background)
{
    return qGray(background.rgb()) > 130 ? Qt::black : Qt::white;
}

QColor textColour()
{
    return QApplication::palette().color(QPalette::Text);
}

QColor mutedColour()
{
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor warningColour()
{
    return currentTheme() == Theme::Dark ? QColor(0xFF9A52) : QColor(0xB34700);
}

} // namespace rfs::ui
