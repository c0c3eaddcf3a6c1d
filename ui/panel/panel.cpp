#include "ui/panel/panel.h"

#include "core/base/containers.h"
#include "ui/shared/choices.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QLayout>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedLayout>
#include <QVBoxLayout>
#include <Qt>

#include <utility>

namespace rfs::ui {

namespace {

/// A scroll area gives its widget the height that wrapped text would like, where the least that it needs will do.
class PanelContent final : public QWidget {
public:
    [[nodiscard]] int heightForWidth(int width) const override
    {
        return layout() != nullptr ? layout()->minimumHeightForWidth(width) : -1;
    }
};

QString askingAgain()
{
    return Panel::tr("Mentions have been edited, so the model is asked again…");
}

} // namespace

Panel::Panel(Session& session)
    : m_session(session), m_pages(new QStackedLayout(this)), m_content(new PanelContent), m_hint(plainLabel()),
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
    // On a small screen a view scrolls, so that no view decides how small the window can be.
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(m_content);
    area->setMinimumSize(200, 90);
    area->setBackgroundRole(QPalette::Base);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_pages->addWidget(area);
    m_pages->addWidget(empty);
    connect(m_button, &QPushButton::clicked, this, [this] {
        // It may replace itself, and the hint may have changed since the button went down.
        if (const auto action = m_action) {
            action();
        }
    });
    refreshOn(&OpenProject::opened);
    connect(&session.project(), &OpenProject::mentionsEdited, this, [this] {
        if (m_showsRun) {
            m_active ? showHint(askingAgain()) : invalidate();
        }
    });
    const auto updateHint = [this] {
        if (m_pages->currentIndex() == 1) {
            invalidate();
        }
    };
    connectEach(session, this, updateHint, &TrainingJobs::trainingChanged, &Runs::loadingAbandoned);
    connect(&session.jobs(), &JobQueue::busyChanged, this, [this] {
        if (!m_session.project().isOpen()) {
            invalidate();
        }
    });
}

void Panel::setActive(bool active)
{
    if (std::exchange(m_active, active) && !active) {
        Q_EMIT deactivated();
    }
    if (m_outdated) {
        invalidate();
    }
}

void Panel::takeFocus()
{
    if (m_pages->currentIndex() == 0) {
        setFocus();
    } else {
        m_button->isHidden() ? m_hint->setFocus() : m_button->setFocus();
    }
}

Panel::Controls Panel::controls() const
{
    Controls result;
    for (const QWidget* control : m_content->findChildren<QWidget*>(QRegularExpression("^[a-z]+([A-Z][a-z]+)*$"))) {
        const std::string name = control->objectName().toStdString();
        if (const auto* choice = qobject_cast<const QComboBox*>(control)) {
            result[name] = chosenName(choice).toStdString();
        } else if (const auto* tick = qobject_cast<const QCheckBox*>(control)) {
            result[name] = tick->isChecked() ? "on" : "off";
        } else if (const auto* number = qobject_cast<const QSpinBox*>(control)) {
            result[name] = std::to_string(number->value());
        }
    }
    return result;
}

void Panel::setControls(const Controls& controls)
{
    // In the order of their making, since one control may decide what the next offers.
    for (const QPointer<QWidget> control : m_content->findChildren<QWidget*>(QRegularExpression("."))) {
        const auto found = control.isNull() ? controls.end() : controls.find(control->objectName().toStdString());
        if (found == controls.end()) {
            continue;
        }
        const QString value = qs(found->second);
        if (auto* choice = qobject_cast<QComboBox*>(control)) {
            if (const int item = findChoice(choice, value); item >= 0 && item != choice->currentIndex()) {
                choice->setCurrentIndex(item);
                Q_EMIT choice->activated(item);
            }
        } else if (auto* tick = qobject_cast<QCheckBox*>(control);
                   tick != nullptr && tick->isChecked() != (value == "on")) {
            tick->click();
        } else if (auto* number = qobject_cast<QSpinBox*>(control)) {
            number->setValue(value.toInt());
        }
    }
}

void Panel::invalidate()
{
    m_outdated = !m_active;
    if (!m_active) {
        return;
    }
    if (!m_session.project().isOpen() && m_session.jobs().isBusy()) {
        showHint(tr("Opening…"));
        return;
    }
    if (!m_session.project().isOpen()) {
        showHint(tr("No corpus is open."), tr("Open…"), [this] { Q_EMIT m_session.messages().openWanted(); });
        return;
    }
    m_pages->setCurrentIndex(0);
    refresh();
}

void Panel::showHint(const QString& text, const QString& button, std::function<void()> action)
{
    m_hint->setText(text);
    m_button->setText(button);

    m_button->setVisible(!button.isEmpty() && !m_session.project().isReadOnly());
    m_action = std::move(action);
    m_pages->setCurrentIndex(1);
}

bool Panel::requireRun(const QString& purpose)
{
    const Run* run = m_session.runs().selected();
    m_showsRun = run != nullptr;
    if (run != nullptr && m_session.runs().isLoading() &&
        (m_session.runs().chosenId() == run->info.id || contains(run->predicted, kNoLabel))) {
        showHint(askingAgain());
        return false;
    }
    if (m_session.runs().selected() == nullptr && m_session.runs().isLoading()) {
        showHint(tr("Loading the run…"));
    } else if (m_session.runs().selected() == nullptr && m_session.training().isTraining()) {
        showHint(tr("A model is being trained."));
    } else if (m_session.runs().selected() == nullptr) {
        const bool isForScoring = !m_session.project().corpus().traits.hasSplits ||
                                  m_session.project().data().labelled(Selection::All, kTrain).empty();
        showHint(isForScoring
                     ? purpose + "\n" + tr("Or use one from another corpus: Model > Bring a run from another project.")
                     : purpose,
                 tr("Train a model…"), [this] { Q_EMIT m_session.messages().trainingWanted(); });
    }
    return m_session.runs().selected() != nullptr;
}

bool Panel::requireRepresentation(const QString& purpose, const QString& refusal)
{
    if (!requireRun(purpose)) {
        return false;
    }
    const RunInfo& run = m_session.runs().selected()->info;
    const bool offers = m_session.runs().model()->representation() != nullptr;
    if (!offers) {
        showHint(refusal.arg(runName(run)), tr("Train a model…"),
                 [this] { Q_EMIT m_session.messages().trainingWanted(); });
    }
    return offers;
}

const RunInfo* Panel::requireWordsRun(const QString& purpose)
{
    const RunInfo* run = m_session.runs().wordsRun();
    if (run == nullptr && m_session.training().isTraining()) {
        showHint(tr("A model is being trained."));
    } else if (run == nullptr) {
        showHint(purpose, tr("Train a model of words"), [this] {
            m_session.training().train(
                {std::ranges::find_if(m_session.catalog().models, &ModelType::learnsWords)->name});
            Q_EMIT m_session.messages().viewWanted(objectName()); // It has no curve to watch.
        });
    }
    return run;
}

void Panel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        invalidate();
    }
    QWidget::changeEvent(event);
}

} // namespace rfs::ui
