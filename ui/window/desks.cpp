#include "ui/window/desks.h"

#include <QApplication>

namespace rfs::ui {
namespace {

/// In a window this wide, a drawer takes nothing that the main view needs.
constexpr int kRoomyWidth = 1600;

} // namespace

Desks::Desks(Session& session, LessonPlayer& player)
{
    for (const ViewType& type : viewTypes()) {
        ui::Panel* view = m_panels[type.name] = type.make(session, player);
        view->setParent(this);
        view->hide();
    }
    for (const DeskType& type : deskTypes()) {
        Desk* desk = m_desks[type.name] = new Desk(type);
        addWidget(desk);
        connect(desk, &Desk::chosen, this, &Desks::turnTo);
        connect(desk, &Desk::drawerToggled, this, &Desks::lendViews);
    }
    m_desk = m_desks.at(deskTypes().front().name);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) {
        for (const auto& [name, view] : m_panels) {
            if (to != nullptr && view->isAncestorOf(to)) {
                makeCurrent(viewType(name));
            }
        }
    });
}

void Desks::setStartPage(QWidget* page)
{
    addWidget(m_startPage = page);
    showStartPage();
}

void Desks::showStartPage()
{
    setCurrentWidget(m_startPage);
    lendViews();
    m_startPage->setFocus();
    Q_EMIT deskChanged();
}

void Desks::showDesk(const QString& name)
{
    m_desk = name.isEmpty() ? m_desk : m_desks.at(name);
    showView(m_desk->mainView());
}

QString Desks::desk() const
{
    return currentWidget() == m_desk ? m_desk->type().name : QString();
}

void Desks::showView(const QString& name)
{
    const ViewType& type = viewType(name);
    if (!m_desk->reveal(type.name)) {
        m_desk = m_desks.at(homeOf(type.name).name);
        m_desk->reveal(type.name);
    }
    if (type.followsMention && panel(name)->parentWidget() == this) { // Only the first time, as the user may shut it.
        m_desk->setDrawerOpen(true);
    }
    // While the views move, the focus would pass through others, and the review would take that for a choice.
    if (QWidget* focus = window()->focusWidget(); focus != nullptr && !panel(name)->isVisible()) {
        focus->clearFocus();
    }
    setCurrentWidget(m_desk);
    lendViews();
    panel(name)->takeFocus();
    makeCurrent(type);
    Q_EMIT deskChanged();
}

void Desks::showViewAtHome(const QString& name)
{
    m_desk = m_desks.at(homeOf(name).name);
    showView(name);
}

/// A look at another tab at the side must not take the keys from the main view.
void Desks::turnTo(const QString& name)
{
    if (name == m_desk->mainView() || !panel(m_desk->mainView())->isAncestorOf(window()->focusWidget())) {
        showView(name);
    } else {
        lendViews();
    }
}

void Desks::lendViews()
{
    QList<ui::Panel*> shown;
    for (Pane* pane : desk().isEmpty() || !m_isWatched ? QList<Pane*>() : m_desk->openPanes()) {
        pane->hold(shown.emplace_back(panel(pane->front())));
    }
    for (const auto& [name, view] : m_panels) {
        if (!shown.contains(view)) {
            view->setActive(false);
        }
    }
    for (ui::Panel* view : shown) {
        view->setActive(true);
    }
    if (!shown.isEmpty() && !shown.contains(panel(m_bookmarkView))) {
        m_bookmarkView = viewType(m_desk->mainView()).isIndex ? "document" : m_desk->mainView();
    }
}

void Desks::makeCurrent(const ViewType& type)
{
    m_current = type.name;
    if (!type.isIndex) {
        m_bookmarkView = type.name;
    }
}

void Desks::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    lendViews();
}

void Desks::reset()
{
    for (const auto& [name, desk] : m_desks) {
        desk->reset();
        desk->setDrawerOpen(window()->width() >= kRoomyWidth);
    }
    lendViews();
}

QVariantMap Desks::save() const
{
    QVariantMap layout{{"last", m_desk->type().name}};
    for (const auto& [name, desk] : m_desks) {
        layout[name] = desk->save();
    }
    return layout;
}

void Desks::restore(const QVariantMap& layout)
{
    for (const auto& [name, desk] : m_desks) {
        desk->restore(layout[name].toList());
        m_desk = layout["last"] == name ? desk : m_desk;
    }
}

} // namespace rfs::ui
