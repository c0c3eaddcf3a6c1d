#include "ui/review/review_view.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "ui/review/example_list.h"
#include "ui/review/queue_source.h"
#include "ui/review/queue_tree.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

#include <QScopedValueRollback>
#include <QTimer>
#include <utility>

namespace rfs::ui {
namespace {

/// As many as there are keys. The document view has a button for every form.
constexpr int kMostForms = 9;
constexpr int kPauseAfterEditMs = 100;

/// Returns the size of the rule or group with this id, or 0.
int sizeOfPlace(const Queue& queue, const std::string& id)
{
    const auto rule = std::ranges::find(queue.rules, id, [](const RuleQueue& one) { return one.rule.id; });
    const SuspectGroup* group = queue.findGroup(id);
    return rule != queue.rules.end() ? rule->size() : group != nullptr ? sizeOf(group->suspects) : 0;
}

} // namespace

ReviewView::ReviewView(Session& session)
    : Panel(session), m_source(new QueueSource(session, this)), m_queue(new QComboBox), m_part(new QComboBox),
      m_progress(new QProgressBar), m_queueAction(new QPushButton), m_status(plainLabel()), m_tree(new QueueTree),
      m_examples(new ExampleList(session)), m_scope(plainLabel()), m_reason(new QLineEdit)
{
    m_queue->setObjectName("queue");
    m_queue->setAccessibleName(tr("Queue"));
    m_queue->addItems({tr("Against the guideline"), tr("Surprising to the model"), tr("Other faults"), tr("Flagged"),
                       tr("Disagreements"), tr("Unlabelled"), tr("Conflicts with the files"),
                       tr("Repairs of spans and links")});
    m_queue->setCurrentIndex(std::clamp(QSettings().value("queue").toInt(), 0, m_queue->count() - 1));
    describe(m_part, "queuePart", tr("Review the whole corpus, the selected text or one category"));
    m_part->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_part->setMinimumContentsLength(9);
    m_part->setMaxVisibleItems(25);
    m_progress->setObjectName("reviewProgress");
    m_progress->setAccessibleName(tr("Review progress"));
    m_progress->setFixedWidth(fontMetrics().horizontalAdvance("88,888 of 88,888 decided") + 16);
    m_queueAction->setObjectName("queueAction");
    m_scope->setObjectName("scopeText");
    m_scope->setTextFormat(Qt::RichText);
    m_status->setObjectName("queueStatus");
    m_reason->setObjectName("reason");
    m_reason->setAccessibleName(tr("Reason"));
    m_reason->setPlaceholderText(tr("Reason for the next decision (N)"));
    createActions();
    layOut();

    connect(m_queue, &QComboBox::activated, this, [this](int index) { showQueue(static_cast<QueueKind>(index)); });
    connect(m_part, &QComboBox::activated, this, [this] { showQueue(kind()); });
    connect(m_queueAction, &QPushButton::clicked, this, [this] {
        kind() == QueueKind::Model ? m_source->rank() : Q_EMIT this->session().messages().importWanted();
        invalidate();
    });
    connect(m_tree, &QueueTree::placeChanged, this, &ReviewView::showExamples);
    connect(m_tree, &QueueTree::pressed, this, &ReviewView::lead);
    connect(m_examples, &ExampleList::clicked, this, &ReviewView::lead);
    connect(m_examples, &ExampleList::changed, this, [this] {
        if (!m_isUpdating) {
            lead();
        }
    });
    connect(m_source, &QueueSource::changed, this, &ReviewView::invalidate);
    connect(qApp, &QApplication::focusChanged, m_tree, [this](const QWidget* from, const QWidget* to) {
        // The focus also comes back from a dialog or from another program, and that must not change the target.
        if (from != nullptr && to != nullptr && from->window() == to->window() &&
            (to == m_tree || m_examples->isAncestorOf(to))) {
            m_onMention = to != m_tree;
            lead();
        }
    });
    followSession();
}

void ReviewView::followSession()
{
    const OpenProject* project = &session().project();
    MentionSelection* selection = &session().selection();
    const auto forget = [this] {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_rowBeforeEdit = m_shown ? m_examples->row() : m_rowBeforeEdit;
        m_shown.reset();
        m_examples->display({}, 0);
    };
    connect(project, &OpenProject::mentionsEdited, this, forget);
    connect(project, &OpenProject::closing, this, [this, forget] {
        forget();
        m_part->clear();
        m_seeksMention = true;
    });
    // An edit in the document is painted first, since a long queue takes as long again to build.
    auto* afterEdit = new QTimer(this);
    afterEdit->setSingleShot(true);
    afterEdit->setInterval(kPauseAfterEditMs);
    connect(afterEdit, &QTimer::timeout, this, &ReviewView::invalidate);
    connect(project, &OpenProject::edited, this, [this, afterEdit] {
        m_leads = false;
        afterEdit->start();
    });
    connect(project, &OpenProject::undoneOrRedone, this, [this] {
        m_seeksMention = true;
        m_leads = isAncestorOf(window()->focusWidget());
    });
    connect(project, &OpenProject::labelsChanged, this, [this, afterEdit] {
        m_keepsPlace = false;
        if (m_leads || m_shown || !afterEdit->isActive()) {
            invalidate();
        }
    });
    connect(selection, &MentionSelection::highlightChanged, this, [this] {
        if (!m_isUpdating) {
            m_leads = false;
            m_keepsPlace = m_keepsPlace && part().text == m_partText;
            m_shown&& part().text != m_partText ? invalidate() : showScope();
        }
    });
    connect(selection, &MentionSelection::groupLabelWanted, this, [this](int form) {
        if (m_leads) {
            decide({Response::Kind::Pick, form});
        }
    });
    connect(this, &Panel::deactivated, this, [this, selection] {
        if (std::exchange(m_leads, false)) {
            selection->dropGroup();
        }
    });
    refreshOn(&OpenProject::guidelineChanged);
}

void ReviewView::takeFocus()
{
    Panel::takeFocus();
    m_onMention = false;
    lead();
}

void ReviewView::lead()
{
    m_leads = session().project().isOpen();
    showScope();
}

QAction* ReviewView::addKey(const QList<QKeySequence>& keys, const std::function<void()>& action)
{
    auto* key = new QAction(this);
    key->setShortcuts(session().project().isReadOnly() ? QList<QKeySequence>() : keys); // A presentation has its own.
    key->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    key->setAutoRepeat(false); // A key held down must not decide group after group.
    connect(key, &QAction::triggered, this, action);
    m_tree->addAction(key);
    m_examples->addAction(key);
    return key;
}

void ReviewView::createActions()
{
    m_accept = addKey({tr("A")}, [this] { decide({Response::Kind::Accept}); });
    m_reject = addKey({tr("R")}, [this] { decide({Response::Kind::Reject}); });
    for (int form = 0; form < kMostForms; ++form) {
        m_formActions.push_back(addKey({QString::number(form + 1)}, [this, form] {
            decide({Response::Kind::Pick, form});
        }));
    }
    m_skip = addKey({tr("S")}, [this] { decide({Response::Kind::Skip}); });
    m_skip->setText(tr("Skip (S)"));
    m_skip->setToolTip(tr("Move to the end of the queue"));
    addKey({Qt::Key_Return, Qt::Key_Enter}, [this] { m_onMention ? m_tree->setFocus() : m_examples->setFocus(); });
    addKey({Qt::Key_Escape}, [this] { m_tree->setFocus(); });
    addKey({Qt::Key_Space}, [this] { m_examples->toggleCurrent(); });
    addKey({tr("N")}, [this] { m_reason->setFocus(); });
    connect(m_reason, &QLineEdit::returnPressed, this,
            [this] { m_onMention ? m_examples->setFocus() : m_tree->setFocus(); });
}

void ReviewView::layOut()
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_queue);
    top->addWidget(m_part);
    top->addWidget(m_queueAction);
    top->addWidget(m_status, 1);
    top->addWidget(m_progress);
    auto* lists = new QSplitter;
    lists->addWidget(m_tree);
    lists->addWidget(m_examples);
    lists->setSizes({400, 540});
    lists->setChildrenCollapsible(false);
    auto* buttons = new QToolBar;
    buttons->setToolButtonStyle(Qt::ToolButtonTextOnly);
    buttons->addActions({m_accept, m_reject, m_skip});
    for (QToolButton* button : buttons->findChildren<QToolButton*>()) {
        button->setAutoRaise(false);
    }
    buttons->layout()->setContentsMargins({});
    buttons->layout()->setSpacing(3);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(buttons);
    bottom->addWidget(m_reason, 1);

    auto* layout = new QVBoxLayout(content());
    layout->setContentsMargins(2, 4, 6, 2);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(lists, 1);
    layout->addWidget(m_scope);
    layout->addLayout(bottom);
    if (session().project().isReadOnly()) {
        buttons->hide();
        m_reason->hide();
    }
    m_scope->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_scope->setAlignment(Qt::AlignTop);
    setFocusProxy(m_tree);
}

