#include "ui/review/example_list.h"

#include "core/base/containers.h"
#include "core/review/response.h"
#include "ui/shared/passage.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include "core/annotation/chains.h"
#include "core/base/unicode.h"
#include <QBoxLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>
#include <utility>

namespace rfs::ui {
namespace {

enum ExampleColumn { Included, InContext };
constexpr int kPartsRole = Qt::UserRole;

/// Draws a concordance line: the expression in bold, always at the same place, with as much context as fits.
class ContextDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QStringList parts = index.data(kPartsRole).toStringList();
        painter->save();
        const auto group = option.state.testFlag(QStyle::State_Active) ? QPalette::Active : QPalette::Inactive;
        painter->setPen(option.palette.color(
            group, option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
        QRect rest = option.rect.adjusted(3, 0, -3, 0);
        const auto draw = [&](const QString& text, bool bold, int width, Qt::TextElideMode elide) {
            QFont font = option.font;
            font.setBold(bold);
            painter->setFont(font);
            const QString shown = painter->fontMetrics().elidedText(text, elide, width);
            const int used = painter->fontMetrics().horizontalAdvance(shown);
            rest.setLeft(rest.left() + (elide == Qt::ElideLeft ? width - used : 0));
            painter->drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, shown);
            rest.setLeft(rest.left() + used);
        };
        draw(parts[0], false, rest.width() * 35 / 100, Qt::ElideLeft);
        draw(parts[1], true, rest.width(), Qt::ElideRight);
        draw(parts[2], false, rest.width(), Qt::ElideRight);
        painter->restore();
    }
};

/// Returns what a repair would make of the mention, or else its label.
QString outcomeOf(const AnnotatedCorpus& data, const Suspect& suspect)
{
    const Corpus& corpus = data.corpus();
    if (!suspect.repair) {
        return qs(corpus.scheme.name(data.form(suspect.mention)));
    }
    const Edit& repair = *suspect.repair;
    if (repair.kind == Edit::Kind::Span) {
        return "[" + qs(onOneLine(bytesIn(corpus.documents[repair.text].text, repair.span))) + "]" +
               (repair.form == kNoLabel ? "" : " " + qs(corpus.scheme.name(repair.form)));
    }
    return repair.kind == Edit::Kind::Delete ? ExampleList::tr("no mention")
                                             : "→ " + qs(titleOfEntity(data, repair.text, repair.entity));
}

} // namespace

ExampleList::ExampleList(Session& session)
    : m_session(session), m_model(new TableModel(this)), m_table(m_model->createView("examples", tr("Examples")))
{
    setUpColumns();
    m_table->setItemDelegateForColumn(InContext, new ContextDelegate(this));
    m_table->horizontalHeader()->setStretchLastSection(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    setFocusProxy(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ExampleList::changed);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        Q_EMIT clicked();
        if (cell.column() == Included) {
            toggleCurrent();
        }
    });
}

void ExampleList::setUpColumns()
{
    const auto passageAt = [this](int row) {
        const Corpus& corpus = m_session.project().corpus();
        const Suspect& suspect = *m_suspects[row];
        return suspect.repair && suspect.mention < 0
                   ? passageAround(corpus.documents[suspect.repair->text], suspect.repair->span)
                   : passageOf(corpus, suspect.mention);
    };
    m_model->setColumns({
        {{},
         [](int /*row*/) { return QString(); },
         2,
         tr("Untick a mention, or press Space, to leave it out of a decision on its group."),
         [this](int row, int role) {
             return role == Qt::CheckStateRole ? QVariant(isLeftOut(m_suspects[row]) ? Qt::Unchecked : Qt::Checked)
                                               : QVariant();
         }},
        {tr("In context"),
         [=](int row) { return qs(passageAt(row).text); },
         40,
         {},
         [=](int row, int role) -> QVariant {
             if (role != kPartsRole) {
                 return {};
             }
             const Passage passage = passageAt(row);
             return QStringList{qs(passage.before()), qs(passage.words()), qs(passage.after())}.replaceInStrings("\n",
                                                                                                                 " ");
         }},
        {m_showsRepairs ? tr("After the repair") : tr("Label"),
         [this](int row) { return outcomeOf(m_session.project().data(), *m_suspects[row]); }, m_showsRepairs ? 24 : 11},
    });
    m_table->horizontalHeader()->setSectionResizeMode(InContext, QHeaderView::Stretch);
}

void ExampleList::display(std::vector<const Suspect*> suspects, int row)
{
    m_suspects = std::move(suspects);
    if (const bool hasRepairs = !m_suspects.empty() && m_suspects.front()->repair;
        !m_suspects.empty() && std::exchange(m_showsRepairs, hasRepairs) != hasRepairs) {
        setUpColumns();
    }
    const int scrolled = row > 0 ? m_table->verticalScrollBar()->value() : 0;
    m_model->setRowCount(size());
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scrolled);
    m_table->setCurrentIndex(m_model->index(std::clamp(row, 0, std::max(0, size() - 1)), InContext));
}

int ExampleList::row() const
{
    return m_table->currentIndex().row();
}

const Suspect* ExampleList::current() const
{
    return row() >= 0 ? m_suspects[row()] : nullptr;
}

std::vector<const Suspect*> ExampleList::included() const
{
    std::vector<const Suspect*> result = m_suspects;
    std::erase_if(result, [this](const Suspect* suspect) { return isLeftOut(suspect); });
    return result;
}

void ExampleList::markCurrent(bool isMarked)
{
    m_table->selectionModel()->select(isMarked ? m_table->currentIndex() : QModelIndex(),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ExampleList::toggleCurrent()
{
    if (const Suspect* suspect = current()) {
        const std::vector<Suspect> one{*suspect};
        const Response response{isLeftOut(suspect) ? Response::Kind::Release : Response::Kind::Hold};
        m_session.project().changeLog(tr("Decided"), [&](DecisionLog& log) {
            return respond(log, QueueKind::Guideline, one, response, {authorName()});
        });
    }
}

bool ExampleList::isLeftOut(const Suspect* suspect) const
{
    return suspect->marksIn(m_session.project().workspace().log().state()).held;
}

} // namespace rfs::ui
