#include "ui/figures/figure_source.h"

#include "ui/figures/figure_dialog.h"
#include "ui/figures/figure_painter.h"

#include <QMenu>
#include <QTextEdit>
#include <QWidget>
#include <Qt>

namespace rfs::ui {

FigureSource::FigureSource(QWidget* widget) : QObject(widget)
{
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(widget, &QWidget::customContextMenuRequested, this, [this, widget](QPoint position) {
        const auto* text = qobject_cast<QTextEdit*>(widget);
        QMenu* menu = text != nullptr ? const_cast<QTextEdit*>(text)->createStandardContextMenu() : new QMenu(widget);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addSeparator();
        // What the widget shows may change while the menu is open.
        const auto add = [&](const QString& title, const std::function<void()>& action) {
            menu->addAction(title, this,
                            [this, action] {
                                if (m_make) {
                                    action();
                                }
                            })
                ->setEnabled(m_make != nullptr);
        };
        add(tr("Copy &figure"), [this] { copyFigure(exhibit()); });
        add(tr("&Export figure…"), [this, widget] { showModal(new FigureDialog({this}, widget->window())); });
        menu->popup(widget->mapToGlobal(position));
    });
}

QList<FigureSource*> FigureSource::visibleIn(const QWidget* root)
{
    QList<FigureSource*> sources = root->findChildren<FigureSource*>();
    sources.removeIf([root](const FigureSource* source) {
        const QWidget* widget = source->widget();
        const bool isInDialog =
            widget->window() != root->window() && qobject_cast<QDialog*>(widget->window()) != nullptr;
        return !source->m_make || !widget->isVisible() || isInDialog;
    });
    return sources;
}

} // namespace rfs::ui
