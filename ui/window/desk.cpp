#include "ui/window/desk.h"

#include "ui/shared/dialogs.h"
#include "ui/shared/icons.h"

#include <QSplitter>
#include <QToolButton>

namespace rfs::ui {
namespace {

template <typename Part>
void shareOut(QSplitter& splitter, const std::vector<Part>& parts)
{
    QList<int> sizes;
    for (const Part& part : parts) {
        sizes << 100 * part.share; // Sizes beyond any screen's are scaled down in proportion.
    }
    splitter.setSizes(sizes);
}

} // namespace

Desk::Desk(const DeskType& type) : QSplitter(type.orientation), m_type(type)
{
    setChildrenCollapsible(false);
    for (const DeskType::Strip& strip : type.strips) {
        QSplitter* splitter =
            m_strips.emplace_back(new QSplitter(type.orientation == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal));
        splitter->setChildrenCollapsible(false);
        addWidget(splitter);
        m_drawer = strip.isDrawer ? splitter : m_drawer;
        for (const DeskType::Place& place : strip.places) {
            splitter->addWidget(m_panes.emplace_back(new Pane(place.views)));
            connect(m_panes.last(), &Pane::chosen, this, &Desk::chosen);
        }
    }
    if (m_drawer != nullptr) {
        addDrawerButton();
    }
    reset();
}

void Desk::addDrawerButton()
{
    m_drawerButton = new QToolButton;
    describe(m_drawerButton, "showExamples", tr("Examples"),
             tr("Show the list of mentions, and the selected one in its text"));
    m_drawerButton->setText(tr("Examples"));
    m_drawerButton->setIcon(iconNamed("list-ul"));
    m_drawerButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_drawerButton->setAutoRaise(true);
    m_drawerButton->setCheckable(true);
    paneWith(m_type.mainView)->addCorner(m_drawerButton);
    connect(m_drawerButton, &QToolButton::clicked, this, [this](bool isOpen) {
        setDrawerOpen(isOpen);
        Q_EMIT drawerToggled();
    });
}

Pane* Desk::paneWith(const QString& view) const
{
    const auto found = std::ranges::find_if(m_panes, [&](const Pane* pane) { return pane->offers(view); });
    return found == m_panes.end() ? nullptr : *found;
}

QList<Pane*> Desk::openPanes() const
{
    QList<Pane*> panes = m_panes;
    panes.removeIf(
        [this](const Pane* pane) { return pane->parentWidget() == m_drawer && !m_drawerButton->isChecked(); });
    return panes;
}

bool Desk::reveal(const QString& view)
{
    Pane* pane = paneWith(view);
    if (pane != nullptr) {
        pane->setFront(view);
        if (pane->parentWidget() == m_drawer) {
            setDrawerOpen(true);
        }
    }
    return pane != nullptr;
}

void Desk::setDrawerOpen(bool isOpen)
{
    if (m_drawer != nullptr) {
        m_drawerButton->setChecked(isOpen);
        m_drawer->setVisible(isOpen);
    }
}

void Desk::reset()
{
    setDrawerOpen(true); // A hidden strip would get no share.
    shareOut(*this, m_type.strips);
    for (int at = 0; at < m_strips.size(); ++at) {
        shareOut(*m_strips[at], m_type.strips[at].places);
        for (const DeskType::Place& place : m_type.strips[at].places) {
            reveal(place.views.first());
        }
    }
    setDrawerOpen(false);
}

QVariantList Desk::save() const
{
    QVariantList state{m_drawer != nullptr && m_drawerButton->isChecked(), mainView(), saveState()};
    for (const QSplitter* strip : m_strips) {
        state << strip->saveState();
    }
    return state;
}

void Desk::restore(const QVariantList& state)
{
    if (state.size() == 3 + m_strips.size()) {
        setDrawerOpen(state[0].toBool());
        reveal(state[1].toString());
        restoreState(state[2].toByteArray());
        for (int at = 0; at < m_strips.size(); ++at) {
            m_strips[at]->restoreState(state[3 + at].toByteArray());
        }
    }
}

} // namespace rfs::ui
