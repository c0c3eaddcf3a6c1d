#include "ui/shared/style.h"

#include "ui/shared/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace rfs::ui {
namespace {

void drawBox(QPainter* painter, const QRect& area, const QBrush& ground, const QColor& outline, double radius = 4)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(ground);
    painter->drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void drawButton(const QStyleOption& option, QPainter* painter)
{
    const auto is = [&](QStyle::StateFlag flag) { return option.state.testFlag(flag); };
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool hasKeys = is(QStyle::State_HasFocus) && is(QStyle::State_KeyboardFocusChange);
    if (is(QStyle::State_On) || is(QStyle::State_Sunken)) {
        drawBox(painter, option.rect, tint(selectionColour(), currentTheme() == Theme::Dark ? 0.42 : 0.22),
                selectionColour());
    } else {
        drawBox(painter, option.rect,
                is(QStyle::State_MouseOver) && is(QStyle::State_Enabled) ? tint(selectionColour(), 0.14)
                                                                         : option.palette.button(),
                hasKeys || isDefault ? selectionColour() : lineColour());
    }
}

void drawTab(const QStyleOption& option, QPainter* painter)
{
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect.adjusted(4, option.rect.height() - 3, -4, 0), selectionColour());
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter->fillRect(option.rect.adjusted(4, option.rect.height() - 3, -4, 0), lineColour());
    }
}

void drawProgress(const QStyleOptionProgressBar& bar, QPainter* painter)
{
    QRect done = bar.rect.adjusted(2, 2, -2, -2);
    done.setWidth(done.width() * std::max(0, bar.progress - bar.minimum) / std::max(1, bar.maximum - bar.minimum));
    painter->fillRect(done, tint(selectionColour(), 0.3));
}

/// FlatStyle is Fusion without its gradients, which hide outlines and pressed buttons in a dark window.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        switch (element) {
        case PE_PanelButtonCommand:
            drawButton(*option, painter);
            break;
        case PE_PanelButtonTool:
            if (!option->state.testFlag(State_AutoRaise) ||
                option->state.testAnyFlags(State_On | State_Sunken | State_MouseOver)) {
                drawButton(*option, painter);
            }
            break;
        case PE_Frame:
            drawBox(painter, option->rect, Qt::NoBrush, lineColour(), 0);
            break;
        case PE_FrameLineEdit:
            drawBox(painter, option->rect, Qt::NoBrush,
                    option->state.testFlag(State_HasFocus) ? selectionColour() : lineColour());
            break;
        case PE_FrameTabBarBase:
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), lineColour());
            break;
        case PE_IndicatorCheckBox:
        case PE_IndicatorItemViewItemCheck:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            drawBox(painter, option->rect, Qt::NoBrush, mutedColour(), 0);
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        switch (element) {
        case CE_TabBarTabShape:
            drawTab(*option, painter);
            break;
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
            painter->fillRect(option->rect, option->palette.alternateBase());
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), lineColour());
            painter->fillRect(option->rect.adjusted(option->rect.width() - 1, 5, 0, -5), lineColour());
            break;
        case CE_ToolButtonLabel: {
            QStyleOptionToolButton button = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
            button.rect.adjust(button.toolButtonStyle == Qt::ToolButtonTextBesideIcon ? 2 : 0,
                               button.toolButtonStyle == Qt::ToolButtonTextUnderIcon ? 3 : 0, 0, 0);
            QProxyStyle::drawControl(element, &button, painter, widget);
            break;
        }
        case CE_ProgressBarGroove:
            drawBox(painter, option->rect, option->palette.base(), lineColour());
            break;
        case CE_ProgressBarContents:
            drawProgress(*qstyleoption_cast<const QStyleOptionProgressBar*>(option), painter);
            break;
        case CE_ProgressBarLabel:
            drawItemText(painter, option->rect, Qt::AlignCenter, option->palette, true,
                         qstyleoption_cast<const QStyleOptionProgressBar*>(option)->text, QPalette::Text);
            break;
        case CE_Splitter:
        case CE_ToolBar:
            break;
        case CE_ComboBoxLabel: {
            QStyleOptionComboBox box = *qstyleoption_cast<const QStyleOptionComboBox*>(option);
            const int room = subControlRect(CC_ComboBox, &box, SC_ComboBoxEditField, widget).width();
            box.currentText = box.fontMetrics.elidedText(box.currentText, Qt::ElideRight, room);
            QProxyStyle::drawControl(element, &box, painter, widget);
            break;
        }
        default:
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        painter->fillRect(option->rect, option->palette.base());
        const QColor thumb = tint(kGrey, option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 0.9 : 0.55);
        drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), thumb,
                thumb, 3);
    }

    [[nodiscard]] QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                         const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const int height = option->fontMetrics.height() + 12;
        switch (type) {
        case CT_PushButton:
            return {contents.width() + 20, std::max(height, contents.height() + 8)};
        case CT_ToolButton: {
            const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
            const bool hasIconBeside = button != nullptr && button->toolButtonStyle == Qt::ToolButtonTextBesideIcon;
            return {size.width() + (hasIconBeside ? -4 : 2), std::max(height, size.height())};
        }
        case CT_ComboBox:
        case CT_LineEdit:
        case CT_SpinBox:
            return {size.width() + 4, std::max(height, size.height())};
        case CT_TabBarTab:
            return {size.width(), height + 4};
        default:
            return size;
        }
    }

    [[nodiscard]] int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (metric) {
        case PM_LayoutLeftMargin:
        case PM_LayoutTopMargin:
        case PM_LayoutRightMargin:
        case PM_LayoutBottomMargin:
            return kMargin;
        case PM_LayoutHorizontalSpacing:
        case PM_LayoutVerticalSpacing:
        case PM_SplitterWidth:
            return kSpacing;
        case PM_ToolBarItemMargin:
        case PM_ToolBarItemSpacing:
            return kSpacing / 2;
        case PM_ScrollBarExtent:
            return 12;
        case PM_TabBarTabShiftVertical:
            return 0;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }
};

} // namespace

void applyStyle()
{
    QApplication::setStyle(new FlatStyle);
}

QFont headingFont(QFont font, double scale)
{
    font.setBold(true);
    font.setPointSizeF(scale * font.pointSizeF());
    return font;
}

} // namespace rfs::ui
