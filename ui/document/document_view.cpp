#include "ui/document/document_view.h"

#include "core/base/containers.h"
#include "core/corpus/label_set.h"
#include "ui/document/document_html.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QSplitter>
#include <QTextBrowser>
#include <QToolButton>
#include <QUrl>
#include <QVBoxLayout>
#include <Qt>

#include <utility>

namespace rfs::ui {

DocumentView::DocumentView(Session& session)
    : Panel(session), m_runningText(new RunningText(session)), m_text(new QTextBrowser), m_formBar(new QGridLayout),
      m_flag(new QToolButton)
{
    m_text->setObjectName("documentText");
    m_text->setAccessibleName(tr("Document"));
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(8);
    m_flag->setObjectName("flag");
    m_flag->setText(tr("⚑ Flag"));
    m_flag->setCheckable(true);
    addKey(m_flag, tr("Ctrl+M"));
    m_flag->setToolTip(tr("Mark this mention for another look (Ctrl+M)"));

    auto* bar = new QHBoxLayout;
    bar->addWidget(new QLabel(tr("Label:")));
    bar->addLayout(m_formBar);
    bar->addStretch();
    bar->addWidget(m_flag);
    m_formBar->setSpacing(2);
    auto* layout = new QVBoxLayout(content());
    layout->setContentsMargins(2, 4, 2, 2);
    layout->setSpacing(4);
    auto* texts = new QSplitter(Qt::Vertical);
    texts->addWidget(m_runningText);
    texts->addWidget(m_text);
    texts->setSizes({600, 400});
    m_runningText->setMinimumHeight(2 * fontMetrics().height());
    m_text->setMinimumHeight(2 * fontMetrics().height());
    texts->setChildrenCollapsible(false);
    layout->addWidget(texts, 1);
    layout->addLayout(bar);
    setFocusProxy(m_text);

    connect(m_text, &QTextBrowser::anchorClicked, this,
            [&session](const QUrl& link) { session.selection().selectMention(link.path().toInt()); });
    connect(m_flag, &QToolButton::clicked, this, &DocumentView::toggleFlag);
    refreshOn(&MentionSelection::mentionChanged, &OpenProject::labelsChanged, &Runs::selectedChanged,
              &MentionSelection::filterChanged);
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
        }
        m_formBar->addWidget(button, form / 6, form % 6);
        connect(button, &QToolButton::clicked, this, [this, form] { decide(Verdict::Label, form); });
    }
}

void DocumentView::refresh()
{
    const std::vector<std::string>& forms = session().project().corpus().scheme.forms;
    if (sizeOf(m_forms) != std::min(kMaxForms, sizeOf(forms))) {
        createFormButtons();
    }
    const int mention = session().selection().mention();
    for (int form = 0; form < sizeOf(m_forms); ++form) {
        m_forms[form]->setText(withoutMnemonics(qs(forms[form])));
        m_forms[form]->setToolTip(plainTip(tr("Label this mention as a %1").arg(qs(forms[form])) +
                                           (form < 9 ? tr(" (Ctrl+%1)").arg(form + 1) : "")));
        m_forms[form]->setChecked(session().project().data().form(mention) == form);
        QFont font = m_forms[form]->font();
        font.setBold(m_forms[form]->isChecked());
        m_forms[form]->setFont(font);
    }
    m_flag->setChecked(session().project().workspace().log().state().marks[mention].flagged);
    m_text->setHtml(documentHtml(session()));
    m_runningText->setVisible(!session().project().corpus().traits.hasTemplates);
    if (!m_runningText->isHidden()) {
        m_runningText->showMention();
    }
}

void DocumentView::decide(Verdict verdict, int form, const QString& reason)
{
    session().project().changeLog(tr("Decided"), [&](DecisionLog& log) {
        return log.decide({{session().selection().mention(), verdict, form}}, {authorName(), reason.toStdString()});
    });
}

void DocumentView::toggleFlag()
{
    if (!m_flag->isChecked()) {
        decide(Verdict::Dismiss, kNoLabel);
        return;
    }
    m_flag->setChecked(false); // Until the flag is on the disk.
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Flag this mention"));
    dialog->setLabelText(tr("What needs another look? (optional)"));
    dialog->setOkButtonText(tr("Flag"));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& reason) { decide(Verdict::Flag, kNoLabel, reason); });
    showModal(dialog);
}

} // namespace rfs::ui