QueueKind ReviewView::kind() const
{
    return static_cast<QueueKind>(m_queue->currentIndex());
}

QueuePart ReviewView::part() const
{
    return {m_part->currentIndex() > 1 ? m_part->currentText().toStdString() : "",
            m_part->currentIndex() == 1 ? session().selection().text() : -1};
}

void ReviewView::showQueue(QueueKind kind)
{
    m_queue->setCurrentIndex(static_cast<int>(kind));
    QSettings().setValue("queue", m_queue->currentIndex());
    m_onMention = false;
    m_leads = true;
    m_keepsPlace = false;
    invalidate();
    // Later, so that the Enter that chose the queue does not act here too.
    QMetaObject::invokeMethod(m_tree, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
}

void ReviewView::setControls(const Controls& controls)
{
    Panel::setControls(controls);
    m_seeksMention = true;
    invalidate();
}

QString ReviewView::status(const Queue* queue) const
{
    if (queue == nullptr && m_source->isWorking()) {
        return tr("Looking for suspects…");
    }
    if (queue == nullptr) {
        return kind() == QueueKind::Model
                   ? tr("Ranking trains a quick model five times, each without a fifth of the texts.")
                   : QString();
    }
    if (kind() == QueueKind::Disagreements) {
        QStringList lines;
        const DecisionLog& log = session().project().workspace().log();
        for (const Agreement& agreement : agreements(log.state(), log.batches())) {
            lines << qs(agreement.summary());
        }
        return lines.isEmpty() ? tr("Import a colleague's log to see where you differ.") : lines.join('\n');
    }
    if (kind() == QueueKind::Conflicts) {
        return queue->rules.empty() ? tr("No label has changed in the files against a decision.")
                                    : tr("Accept makes the decision again. Reject keeps the file's label.");
    }
    const int unlabelled = static_cast<int>(std::ranges::count(session().project().data().forms(), kNoLabel));
    if (queue->rules.empty() && unlabelled > 0) {
        return tr("Nothing is left to review here. The queue “Unlabelled” has %1.")
            .arg(qs(counted(unlabelled, "mention")));
    }
    if (queue->rules.empty() && kind() == QueueKind::Unlabelled) {
        return tr("Every mention has a label.");
    }
    if (queue->rules.empty()) {
        return kind() == QueueKind::Flagged ? tr("Nothing is flagged. Ctrl+M flags the mention in the document.")
                                            : tr("Nothing is left to review here.");
    }
    if (session().project().isReadOnly()) {
        return {};
    }
    if (kind() == QueueKind::Repairs) {
        return tr("Yellow shows the words after the repair. Space leaves one out.");
    }
    return kind() == QueueKind::Model
               ? tr("Most surprises are labelled rightly. Accept acts only where the words allow the form.")
               : tr("Enter switches between groups and single mentions; Space leaves one out.");
}

void ReviewView::refresh()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    if (m_part->count() == 0) {
        m_part->addItems({tr("All texts"), tr("This text")});
        for (const std::string& category : session().project().index().categories()) {
            m_part->addItems(category.empty() ? QStringList() : QStringList{qs(category)});
        }
    }
    m_partText = part().text;
    const bool keepsPlace = std::exchange(m_keepsPlace, true) && m_shown;
    const std::shared_ptr<const Queue> queue = m_source->build(kind(), part(), [&](const Queue& fresh) {
        return !keepsPlace || sizeOfPlace(fresh, m_tree->currentId()) == sizeOfPlace(*m_shown, m_tree->currentId());
    });
    m_shown = queue;
    m_queueAction->setVisible(kind() == QueueKind::Model || kind() == QueueKind::Disagreements);
    m_queueAction->setText(kind() != QueueKind::Model ? tr("Import a log…")
                           : queue                    ? tr("Rank again")
                                                      : tr("Rank the mentions"));
    m_queueAction->setEnabled(queue || !m_source->isWorking());
    m_status->setText(status(queue.get()));
    const int total = queue && part().isWhole() ? queue->decided + queue->size() : 0;
    m_progress->setVisible(total > 0);
    if (total > 0) {
        m_progress->setRange(0, total);
        m_progress->setValue(queue->decided);
        m_progress->setFormat(tr("%1 of %2 decided").arg(countText(queue->decided), countText(total)));
    }
    const std::vector<std::string>& forms = session().project().corpus().scheme.forms;
    for (int form = 0; form < kMostForms; ++form) {
        m_formActions[form]->setVisible(form < sizeOf(forms));
    }
    std::string wanted = m_wantedId.empty() ? m_tree->currentId() : std::exchange(m_wantedId, {});
    const int mention = session().selection().mention();
    const SuspectGroup* sought = queue && std::exchange(m_seeksMention, false) ? queue->groupOf(mention) : nullptr;
    m_tree->display(queue ? queue : std::make_shared<const Queue>(Queue{kind()}), session().project().data(),
                    sought != nullptr ? sought->id : wanted);
    if (sought != nullptr) {
        m_examples->display(m_tree->currentSuspects(),
                            static_cast<int>(queue->findSuspect(mention) - sought->suspects.data()));
        showScope();
    }
}

