#include "ui/review/review_view.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "ui/panel/bulk_preview.h"
#include "ui/review/agreement_dialog.h"
#include "ui/review/example_list.h"
#include "ui/review/queue_choice.h"
#include "ui/review/queue_source.h"
#include "ui/review/queue_tree.h"
#include "ui/review/review_texts.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

#include <utility>

namespace rfs::ui {
namespace {

/// As many as there are keys. The document view has a button for every form.
constexpr int kMostForms = 9;
constexpr int kPauseAfterEditMs = 100;

/// Each project remembers its own queue, since one that suits a corpus may do harm in another.
QString queueKeyOf(const OpenProject& project)
{
    return "queue/" + qs(sha256(project.folder().string()).substr(0, 16));
}

/// Returns the size of the rule or group with this id, or 0.
int sizeOfPlace(const Queue& queue, const std::string& id)
{
    const auto rule = std::ranges::find(queue.rules, id, [](const RuleQueue& one) { return one.rule.id; });
    const SuspectGroup* group = queue.findGroup(id);
    return rule != queue.rules.end() ? rule->size() : group != nullptr ? sizeOf(group->suspects) : 0;
}

} // namespace

ReviewView::ReviewView(Session& session)
    : Panel(session), m_source(new QueueSource(session, this)), m_queue(new QueueChoice), m_part(new QComboBox),
      m_progress(new QProgressBar), m_queueAction(new QPushButton), m_agreement(new QPushButton(tr("Agreement…"))),
      m_status(plainLabel()), m_tree(new QueueTree), m_examples(new ExampleList(session)), m_scope(plainLabel()),
      m_reason(new QLineEdit)
{
    m_agreement->setObjectName("agreement");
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
    m_reason->setPlaceholderText(tr("Reason (N)"));
    createActions();
    layOut();

    connect(m_queue, &QComboBox::activated, this, [this] { showQueue(kind()); });
    connect(m_queue, &QueueChoice::opening, this, &ReviewView::showCounts);
    connect(m_agreement, &QPushButton::clicked, this, [this] { showAgreement(this->session(), this); });
    connect(m_part, &QComboBox::activated, this, [this] { showQueue(kind()); });
    connect(m_queueAction, &QPushButton::clicked, this, &ReviewView::runQueueAction);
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
        m_order.reset();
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
    // Whoever comes back to a single mention must not find its whole group under the next key.
    m_onMention && m_examples->current() != nullptr ? m_examples->setFocus() : Panel::takeFocus();
    lead();
}

void ReviewView::step(int rows)
{
    takeFocus();
    QKeyEvent key(QEvent::KeyPress, rows > 0 ? Qt::Key_Down : Qt::Key_Up, Qt::NoModifier);
    QCoreApplication::sendEvent(m_onMention ? m_examples->focusProxy() : m_tree, &key);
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
    auto* top = new FlowLayout({m_queue, m_part, m_queueAction, m_agreement, m_progress});
    auto* lists = new Pair(m_tree, m_examples, 135, 40, 40);
    m_status->setForegroundRole(QPalette::PlaceholderText);

    auto* bottom = new QHBoxLayout;
    for (QAction* action : {m_accept, m_reject, m_skip}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        bottom->addWidget(button);
        const auto follow = [this, button, action] {
            button->setHidden(!action->isVisible() || session().project().isReadOnly());
        };
        connect(action, &QAction::visibleChanged, button, follow);
        if (session().project().isReadOnly()) {
            follow();
        }
    }
    bottom->addWidget(m_reason, 1);

    auto* layout = new QVBoxLayout(content());
    layout->addLayout(top);
    layout->addWidget(m_status);
    layout->addWidget(lists, 1);
    layout->addWidget(m_scope);
    layout->addLayout(bottom);
    if (session().project().isReadOnly()) {
        m_reason->hide();
    }
    m_scope->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_scope->setAlignment(Qt::AlignTop);
    setFocusProxy(m_tree);
}

QueueKind ReviewView::kind() const
{
    return m_queue->kind();
}

QueuePart ReviewView::part() const
{
    return {m_part->currentIndex() > 1 ? m_part->currentText().toStdString() : "",
            m_part->currentIndex() == 1 ? session().selection().text() : -1};
}

void ReviewView::showQueue(QueueKind kind)
{
    m_queue->setKind(kind);
    if (kind != QueueKind::Search && kind != QueueKind::Share && session().project().isOpen()) {
        QSettings().setValue(queueKeyOf(session().project()), static_cast<int>(kind));
    }
    m_order.reset();
    m_onMention = false;
    m_leads = true;
    m_keepsPlace = false;
    invalidate();
    // Later, so that the Enter that chose the queue does not act here too.
    QMetaObject::invokeMethod(m_tree, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
}

void ReviewView::setControls(const Controls& controls)
{
    Controls others = controls;
    const auto name = others.extract("queue");
    if (const auto wanted = name ? m_queue->kindNamed(qs(name.mapped())) : std::nullopt; wanted && *wanted != kind()) {
        showQueue(*wanted);
    }
    Panel::setControls(others);
    m_seeksMention = true;
    invalidate();
}

void ReviewView::runQueueAction()
{
    if (kind() == QueueKind::Disagreements) {
        Q_EMIT session().messages().importWanted();
        return;
    }
    kind() == QueueKind::Model ? m_source->rank() : m_source->learnAgain(kind());
    showQueue(kind());
}

void ReviewView::showCounts()
{
    m_queue->showCounts([this](QueueKind other) { return m_source->count(other, part()); });
}

std::shared_ptr<const Queue> ReviewView::buildQueue()
{
    const bool keepsPlace = std::exchange(m_keepsPlace, true) && m_shown && !m_shown->rules.empty();
    const std::shared_ptr<Queue> queue = m_source->build(kind(), part(), [&](const Queue& fresh) {
        // What has been learnt anew waits for the next decision, since it may change any suggestion.
        return !keepsPlace || (!learnsFromDecisions(kind()) &&
                               sizeOfPlace(fresh, m_tree->currentId()) == sizeOfPlace(*m_shown, m_tree->currentId()));
    });
    if (queue && m_order && m_partText == part().text) {
        queue->keepOrderOf(*m_order);
    }
    m_partText = part().text;
    // An undo brings rules and groups back, and they return to their places in the first queue that was shown.
    m_order = m_order && m_order->size() > (queue ? queue->size() : 0) ? m_order : queue;
    return queue;
}

void ReviewView::showHeader(const Queue* queue)
{
    const bool isBlind = session().project().workspace().share().isBlind;
    m_queue->showCount(kind(), queue != nullptr ? std::optional(queue->size()) : std::nullopt);
    if (m_queue->isOpen()) {
        showCounts();
    }
    m_queueAction->setVisible(kind() == QueueKind::Disagreements ||
                              (!isBlind && (kind() == QueueKind::Model || learnsFromDecisions(kind()))));
    m_queueAction->setText(kind() == QueueKind::Disagreements ? tr("Import a log…")
                           : kind() != QueueKind::Model       ? tr("Sort anew")
                           : queue != nullptr                 ? tr("Rank again")
                                                              : tr("Rank the mentions"));
    m_queueAction->setToolTip(
        learnsFromDecisions(kind()) ? tr("Learn from all your decisions, and put the most doubtful first") : "");
    m_queueAction->setEnabled(queue != nullptr || !m_source->isWorking());
    m_agreement->setVisible(kind() == QueueKind::Disagreements);
    m_status->setText(queue != nullptr        ? adviceOn(session().project(), *queue)
                      : m_source->isWorking() ? tr("Looking for suspects…")
                      : kind() == QueueKind::Model
                          ? tr("Ranking trains a quick model five times, each without a fifth of the texts.")
                          : QString());
    const int total = queue != nullptr && part().isWhole() ? queue->decided + queue->size() : 0;
    m_progress->setVisible(total > 0);
    if (total > 0) {
        m_progress->setRange(0, total);
        m_progress->setValue(queue->decided);
        m_progress->setFormat(tr("%1 of %2 decided").arg(countText(queue->decided), countText(total)));
    }
}

void ReviewView::refresh()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    if (m_part->count() == 0) {
        setChoices(m_part, {{"All texts", tr("All texts")}, {"This text", tr("This text")}});
        for (const std::string& category : session().project().index().categories()) {
            if (!category.empty()) {
                addChoice(m_part, {qs(category), qs(category)});
            }
        }
        // The guideline has few rules for running text.
        const QueueKind usual =
            session().project().corpus().traits.hasTemplates ? QueueKind::Guideline : QueueKind::Likely;
        m_queue->setKind(static_cast<QueueKind>(
            QSettings().value(queueKeyOf(session().project()), static_cast<int>(usual)).toInt()));
    }
    const std::shared_ptr<const Queue> queue = m_shown = buildQueue();
    showHeader(queue.get());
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
                            static_cast<int>(queue->findSuspect(mention) - sought->suspects.data()),
                            kind() == QueueKind::Disagreements);
        showScope();
    }
}

