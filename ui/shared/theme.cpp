#include "ui/shared/theme.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <array>

namespace rfs::ui {
namespace {

QColor byTheme(QRgb light, QRgb dark)
{
    return {currentTheme() == Theme::Dark ? dark : light};
}

} // namespace

void applyTheme(Theme theme)
{
    const bool dark = theme == Theme::Dark;
    const auto pick = [dark](QRgb light, QRgb darkened) { return QColor(dark ? darkened : light); };
    QPalette palette(pick(0xFAFBFC, 0x33373E), pick(0xF1F2F5, 0x2A2D33));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1B1E24, 0xE6E8EC));
        palette.setColor(QPalette::Disabled, role, pick(0x979CA5, 0x7B808A));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1E2024));
    palette.setColor(QPalette::AlternateBase, pick(0xF7F8FA, 0x24272C));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x3A3E46));
    palette.setColor(QPalette::PlaceholderText, pick(0x616772, 0xA2A8B3));
    palette.setColor(QPalette::Link, pick(0x3F4C63, 0xBCC8DD));
    palette.setColor(QPalette::Highlight, pick(0x46536B, 0x5E6D88));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    // The list that has the keys must stand out from the others.
    palette.setColor(QPalette::Inactive, QPalette::Highlight, pick(0xD8DDE6, 0x3A4250));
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
    constexpr std::array<QRgb, 6> colours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0x8C6D31};
    return form == kNoLabel ? kGrey : QColor(colours[form % colours.size()]);
}

QColor classColour(const Task& task, int label)
{
    return formColour(label == kNoLabel ? kNoLabel : task.formsOf(label).front());
}

QColor formInk(int form)
{
    return currentTheme() == Theme::Dark
               ? QColor::fromHslF(formColour(form).hslHueF(), formColour(form).hslSaturationF() * 0.8F, 0.68F)
               : formColour(form).darker(130);
}

QColor measureColour()
{
    return byTheme(0x6A4FC2, 0x9C86EB);
}

QColor valueColour(int value)
{
    constexpr std::array<QRgb, 4> colours{0x6A4FC2, 0xA9B23A, 0x4A3540, 0xB9B9C4};
    return QColor(colours[value % colours.size()]).darker(100 + 45 * (value / static_cast<int>(colours.size())));
}

QColor selectionColour()
{
    return byTheme(0x46536B, 0xA9B8D2);
}

QColor warningColour()
{
    return byTheme(0xB3261E, 0xFF8A80);
}

QColor textColour()
{
    return QApplication::palette().color(QPalette::Text);
}

QColor mutedColour()
{
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor lineColour()
{
    return byTheme(0xD3D7DE, 0x454A54);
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

} // namespace rfs::ui