void ReviewView::showExamples()
{
    const bool same = m_tree->currentId() == std::exchange(m_shownId, m_tree->currentId());
    const int row = m_rowBeforeEdit >= 0 ? std::exchange(m_rowBeforeEdit, -1) : m_examples->row();
    m_leads = m_leads || !m_isUpdating;
    const QScopedValueRollback updating(m_isUpdating, true);
    m_examples->display(m_shown ? m_tree->currentSuspects() : std::vector<const Suspect*>(), same ? row : 0);
    showScope();
}

bool ReviewView::isSingle() const
{
    return m_onMention || (!m_tree->isOnRule() && m_examples->included().empty());
}

std::vector<const Suspect*> ReviewView::scope() const
{
    if (!m_leads) {
        const std::vector<int> alone = session().selection().highlighted();
        const Suspect* suspect = m_shown && alone.size() == 1 ? m_shown->findSuspect(alone.front()) : nullptr;
        return suspect != nullptr ? std::vector{suspect} : std::vector<const Suspect*>();
    }
    return isSingle() && m_examples->current() != nullptr ? std::vector{m_examples->current()} : m_examples->included();
}

void ReviewView::highlightScope()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const Suspect* example = m_examples->current();
    if (example == nullptr) {
        session().selection().dropGroup();
        return;
    }
    MentionSelection::Group group;
    for (const Suspect* suspect : scope()) {
        if (suspect->mention >= 0) {
            group.mentions.push_back(suspect->mention);
        }
        if (const std::optional<Edit>& repair = suspect->repair) {
            group.repairs.push_back(*repair);
        }
    }
    session().selection().highlightGroup(std::move(group), example->textIn(session().project().corpus()),
                                         example->mention);
}