void ReviewView::showExamples()
{
    const bool same = m_tree->currentId() == std::exchange(m_shownId, m_tree->currentId());
    const int row = m_rowBeforeEdit >= 0 ? std::exchange(m_rowBeforeEdit, -1) : m_examples->row();
    m_leads = m_leads || !m_isUpdating;
    const QScopedValueRollback updating(m_isUpdating, true);
    m_examples->display(m_shown ? m_tree->currentSuspects() : std::vector<const Suspect*>(), same ? row : 0,
                        kind() == QueueKind::Disagreements);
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

void ReviewView::showButtons(const std::vector<const Suspect*>& covered)
{
    const AnnotatedCorpus& data = session().project().data();
    const auto titleOf = [&](Response::Kind response) {
        return withoutMnemonics(titleOfResponse(data, kind(), covered, {response}));
    };
    const bool hasSuggestions =
        kind() != QueueKind::Flagged && kind() != QueueKind::Search && kind() != QueueKind::Share;
    m_accept->setVisible(hasSuggestions);
    m_accept->setEnabled(hasSuggestions && std::ranges::any_of(covered, &Suspect::acceptable));
    m_accept->setText(titleOf(Response::Kind::Accept) + tr(" (A)"));
    m_accept->setToolTip(tr("Do what is suggested"));
    m_reject->setVisible(kind() != QueueKind::Unlabelled);
    m_reject->setEnabled(std::ranges::any_of(covered, [&](const Suspect* one) {
        return one->repair || data.form(one->mention) != kNoLabel || kind() == QueueKind::Flagged ||
               kind() == QueueKind::Faults;
    }));
    m_reject->setText(titleOf(Response::Kind::Reject) + tr(" (R)"));
    m_reject->setToolTip(tr("Nothing is wrong: do not ask again"));
    m_skip->setEnabled(!covered.empty());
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
    showButtons(covered);
    if (m_examples->current() == nullptr || (session().project().isReadOnly() && example == nullptr)) {
        m_scope->clear();
        return;
    }
    const int count = sizeOf(covered);
    const int highlighted = session().selection().targetCount();
    const QString what = !m_leads && highlighted > 1 ? qs(counted(highlighted, "highlighted mention"))
                         : isSingle() || !m_leads
                             ? tr("the highlighted mention alone")
                             : (m_tree->isOnRule() ? tr("the whole rule, %1") : tr("the whole group, %1"))
                                   .arg(qs(counted(count, "mention")));
    const int leftOut = isSingle() || !m_leads ? 0 : m_examples->size() - count;
    const QString reach =
        tr("The next decision covers <b>%1</b>").arg(what) +
        (leftOut > 0 ? tr(" (%1 left out).").arg(countText(leftOut)) : ".") +
        (m_leads ? " " + describeTally(m_tree->currentTally()) : tr(" Ctrl+L goes back to the list."));
    const QString reason = example != nullptr ? closedUp(escaped(example->reason))
                           : highlighted > 1  ? tr("The buttons under the text label them.")
                                              : tr("This queue has nothing against the selected mention.");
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
        suspects.clear();
        std::ranges::transform(alone, std::back_inserter(suspects), [](int mention) { return Suspect{mention}; });
    }
    const DecisionLog::Note note{.reason = m_reason->text().trimmed().toStdString(),
                                 .scope = isSingle() || !m_leads ? "" : m_tree->currentId()};
    if (m_leads) {
        m_onMention ? m_examples->setFocus() : m_tree->setFocus();
    }
    const bool staysInGroup = !m_leads || (isSingle() && m_examples->size() > 1);
    const std::string next = staysInGroup ? m_tree->currentId() : m_tree->nextId();
    const auto change = [=, this, queue = kind()](DecisionLog& log) {
        DecisionLog::Note signedNote = note;
        signedNote.author = session().project().author();
        DecisionLog::Outcome outcome = respond(log, queue, suspects, response, signedNote);
        m_wantedId = next;
        m_reason->clear();
        return outcome;
    };
    previewBulk(this, session().project(), suspects, response,
                titleOfResponse(session().project().data(), kind(), scope(), response),
                [this, change] { session().project().changeLog(tr("Decided"), change); });
}

} // namespace rfs::ui
