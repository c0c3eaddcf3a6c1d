#include "ui/window/start_page.h"

#include "core/fetch/resources.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/icons.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"
#include "ui/shared/style.h"
#include "ui/window/file_actions.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace rfs::ui {
namespace {

QLabel* startHeading(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    label->setFont(headingFont(label->font(), scale));
    return label;
}

QToolButton* startLink(const QString& icon, const QString& text, const std::function<void()>& action)
{
    auto* button = new QToolButton;
    button->setIcon(iconNamed(icon));
    button->setText(" " + text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, action);
    return button;
}

} // namespace

StartPage::StartPage(Session& session, FileActions& files)
    : m_session(session), m_files(files), m_recent(new QListWidget)
{
    setObjectName("startPage");
    setAccessibleName(tr("Start"));
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);
    QLabel* about = plainLabel(tr("Will a writer refer to something by a name, a description, a pronoun or nothing at "
                                  "all? RefScope is a workbench for that question."));
    about->setForegroundRole(QPalette::PlaceholderText);

    auto* sheet = new QWidget;
    sheet->setMaximumWidth(1100);
    auto* grid = new QGridLayout(sheet);
    grid->setSpacing(2 * kMargin);
    grid->addWidget(columnOf({startHeading(tr("What would you like to do?"), 2), about}, -1), 0, 0, 1, 3);
    int column = 0;
    for (const Purpose& purpose :
         {Purpose{"review", "ui-checks", tr("Review a corpus"),
                  tr("Find labels that are probably wrong, correct them in groups, and export the result."),
                  "annotator.md"},
          Purpose{"models", "cpu", tr("Study a model"),
                  tr("Train a model in seconds, see where it goes wrong, and test what it has learnt."),
                  "researcher.md"},
          Purpose{"teach", "easel2", tr("Teach"),
                  tr("Edit a text, watch the prediction change, and present the steps to a class."), "lecturer.md"}}) {
        grid->addWidget(createCard(purpose), 1, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->addWidget(createRecent(), 2, 0, 1, 2);
    grid->addWidget(createSources(), 2, 2, Qt::AlignTop);

    auto* page = new QWidget;
    auto* centred = new QGridLayout(page);
    centred->addWidget(sheet, 1, 1);
    for (const int edge : {0, 2}) {
        centred->setRowStretch(edge, 1 + edge / 2);
        centred->setColumnStretch(edge, 1);
    }
    centred->setColumnStretch(1, 60);
    setWidget(page);
}

QWidget* StartPage::createCard(const Purpose& purpose)
{
    const QString desk = purpose.desk;
    auto* picture = new QToolButton; // Unlike a label's pixmap, its icon follows the theme.
    picture->setIcon(iconNamed(purpose.icon));
    picture->setIconSize({32, 32});
    picture->setAutoRaise(true);
    picture->setAttribute(Qt::WA_TransparentForMouseEvents);
    picture->setFocusPolicy(Qt::NoFocus);
    auto* title = new QHBoxLayout;
    title->addWidget(picture);
    title->addWidget(startHeading(purpose.title, 1.35), 1);

    auto* own = new QPushButton(tr("Open a corpus or project…"));
    own->setObjectName("open-" + desk);
    connect(own, &QPushButton::clicked, this, [this, desk] {
        m_session.project().isOpen() ? Q_EMIT deskWanted(desk) : openFor(desk, [this] { m_files.openFolder(); });
    });
    connect(&m_session.project(), &OpenProject::opened, own, [own] { own->setText(tr("Continue with this project")); });
    auto* demo = new QPushButton(tr("Try it on the demo"));
    demo->setObjectName("demo-" + desk);
    connect(demo, &QPushButton::clicked, this,
            [this, desk] { openFor(desk, [this] { m_files.interrupt([this] { m_session.project().openDemo(); }); }); });

    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::AlternateBase);
    card->setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->addLayout(title);
    layout->addWidget(plainLabel(purpose.text));
    layout->addSpacing(kSpacing);
    layout->addStretch();
    layout->addWidget(own);
    layout->addWidget(demo);
    layout->addWidget(
        startLink("book", tr("Read the walk-through"), [this, page = purpose.walkThrough] { Q_EMIT helpWanted(page); }),
        0, Qt::AlignHCenter);
    return card;
}

QWidget* StartPage::createSources()
{
    const auto link = [this](const QString& icon, const QString& text, const std::function<void()>& open) {
        return startLink(icon, text, [this, open] { openFor({}, open); });
    };
    return columnOf({startHeading(tr("Other ways in"), 1.15),
                     link("play", tr("Take a tour of the demo"), [this] { Q_EMIT tourWanted(); }),
                     link("folder2-open", tr("Open a folder…"), [this] { m_files.openFolder(); }),
                     link("file-earmark-text", tr("Open a pack or one file…"), [this] { m_files.openFile(); }),
                     link("download", tr("Get the WebNLG corpus…"), [this] { m_files.get(webNlgDownload()); }),
                     link("download", tr("Get the GUM corpus…"), [this] { m_files.get(gumDownload()); })},
                    -1);
}

QWidget* StartPage::createRecent()
{
    m_recent->setObjectName("recentProjects");
    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setSpacing(2);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setMinimumHeight(11 * fontMetrics().height());
    for (const auto gesture : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, gesture, this, [this](const QListWidgetItem* item) {
            if (const QString folder = item->data(Qt::UserRole).toString(); !folder.isEmpty()) {
                openFor({}, [&] { m_files.open(folder); });
            }
        });
    }
    return columnOf({startHeading(tr("Recent projects"), 1.15), m_recent}, 1);
}

void StartPage::openFor(const QString& desk, const std::function<void()>& open)
{
    m_wantedDesk = desk;
    open();
}

void StartPage::listRecent()
{
    m_recent->clear();
    for (const RecentProject& project : FileActions::titledProjects()) {
        auto* item = new QListWidgetItem(iconNamed("clock-history"), project.title + "\n" + project.place, m_recent);
        item->setData(Qt::UserRole, project.folder);
    }
    if (m_recent->count() == 0) {
        (new QListWidgetItem(tr("None yet. You can also drop a corpus's folder or file on this window."), m_recent))
            ->setFlags({});
    }
}

void StartPage::showEvent(QShowEvent* event)
{
    listRecent();
    QScrollArea::showEvent(event);
}

} // namespace rfs::ui
