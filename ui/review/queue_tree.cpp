#include "ui/review/queue_tree.h"

#include "core/base/containers.h"
#include "ui/review/review_texts.h"
#include "ui/shared/passage.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidgetItem>
#include <Qt>

#include <set>

namespace rfs::ui {
namespace {

enum TreeColumn { Title, Change, Size, Accepted };

QTreeWidgetItem* treeItem(const QString& title, const QString& change, int size)
{
    auto* item = new QTreeWidgetItem(QStringList{title, change, countText(size)});
    item->setTextAlignment(Size, Qt::AlignRight | Qt::AlignVCenter);
    item->setSizeHint(Title, {0, QFontMetrics(QFont()).height() + 8});
    item->setToolTip(Title, plainTip(title));
    return item;
}

std::string commonestSpelling(const SuspectGroup& group, const Corpus& corpus)
{
    if (!group.title.empty()) {
        return group.title;
    }
    std::map<std::string_view, int> counts;
    for (const Suspect& suspect : group.suspects) {
        ++counts[corpus.mentions[suspect.mention].expression];
    }
    return std::string(std::max_element(counts.begin(), counts.end(), [](const auto& a, const auto& b) {
                           return a.second < b.second;
                       })->first);
}

QString suggestionOf(std::span<const SuspectGroup> groups, const FormScheme& scheme)
{
    if (const std::optional<Edit>& repair = groups.front().suspects.front().repair) {
        const QStringList names{QueueTree::tr("new span"), QueueTree::tr("new link"), QueueTree::tr("add"),
                                QueueTree::tr("delete")};
        const auto isAlike = [kind = repair->kind](const SuspectGroup& group) {
            return group.suspects.front().repair.value_or(Edit()).kind == kind;
        };
        return std::ranges::all_of(groups, isAlike) ? names[static_cast<int>(repair->kind)] : QueueTree::tr("several");
    }
    std::set<int> forms;
    for (const SuspectGroup& group : groups) {
        for (const Suspect& suspect : group.suspects) {
            forms.insert(suspect.acceptable ? suspect.suggested : kNoLabel);
        }
    }
    forms.erase(kNoLabel);
    return forms.size() > 1 ? QueueTree::tr("several") : qs(scheme.name(forms.empty() ? kNoLabel : *forms.begin()));
}

} // namespace

QueueTree::QueueTree()
{
    setObjectName("queueTree");
    setAccessibleName(tr("Rules and groups"));
    setHeaderLabels({tr("Rule or group"), tr("Suggested"), tr("Size"), tr("Accepted")});
    headerItem()->setToolTip(Accepted, tr("How many of the rule's suggestions you have accepted so far"));
    headerItem()->setTextAlignment(Accepted, Qt::AlignRight | Qt::AlignVCenter);
    setColumnWidth(Accepted, fontMetrics().horizontalAdvance(tr("Accepted")) + 14);
    headerItem()->setTextAlignment(Size, Qt::AlignRight | Qt::AlignVCenter);
    setUniformRowHeights(true);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Title, QHeaderView::Stretch);
    setColumnWidth(Size, fontMetrics().horizontalAdvance("88,888") + 14);
    connect(this, &QTreeWidget::itemExpanded, this, &QueueTree::addGroups);
    connect(this, &QTreeWidget::currentItemChanged, this, &QueueTree::placeChanged);
}

/// Groups become items only once their rule is open, because the tree is built again after every decision.
void QueueTree::addGroups(QTreeWidgetItem* ruleItem)
{
    if (ruleItem->parent() != nullptr || ruleItem->childCount() > 0) { // "+" and "*" also expand a group.
        return;
    }
    const Corpus& corpus = m_data->corpus();
    QList<QTreeWidgetItem*> items;
    for (const SuspectGroup& group : m_queue->rules[indexOfTopLevelItem(ruleItem)].groups) {
        items << treeItem(wordsOrGap(commonestSpelling(group, corpus)), suggestionOf({&group, 1}, corpus.scheme),
                          sizeOf(group.suspects));
        if (group.skipped) {
            items.last()->setForeground(Title, mutedColour());
            items.last()->setText(Title, tr("Later: %1").arg(items.last()->text(Title)));
        }
    }
    ruleItem->addChildren(items);
}

