#include "ui/shared/panel.h"

#include "ui/shared/strings.h"

#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace rfs::ui {

Panel::Panel(Session& session)
    : m_session(session), m_pages(new QStackedLayout(this)), m_content(new QWidget), m_hint(plainLabel()),
      m_button(new QPushButton)
{
    auto* empty = new QWidget;
    auto* layout = new QVBoxLayout(empty);
    layout->addStretch();
    layout->addWidget(m_hint);
    layout->addWidget(m_button, 0, Qt::AlignHCenter);
    layout->addStretch();
    m_hint->setAlignment(Qt::AlignCenter);
    m_button->setObjectName("hintButton");
    m_pages->addWidget(m_content);
    m_pages->addWidget(empty);
    connect(m_button, &QPushButton::clicked, this, [this] {
        const auto action = m_action; // It may replace itself.
        action();
    });
    refreshOn(&Session::opened);
    const auto updateHint = [this] {
        if (m_pages->currentIndex() == 1) {
            invalidate();
        }
    };
    connect(&session, &Session::trainingChanged, this, updateHint);
}

void Panel::setActive(bool active)
{
    m_active = active;
    if (m_outdated) {
        invalidate();
    }
}

void Panel::invalidate()
{
    m_outdated = !m_active;
    if (!m_active) {
        return;
    }
    if (!m_session.isOpen()) {
        showHint(tr("No corpus is open."), tr("Open…"), [this] { Q_EMIT m_session.openWanted(); });
        return;
    }
    m_pages->setCurrentIndex(0);
    refresh();
}

void Panel::showHint(const QString& text, const QString& button, std::function<void()> action)
{
    m_hint->setText(text);
    m_button->setText(button);
    m_button->setVisible(!button.isEmpty());
    m_action = std::move(action);
    m_pages->setCurrentIndex(1);
}

bool Panel::requireRun(const QString& purpose)
{
    if (m_session.run() == nullptr && m_session.isTraining()) {
        showHint(tr("A model is being trained."));
    } else if (m_session.run() == nullptr) {
        showHint(purpose, tr("Train a model…"), [this] { Q_EMIT m_session.trainingWanted(); });
    }
    return m_session.run() != nullptr;
}

bool Panel::requireRepresentation(const QString& purpose, const QString& refusal)
{
    if (!requireRun(purpose)) {
        return false;
    }
    const RunInfo& run = m_session.run()->info;
    const bool offers = m_session.workspace().typeOf(run).offersRepresentation;
    if (!offers) {
        showHint(refusal.arg(qs(run.request.model)), tr("Train a model…"),
                 [this] { Q_EMIT m_session.trainingWanted(); });
    }
    return offers;
}

void Panel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
    QWidget::changeEvent(event);
}

} // namespace rfs::ui