void ReviewView::showButtons(const Suspect* example, const std::vector<const Suspect*>& covered)
{
    for (QAction* action : {m_reject, m_skip}) {
        action->setEnabled(!covered.empty());
    }
    const bool repairs = example == nullptr ? kind() == QueueKind::Repairs : example->repair.has_value();
    const bool aboutForm = example == nullptr || example->suggested != kNoLabel;
    const bool isFlag = kind() == QueueKind::Flagged;
    m_accept->setVisible(!isFlag);
    m_reject->setVisible(kind() != QueueKind::Unlabelled);
    m_accept->setEnabled(std::ranges::any_of(covered, &Suspect::acceptable));
    m_accept->setText(repairs ? tr("Repair (A)") : aboutForm ? tr("Accept (A)") : tr("Flag (A)"));
    m_accept->setToolTip(repairs     ? tr("Make the edit that is shown")
                         : aboutForm ? tr("Take the suggested form")
                                     : tr("It is a fault: flag it for another look"));
    m_reject->setText(isFlag ? tr("Unflag (R)") : tr("Reject (R)"));
    m_reject->setToolTip(aboutForm && !repairs ? tr("The label is right: keep it, and do not ask again")
                                               : tr("Nothing is wrong: do not ask again"));
}

void ReviewView::showScope()
{
    if (m_leads && session().project().isOpen()) {
        highlightScope();
    }
    // No row may look like the target while another mention is.
    m_examples->markCurrent(m_leads);
    m_tree->selectionModel()->select(m_leads ? m_tree->currentIndex() : QModelIndex(),
                                     QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    const std::vector<const Suspect*> covered = scope();
    const Suspect* example = m_leads ? m_examples->current() : covered.empty() ? nullptr : covered.front();
    showButtons(example, covered);
    if (m_examples->current() == nullptr || (session().project().isReadOnly() && example == nullptr)) {
        m_scope->clear();
        return;
    }
    const int count = sizeOf(covered);
    const QString what = isSingle() || !m_leads
                             ? tr("the highlighted mention alone")
                             : (m_tree->isOnRule() ? tr("the whole rule, %1") : tr("the whole group, %1"))
                                   .arg(qs(counted(count, "mention")));
    const int leftOut = isSingle() || !m_leads ? 0 : m_examples->size() - count;
    const QString reach = tr("The next decision covers <b>%1</b>").arg(what) +
                          (leftOut > 0 ? tr(" (%1 left out).").arg(countText(leftOut)) : ".") +
                          (m_leads ? "" : tr(" Ctrl+L goes back to the list."));
    const QString reason = example != nullptr ? escaped(example->reason)
                                              : tr("This queue has nothing against the mention in the document.");
    m_scope->setText("<p>" + reason + (session().project().isReadOnly() ? "" : "<br>" + reach) + "</p>");
}

void ReviewView::decide(Response response)
{
    std::vector<Suspect> suspects;
    for (const Suspect* suspect : scope()) {
        suspects.push_back(*suspect);
    }
    if (response.kind == Response::Kind::Pick && (!m_leads || m_examples->current() == nullptr)) {
        const std::vector<int> alone = session().selection().highlighted();
        suspects.assign(alone.size(), {alone.empty() ? 0 : alone.front()});
    }
    const DecisionLog::Note note{.author = authorName(),
                                 .reason = m_reason->text().trimmed().toStdString(),
                                 .scope = isSingle() || !m_leads ? "" : m_tree->currentId()};
    if (m_leads) {
        m_onMention ? m_examples->setFocus() : m_tree->setFocus();
    }
    const bool staysInGroup = !m_leads || (isSingle() && m_examples->size() > 1);
    const std::string next = staysInGroup ? m_tree->currentId() : m_tree->nextId();
    session().project().changeLog(tr("Decided"), [&](DecisionLog& log) {
        DecisionLog::Outcome outcome = respond(log, kind(), suspects, response, note);
        m_wantedId = next;
        m_reason->clear();
        return outcome;
    });
}

} // namespace rfs::ui