void QueueTree::display(std::shared_ptr<const Queue> queue, const LabelledCorpus& data, const std::string& wanted)
{
    const bool continues = m_queue && m_queue->kind == queue->kind &&
                           &m_data->corpus().inFiles() == &data.corpus().inFiles() && currentItem() != nullptr;
    const Place before = continues ? place() : Place{0, 0};
    const int scrolled = continues ? verticalScrollBar()->value() : 0;
    std::set<std::string> open;
    for (int rule = 0; rule < topLevelItemCount() && continues; ++rule) {
        if (topLevelItem(rule)->isExpanded()) {
            open.insert(m_queue->rules[rule].rule.id);
        }
    }
    {
        const QSignalBlocker quiet(this);
        clear();
        m_queue = std::move(queue);
        m_data = data;
        Place next = find(wanted).value_or(before);
        next.rule = std::min(next.rule, sizeOf(m_queue->rules) - 1);
        setColumnHidden(Accepted, m_queue->tallies.empty());
        int widest = fontMetrics().horizontalAdvance(headerItem()->text(Change));
        for (const std::string& form : data.corpus().scheme.forms) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(qs(form)));
        }
        setColumnWidth(Change, widest + 14);
        QFont bold = font();
        bold.setBold(true);
        for (const RuleQueue& rule : m_queue->rules) {
            QTreeWidgetItem* item =
                treeItem(qs(rule.rule.title), suggestionOf(rule.groups, data.corpus().scheme), rule.size());
            item->setFont(Title, bold);
            if (const Tally tally = m_queue->tallyOf(rule.rule); tally.answered > 0) {
                item->setText(Accepted, scoreText(100.0 * tally.accepted / tally.answered, 0) + "%");
                item->setToolTip(Accepted, describeTally(tally));
                item->setTextAlignment(Accepted, Qt::AlignRight | Qt::AlignVCenter);
            }
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
            addTopLevelItem(item);
            if (open.contains(rule.rule.id) || (topLevelItemCount() == next.rule + 1 && next.group >= 0)) {
                addGroups(item);
                item->setExpanded(true);
            }
        }
        if (QTreeWidgetItem* item = topLevelItem(next.rule)) {
            executeDelayedItemsLayout();
            verticalScrollBar()->setValue(scrolled);
            setCurrentItem(next.group < 0 ? item : item->child(std::min(next.group, item->childCount() - 1)));
        }
    }
    Q_EMIT placeChanged();
}

QueueTree::Place QueueTree::place() const
{
    const QModelIndex index = currentIndex();
    return index.parent().isValid() ? Place{index.parent().row(), index.row()} : Place{index.row()};
}

std::optional<QueueTree::Place> QueueTree::find(const std::string& id) const
{
    for (int rule = 0; rule < sizeOf(m_queue->rules); ++rule) {
        const RuleQueue& candidate = m_queue->rules[rule];
        const auto group = std::find_if(candidate.groups.begin(), candidate.groups.end(),
                                        [&](const SuspectGroup& one) { return one.id == id; });
        if (candidate.rule.id == id || group != candidate.groups.end()) {
            return Place{rule, candidate.rule.id == id ? -1 : static_cast<int>(group - candidate.groups.begin())};
        }
    }
    return std::nullopt;
}

std::string QueueTree::currentId() const
{
    const auto [rule, group] = place();
    if (rule < 0) {
        return {};
    }
    return group < 0 ? m_queue->rules[rule].rule.id : m_queue->rules[rule].groups[group].id;
}

Tally QueueTree::currentTally() const
{
    return place().rule < 0 ? Tally() : m_queue->tallyOf(m_queue->rules[place().rule].rule);
}

std::string QueueTree::nextId() const
{
    const auto [rule, group] = place();
    if (rule < 0) {
        return {};
    }
    const RuleQueue& following = m_queue->rules[(rule + 1) % m_queue->rules.size()];
    if (group < 0) {
        return following.rule.id;
    }
    const std::vector<SuspectGroup>& groups = m_queue->rules[rule].groups;
    const bool isLast = group + 1 == sizeOf(groups) || (groups[group + 1].skipped && !groups[group].skipped);
    return isLast ? following.groups.front().id : groups[group + 1].id;
}

std::vector<const Suspect*> QueueTree::currentSuspects() const
{
    const auto [rule, group] = place();
    std::vector<std::pair<int, const Suspect*>> ranked;
    for (int index = 0; rule >= 0 && index < sizeOf(m_queue->rules[rule].groups); ++index) {
        if (group < 0 || index == group) {
            int rank = 0;
            for (const Suspect& suspect : m_queue->rules[rule].groups[index].suspects) {
                ranked.emplace_back(std::min(rank++, 1), &suspect);
            }
        }
    }
    sortBy(ranked, [](const auto& one) { return one.first; });
    std::vector<const Suspect*> suspects(ranked.size());
    std::transform(ranked.begin(), ranked.end(), suspects.begin(), [](const auto& one) { return one.second; });
    return suspects;
}

} // namespace rfs::ui
