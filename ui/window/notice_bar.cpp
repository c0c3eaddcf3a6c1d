#include "ui/window/notice_bar.h"

#include "core/base/text.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/icons.h"
#include "ui/shared/strings.h"
#include "ui/shared/style.h"
#include "ui/shared/theme.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace rfs::ui {

NoticeBar::NoticeBar(Session& session)
    : m_session(session), m_text(plainLabel()), m_unmatched(new QPushButton(tr("Re-attach or drop…"))),
      m_conflicts(new QPushButton(tr("Show conflicts"))), m_reread(new QPushButton(tr("Read them again"))),
      m_language(new QPushButton(tr("Language…")))
{
    m_text->setObjectName("notices");
    m_unmatched->setObjectName("showUnmatched");
    m_conflicts->setObjectName("showConflicts");
    m_reread->setObjectName("readAgain");
    m_language->setObjectName("askLanguage");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_unmatched);
    buttons->addWidget(m_conflicts);
    buttons->addWidget(m_reread);
    buttons->addWidget(m_language);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(kMargin, 2, 2, 2);
    layout->addWidget(m_text, 1);
    layout->addLayout(buttons);
    auto* dismiss = new QToolButton;
    describe(dismiss, "dismissNotices", tr("Hide this until there is something else to say"));
    dismiss->setIcon(iconNamed("x"));
    dismiss->setAutoRaise(true);
    layout->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, this, [this] {
        m_dismissed = m_text->text();
        hide();
    });
    setAutoFillBackground(true);
    hide();
    connect(m_unmatched, &QPushButton::clicked, this, &NoticeBar::unmatchedWanted);
    connect(m_conflicts, &QPushButton::clicked, this, &NoticeBar::conflictsWanted);
    connect(m_reread, &QPushButton::clicked, this, &NoticeBar::rereadWanted);
    connect(m_language, &QPushButton::clicked, this, &NoticeBar::languageWanted);
    connect(&session.project(), &OpenProject::closing, this, [this] {
        m_haveFilesChanged = false;
        m_dismissed.clear();
    });
}

void NoticeBar::checkFiles()
{
    if (m_session.project().isOpen()) {
        m_haveFilesChanged = m_session.project().workspace().haveFilesChanged();
        refresh();
    }
}

void NoticeBar::refresh()
{
    const Workspace& workspace = m_session.project().workspace();
    std::vector<std::string> notices = workspace.notices();
    if (m_haveFilesChanged) {
        notices.push_back(tr("The corpus's files have changed since they were read.").toStdString());
    }
    const Corpus& corpus = workspace.data().corpus();
    if (corpus.language.empty() && !corpus.isHardlyEnglish()) {
        notices.push_back(
            tr("Which language is this corpus in? Until you say, it is treated as English.").toStdString());
    }
    m_language->setVisible(corpus.language.empty());
    m_text->setText(qs(notices.size() > 1 ? "• " + joined(notices, "\n• ") : joined(notices, "")));
    m_reread->setVisible(m_haveFilesChanged);
    m_unmatched->setVisible(!workspace.log().state().unmatched.empty());
    m_conflicts->setVisible(!workspace.log().state().conflicts.empty());
    setVisible(!m_text->text().isEmpty() && m_text->text() != m_dismissed);
    QPalette palette;
    palette.setColor(
        QPalette::Window,
        tint(warningColour(), m_session.project().corpus().modelLabelled && notices.size() == 1 ? 0.07 : 0.14));
    setPalette(palette);
}

} // namespace rfs::ui
