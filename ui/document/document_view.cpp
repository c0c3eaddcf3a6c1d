#include "ui/document/document_view.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/label_set.h"
#include "ui/document/comment_list.h"
#include "ui/document/document_html.h"
#include "ui/panel/bulk_preview.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/icons.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"
#include "ui/shared/style.h"

#include <QAction>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QTextBrowser>
#include <QToolButton>
#include <QVBoxLayout>

#include <utility>

namespace rfs::ui {

DocumentView::DocumentView(Session& session)
    : Panel(session), m_text(new RunningText(session)), m_details(new QTextBrowser), m_showsDetails(new QToolButton),
      m_reason(new QLineEdit), m_edits(new EditActions(session, *m_text, [this] { return takeReason(); })),
      m_target(new QLabel), m_formBar(new FlowLayout), m_flag(new QToolButton), m_comment(new QToolButton),
      m_comments(new CommentList(session))
{
    m_details->setObjectName("documentText");
    m_details->setAccessibleName(tr("Details of the mention"));
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->document()->setDocumentMargin(4);
    describe(m_showsDetails, "showDetails", tr("Show the features and the model's input"));
    m_showsDetails->setText(tr("Details"));
    m_showsDetails->setCheckable(true);
    m_target->setObjectName("labelTarget");
    m_flag->setObjectName("flag");
    m_flag->setText(tr("Flag"));
    m_flag->setIcon(iconNamed("flag"));
    m_flag->setCheckable(true);
    addKey(m_flag, tr("Ctrl+M"));
    m_flag->setToolTip(tr("Mark what is highlighted for another look (Ctrl+M)"));
    describe(m_comment, "comment", tr("Comment"), tr("Comment on what is highlighted (Ctrl+K)"));
    m_comment->setText(tr("Comment"));
    m_comment->setIcon(iconNamed("chat-left-text"));
    addKey(m_comment, tr("Ctrl+K"));
    connect(m_comment, &QToolButton::clicked, m_comments, &CommentList::commentOnHighlighted);
    createReasonField();
    layOut();
    setFocusProxy(m_text);

    connect(m_flag, &QToolButton::clicked, this, &DocumentView::toggleFlag);
    connect(m_showsDetails, &QToolButton::toggled, this, &DocumentView::invalidate);
    connect(this, &Panel::deactivated, this, &DocumentView::invalidate);
    connect(this, &Panel::deactivated, m_edits, &EditActions::update);
    connect(m_text, &RunningText::resized, this, &DocumentView::shareHeight, Qt::QueuedConnection);
    refreshOn(&MentionSelection::highlightChanged, &OpenProject::labelsChanged, &Runs::selectedChanged,
              &MentionSelection::filterChanged);
}

void DocumentView::createReasonField()
{
    describe(m_reason, "editReason", tr("Reason"));
    m_reason->setPlaceholderText(tr("Reason for the next edit or label; Enter goes back to the text"));
    m_reason->hide();
    auto* ask = new QAction(tr("Give a &reason for the next edit"), this);
    ask->setShortcut(tr("N"));
    ask->setShortcutContext(Qt::WidgetShortcut);
    ask->setShortcutVisibleInContextMenu(true);
    m_text->addAction(ask);
    connect(ask, &QAction::triggered, this, [this] {
        m_reason->show();
        m_reason->setFocus();
    });
    connect(m_reason, &QLineEdit::returnPressed, this, [this] {
        m_text->setFocus();
        m_reason->setVisible(!m_reason->text().isEmpty());
    });
}

void DocumentView::layOut()
{
    auto* edit = new QToolButton;
    describe(edit, "editMenu", tr("Add, delete, move or link a mention"));
    edit->setText(tr("Edit"));
    edit->setIcon(iconNamed("pencil"));
    edit->setPopupMode(QToolButton::InstantPopup);
    edit->setMenu(new QMenu(edit));
    edit->menu()->addActions(editActions());

    m_formBar->addWidget(m_target);
    auto* tools = new QWidget; // These three stay together when the row is full.
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QToolButton* button : {edit, m_comment, m_flag}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    m_formBar->addWidget(tools);

    auto* details = new QHBoxLayout;
    details->addWidget(m_details);
    details->addWidget(m_showsDetails, 0, Qt::AlignTop);

    auto* layout = new QVBoxLayout(content());
    layout->addWidget(m_text, 5);
    layout->addWidget(m_comments);
    layout->addLayout(details, 2);
    layout->addWidget(m_reason);
    layout->addLayout(m_formBar);
    m_text->setMinimumHeight(2 * fontMetrics().height());
    m_details->setMinimumHeight(2 * fontMetrics().height());
}

/// A short text takes the height that it needs, and a long one all but a few lines.
void DocumentView::shareHeight()
{
    const bool isShort = session().project().isOpen() && session().project().corpus().traits.hasTemplates;
    m_showsDetails->setVisible(!isShort);
    m_text->setMaximumHeight(isShort ? std::max(m_text->minimumHeight(), m_text->heightOfText()) : QWIDGETSIZE_MAX);
    m_details->setMaximumHeight(isShort || m_showsDetails->isChecked() ? QWIDGETSIZE_MAX : 4 * fontMetrics().height());
}

void DocumentView::resizeEvent(QResizeEvent* event)
{
    Panel::resizeEvent(event);
    if (const bool isWide = width() > 100 * fontMetrics().horizontalAdvance('x');
        std::exchange(m_isWide, isWide) != isWide) {
        invalidate();
    }
}

void DocumentView::createFormButtons()
{
    for (const QToolButton* button : std::exchange(m_forms, {})) {
        delete button;
    }
    for (int form = 0; form < std::min(kMaxForms, sizeOf(session().project().corpus().scheme.forms)); ++form) {
        QToolButton* button = m_forms.emplace_back(new QToolButton);
        button->setCheckable(true);
        button->setObjectName(QString("form%1").arg(form + 1));
        if (form < 9) {
            addKey(button, QString("Ctrl+%1").arg(form + 1));
            auto* digit =
                new QShortcut(QString::number(form + 1), m_text, button, &QToolButton::click, Qt::WidgetShortcut);
            digit->setAutoRepeat(false);
            connect(button, &QObject::destroyed, digit, &QObject::deleteLater);
        }
        m_formBar->insertWidget(form + 1, button);
        connect(button, &QToolButton::clicked, this, [this, form] { label(form); });
    }
}

void DocumentView::showButtons()
{
    const std::vector<std::string>& forms = session().project().corpus().scheme.forms;
    if (sizeOf(m_forms) != std::min(kMaxForms, sizeOf(forms))) {
        createFormButtons();
    }
    const ReviewState& state = session().project().workspace().log().state();
    const std::vector<int> mentions = session().selection().highlighted();
    const int count = session().selection().targetCount();
    const auto holdsForAll = [&](const auto& test) { return !mentions.empty() && std::ranges::all_of(mentions, test); };
    m_target->setText(count > 1 ? tr("<b>All %1:</b>").arg(countText(count)) : tr("Label:"));
    for (int form = 0; form < sizeOf(m_forms); ++form) {
        m_forms[form]->setText(withoutMnemonics(qs(forms[form])));
        m_forms[form]->setToolTip(
            plainTip(tr("Label the %1 as a %2")
                         .arg(count > 1 ? qs(counted(count, "highlighted mention")) : tr("highlighted mention"),
                              qs(forms[form])) +
                     (form < 9 ? tr(" (Ctrl+%1)").arg(form + 1) : "")));
        m_forms[form]->setEnabled(count > 0);
        m_forms[form]->setChecked(holdsForAll([&](int mention) { return state.data.form(mention) == form; }));
        QFont font = m_forms[form]->font();
        font.setBold(m_forms[form]->isChecked());
        m_forms[form]->setFont(font);
    }
    m_flag->setEnabled(!mentions.empty());
    m_comment->setEnabled(!mentions.empty());
    m_flag->setChecked(holdsForAll([&](int mention) { return state.marks[mention].flagged; }));
}

void DocumentView::refresh()
{
    showButtons();
    const bool showsAll = session().project().corpus().traits.hasTemplates || m_showsDetails->isChecked();
    m_details->setHtml(documentHtml(session(), !showsAll ? 0 : m_isWide ? 2 : 1));
    m_comments->refresh();
    m_text->refresh();
    m_edits->update();
    shareHeight();
}

QString DocumentView::takeReason()
{
    QString reason = m_reason->text().trimmed();
    m_reason->clear();
    m_reason->hide();
    return reason;
}

void DocumentView::label(int form)
{
    MentionSelection& selection = session().selection();
    if (selection.isQueueHighlighted()) {
        Q_EMIT selection.groupLabelWanted(form);
    } else {
        const std::vector<int> mentions = selection.highlighted();
        std::vector<Suspect> covered;
        std::ranges::transform(mentions, std::back_inserter(covered), [](int mention) { return Suspect{mention}; });
        previewBulk(this, session().project(), covered, {Response::Kind::Pick, form},
                    tr("Label all as %1").arg(qs(session().project().corpus().scheme.name(form))),
                    [=, this] { decide(mentions, Verdict::Label, form, takeReason()); });
    }
    showButtons(); // A refused click has toggled its button all the same.
}

void DocumentView::decide(const std::vector<int>& mentions, Verdict verdict, int form, const QString& reason)
{
    std::vector<Choice> choices;
    choices.reserve(mentions.size());
    for (const int mention : mentions) {
        choices.push_back({mention, verdict, form});
    }
    session().project().changeLog(tr("Decided"), [=, this](DecisionLog& log) {
        return log.decide(choices, {session().project().author(), reason.toStdString()});
    });
}

void DocumentView::toggleFlag()
{
    const std::vector<int> mentions = session().selection().highlighted();
    if (!m_flag->isChecked()) {
        decide(mentions, Verdict::Dismiss, kNoLabel, {});
        return;
    }
    m_flag->setChecked(false); // Until the flag is on the disk.
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(mentions.size() > 1 ? tr("Flag %1").arg(qs(counted(sizeOf(mentions), "mention")))
                                               : tr("Flag this mention"));
    dialog->setLabelText(tr("What needs another look? (optional)"));
    dialog->setOkButtonText(tr("Flag"));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, mentions, then = AnnotatedCorpus(session().project().data())](const QString& reason) {
                decide(session().project().followed(then, mentions), Verdict::Flag, kNoLabel, reason);
            });
    showModal(dialog);
}

} // namespace rfs::ui
