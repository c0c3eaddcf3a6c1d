#include "ui/presentation/stage.h"

#include "core/base/containers.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QVBoxLayout>
#include <Qt>

namespace rfs::ui {

Stage::Stage(Session& session, LessonPlayer& player, ViewMaker makeView)
    : m_session(session), m_player(player), m_makeView(std::move(makeView)), m_caption(plainLabel()),
      m_pages(new QStackedWidget), m_slide(new Slide(session)), m_footer(plainLabel())
{
    setObjectName("stage");
    const auto scale = [this](QLabel* label, double factor) {
        QFont scaled = font();
        scaled.setPointSizeF(factor * scaled.pointSizeF());
        label->setFont(scaled);
        label->setAlignment(Qt::AlignCenter);
    };
    m_caption->setObjectName("stageCaption");
    m_caption->setMargin(fontMetrics().height() / 3);
    scale(m_caption, 1.3);
    m_footer->setObjectName("stageFooter");
    m_footer->setForegroundRole(QPalette::PlaceholderText);
    scale(m_footer, 0.8);
    m_pages->addWidget(m_slide);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // A projector does not grow for a wide view.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->setSpacing(2);
    layout->addWidget(m_caption);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_footer);
    createKeys();
    connect(&player, &LessonPlayer::stepChanged, this, &Stage::showStep);
    connect(&session.messages(), &Messages::announced, this,
            [this](const QString& message) { message.isEmpty() ? showStep() : m_footer->setText(message); });
    showStep();
}

void Stage::createKeys()
{
    const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& action) {
        auto* key = new QAction(this);
        key->setShortcuts(keys);
        connect(key, &QAction::triggered, this, action);
        addAction(key);
    };
    // A click that comes while a step's run is loading is meant for that step.
    const auto advanceWhenLoaded = [this](int steps) {
        m_session.runs().afterLoading(this, [this, steps] { advance(steps); });
    };
    add({Qt::Key_Right, Qt::Key_Space, Qt::Key_PageDown}, [=] { advanceWhenLoaded(1); });
    add({Qt::Key_Left, Qt::Key_Backspace, Qt::Key_PageUp}, [=] { advanceWhenLoaded(-1); });
    add({tr("J")}, [this] { Q_EMIT mentionStepWanted(1); });
    add({tr("K")}, [this] { Q_EMIT mentionStepWanted(-1); });
    add({tr("B"), Qt::Key_Period}, [this] {
        if (m_pages->currentWidget() != m_slide) {
            const QString view = m_shown;
            m_slide->setGuessing(true);
            showView("document");
            m_behindBlank = view;
        } else if (!m_behindBlank.isEmpty()) {
            showView(QString(m_behindBlank));
        } else {
            m_slide->setGuessing(!m_slide->isGuessing());
        }
    });
    for (const auto& [key, name] :
         {std::pair(tr("A"), "prediction"), std::pair(tr("C"), "confusion"), std::pair(tr("P"), "probes"),
          std::pair(tr("T"), "tree"), std::pair(tr("W"), "what-if"), std::pair(tr("Q"), "who-wrote")}) {
        add({key, "Alt+" + key}, [this, view = QString(name)] { showView(m_shown == view ? "document" : view); });
    }
    add({tr("M")}, [this] { chooseModels(); });
    add({tr("L")}, [this] { m_player.offerLessons(this, mapToGlobal(rect().center() / 2)); });
    add({tr("Ctrl+Q")}, [this] { Q_EMIT quitWanted(); });
    add({QKeySequence::HelpContents}, [this] { Q_EMIT helpWanted(); });
    add({Qt::Key_Escape, Qt::Key_F5, tr("Shift+F5")}, [this] { Q_EMIT leaveWanted(); });
}

void Stage::showStep()
{
    const Bookmark* step = m_player.current();
    m_caption->setText(step != nullptr ? qs(step->caption) : QString());
    m_caption->setVisible(!m_caption->text().isEmpty());
    m_footer->setText(
        (step != nullptr ? m_player.position() + " · " : "") +
        tr("→ next · B blank · M models · A attention · W what if · Q quiz · L lessons · F1 keys · Esc leave"));
}

void Stage::advance(int steps)
{
    showStep();
    const bool isSlide = m_pages->currentWidget() == m_slide;
    if (isSlide ? m_slide->reveal(steps) : m_views.at(m_shown)->advance(steps, m_player.current() != nullptr)) {
        return;
    }
    if (m_player.current() == nullptr) {
        const int before = m_session.selection().mention();
        isSlide ? Q_EMIT mentionStepWanted(steps) : static_cast<void>(showView("document"));
        if (isSlide && m_session.selection().mention() == before) {
            m_footer->setText(tr("The list of mentions ends here. Esc leaves, to change its filter."));
        }
    } else if (m_player.canAdvance(steps)) {
        m_player.advance(steps);
    } else if (steps > 0) {
        m_footer->setText(tr("That was the last step. L chooses a lesson, and Esc leaves."));
    }
}

void Stage::chooseModels()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<std::string> rivals = m_session.runs().rivals();
    QMenu* first = menu->addMenu(tr("First model"));
    menu->addSection(tr("Beside it, up to two"));
    for (const RunInfo& run : m_session.runs().all()) {
        const QString title = withoutMnemonics(runTitle(run, m_session.catalog()));
        const bool isFirst = m_session.runs().selected() != nullptr && m_session.runs().selected()->info.id == run.id;
        QAction* select = first->addAction(title, this, [this, id = run.id] { m_session.runs().select(id); });
        QAction* add = menu->addAction(title, this, [this, rivals, id = run.id](bool on) {
            std::vector<std::string> chosen = rivals;
            std::erase(chosen, id);
            if (on) {
                chosen.insert(chosen.begin(), id);
                chosen.resize(std::min(2, sizeOf(chosen)));
            }
            m_session.runs().setRivals(chosen);
        });
        select->setCheckable(true);
        select->setChecked(isFirst);
        add->setCheckable(true);
        add->setChecked(contains(rivals, run.id));
        add->setVisible(!isFirst);
    }
    menu->popup(mapToGlobal(rect().center() / 2));
}

Panel* Stage::showView(const QString& name)
{
    if (!m_views.contains(name)) {
        if (Panel* made = m_views[name] = m_makeView(name); made != nullptr) {
            m_pages->addWidget(made);
            if (name == "prediction") { // It has little to show, and the whole screen for it.
                QFont larger = font();
                larger.setPointSizeF(1.7 * larger.pointSizeF());
                made->setFont(larger);
            }
        }
    }
    m_shown = name;
    m_behindBlank.clear();
    Panel* view = m_views[name];
    m_pages->setCurrentWidget(view != nullptr ? static_cast<QWidget*>(view) : m_slide);
    for (const auto& [other, panel] : m_views) {
        if (panel != nullptr) {
            panel->setActive(panel == view);
        }
    }
    // The editor would take the keys that go on, so it waits for a click or for Tab.
    view != nullptr&& name != "what-if" ? view->takeFocus() : m_pages->setFocus();
    return view;
}

void Stage::enter(const Bookmark& step)
{
    m_slide->setGuessing(step.isBlank);
    if (Panel* view = showView(qs(step.view)); view != nullptr) {
        view->setControls(step.controls);
    }
}

} // namespace rfs::ui
