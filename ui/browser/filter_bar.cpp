#include "ui/browser/filter_bar.h"

#include "core/base/containers.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/icons.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStandardItemModel>
#include <QToolButton>

namespace rfs::ui {

FilterBar::FilterBar(Session& session)
    : m_session(session), m_search(new QLineEdit), m_chips(rowOf({})), m_offerTexts(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_offerTexts, this))
{
    describe(m_search, "search", tr("Search"),
             tr("Type words, an entity or an id. To filter, type a label, a split or a feature, and pick it from the "
                "list."));
    m_search->setPlaceholderText(tr("Search or filter"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(iconNamed("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_completer->setWidget(m_search); // Not setCompleter(), which would write a highlighted offer into the search.
    auto* add = new QPushButton(iconNamed("funnel"), tr("Filter"));
    describe(add, "addFilter", tr("Filter"), tr("Add a condition that the listed mentions must meet"));
    add->setMenu(new QMenu(add));
    m_chips->setObjectName("chips");
    m_chips->hide();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(add, 0, 1);
    grid->addWidget(m_chips, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(m_search, &QLineEdit::textEdited, this, &FilterBar::searchAndOffer);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& offer) {
        if (offer.isValid() && offer.row() < sizeOf(m_offers)) {
            change([add = m_offers[offer.row()].change](MentionFilter& filter) {
                filter.search.clear();
                add(filter);
            });
        }
    });
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillMenu(add->menu()); });
    // An offer names a class or a feature by its position, which means another under another run or project.
    connectEach(
        session, this,
        [this, add] {
            m_offers.clear();
            m_completer->popup()->hide();
            add->menu()->hide();
        },
        &OpenProject::closing, &Runs::selectedChanged);
    connectEach(session, this, &FilterBar::showFilter, &OpenProject::opened, &Runs::selectedChanged,
                &MentionSelection::filterChanged);
}

void FilterBar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void FilterBar::change(const std::function<void(MentionFilter&)>& how)
{
    MentionFilter filter = m_session.selection().filter();
    how(filter);
    m_session.selection().setFilter(filter);
}

void FilterBar::searchAndOffer()
{
    const QString typed = m_search->text();
    change([&](MentionFilter& filter) { filter.search = typed.toStdString(); });
    m_offers = typed.size() > 2 && !m_session.selection().filter().isPattern ? filterChoicesLike(m_session, typed)
                                                                             : std::vector<FilterChoice>();
    m_offerTexts->clear();
    for (const FilterChoice& offer : m_offers) {
        auto* item = new QStandardItem(iconNamed("funnel"), offer.text());
        item->setSizeHint({0, m_search->height()});
        m_offerTexts->appendRow(item);
    }
    m_offers.empty() ? m_completer->popup()->hide() : m_completer->complete();
}

void FilterBar::fillMenu(QMenu* menu)
{
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    std::map<QString, QMenu*> menus{{"", menu}};
    QMenu* features = nullptr;
    for (const FilterChoice& choice : filterChoices(m_session)) {
        if (features == nullptr && !choice.feature.isEmpty()) {
            features = menu->addMenu(tr("Feature"));
        }
        QMenu*& own = menus[choice.subject + choice.feature];
        if (own == nullptr) {
            own = choice.feature.isEmpty()
                      ? menu->addMenu(choice.subject)
                      : features->addMenu(withoutMnemonics(bothNames(choice.feature.toStdString())));
        }
        own->addAction(withoutMnemonics(choice.value), this, [this, choice] { change(choice.change); })
            ->setData(choice.text());
    }
}

void FilterBar::showFilter()
{
    if (const QString search = qs(m_session.selection().filter().search); m_search->text() != search) {
        m_search->setText(search);
    }
    for (QToolButton* old : m_chips->findChildren<QToolButton*>()) {
        old->setParent(nullptr);
        old->deleteLater(); // It may be the one that was clicked.
    }
    const std::vector<FilterChoice> chips =
        m_session.project().isOpen() ? filterChips(m_session) : std::vector<FilterChoice>();
    for (const FilterChoice& choice : chips) {
        auto* chip = new QToolButton;
        chip->setText(withoutMnemonics(choice.text()));
        chip->setIcon(iconNamed("x"));
        chip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        chip->setToolTip(plainTip(tr("%1. Click to remove this filter.").arg(choice.text())));
        chip->setCheckable(true);
        chip->setChecked(true);
        chip->setMinimumWidth(1); // A long title is shortened, and must not widen the pane.
        m_chips->layout()->addWidget(chip);
        connect(chip, &QToolButton::clicked, this, [this, choice] {
            m_search->setFocus();
            change(choice.change);
        });
    }
    m_chips->setVisible(!chips.empty());
}

bool FilterBar::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && key->key() == Qt::Key_Backspace && !key->isAutoRepeat() && m_search->text().isEmpty()) {
        if (const std::vector<FilterChoice> chips = filterChips(m_session); !chips.empty()) {
            change(chips.back().change);
        }
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace rfs::ui
