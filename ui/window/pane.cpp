#include "ui/window/pane.h"

#include "ui/shared/strings.h"
#include "ui/shared/style.h"
#include "ui/shared/theme.h"
#include "ui/window/views.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QTabBar>
#include <QVBoxLayout>

namespace rfs::ui {

Pane::Pane(const QStringList& views) : m_views(views), m_tabs(new QTabBar), m_header(new QHBoxLayout)
{
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::NoFocus); // Each view has a key of its own.
    for (const QString& view : views) {
        const ViewType& type = viewType(view);
        m_tabs->setTabToolTip(m_tabs->addTab(type.title), plainTip(QString("%1 (%2)").arg(type.summary, type.key)));
    }
    m_header->setContentsMargins(2, 0, 2, 0);
    m_header->addWidget(m_tabs, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(1);
    layout->addLayout(m_header);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { Q_EMIT chosen(front()); });
}

QString Pane::front() const
{
    return m_views[m_tabs->currentIndex()];
}

void Pane::setFront(const QString& view)
{
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(m_views.indexOf(view)));
}

void Pane::hold(QWidget* view)
{
    if (m_held != view && m_held != nullptr && m_held->parentWidget() == this) {
        m_held->hide();
    }
    m_held = view;
    if (view->parentWidget() != this) {
        view->setParent(this);
        static_cast<QVBoxLayout*>(layout())->addWidget(view, 1);
    }
    view->show();
}

void Pane::addCorner(QWidget* control)
{
    m_header->addWidget(control);
}

void Pane::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(lineColour());
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.drawLine(0, m_tabs->geometry().bottom() + 1, width(), m_tabs->geometry().bottom() + 1);
}

} // namespace rfs::ui
