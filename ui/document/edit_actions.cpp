#include "ui/document/edit_actions.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QAction>

namespace rfs::ui {
namespace {

/// Returns the label that four in five mentions with these words have, if there is such a one.
int usualLabelOf(const AnnotatedCorpus& data, std::string_view words)
{
    std::vector<int> counts(data.corpus().scheme.forms.size());
    int total = 0;
    for (int mention = 0; mention < data.size(); ++mention) {
        if (data.form(mention) != kNoLabel && data.corpus().mentions[mention].expression == words) {
            ++counts[data.form(mention)];
            ++total;
        }
    }
    if (total == 0) {
        return words.empty() ? data.corpus().scheme.find("empty") : kNoLabel;
    }
    return counts[argMax(counts)] * 5 >= total * 4 ? argMax(counts) : kNoLabel;
}

QString inShort(std::string_view words)
{
    const QString line = words.empty() ? kGap : closedUp(qs(onOneLine(words)));
    return line.size() > 80 ? line.left(80) + "…" : line;
}

} // namespace

EditActions::EditActions(Session& session, RunningText& text, std::function<QString()> takeReason)
    : QObject(&text), m_session(session), m_text(text), m_takeReason(std::move(takeReason))
{
    add("markWords", tr("&Mark the selected words…"), {tr("M")}, Needs::Text, [this] {
        const std::optional<Span> selected = m_text.selectedWords();
        if (const std::optional<Span> words = selected ? selected : m_text.wordAtCaret()) {
            addMention(*words);
        } else {
            Q_EMIT m_session.messages().announced(tr("Select the words of the new mention first."));
        }
    });
    add("placeZero", tr("Place a &zero at the caret…"), {tr("Z")}, Needs::Text, [this] {
        addMention({m_text.gapAtCaret(), m_text.gapAtCaret()});
    });
    add("deleteMention", tr("&Delete the mention"), {QKeySequence::Delete}, Needs::Mention, [this] {
        make({{Edit::Kind::Delete, m_session.selection().text(), mention()}});
    });
    addSeparator();
    add("setSpan", tr("Give it the &selected words"), {tr("S")}, Needs::SelectionAndMention, [this] {
        if (const std::optional<Span> words = m_text.selectedWords()) {
            make({{Edit::Kind::Span, m_session.selection().text(), mention(), *words}});
        }
    });
    add("startLeft", tr("Start a word earlier"), {tr("Alt+Shift+Left")}, Needs::Mention,
        [this] { moveEdge(false, -1); });
    add("startRight", tr("Start a word later"), {tr("Alt+Shift+Right")}, Needs::Mention,
        [this] { moveEdge(false, 1); });
    add("endLeft", tr("End a word earlier"), {tr("Alt+Left")}, Needs::Mention, [this] { moveEdge(true, -1); });
    add("endRight", tr("End a word later"), {tr("Alt+Right")}, Needs::Mention, [this] { moveEdge(true, 1); });
    addSeparator();
    createLinkActions();
    addSeparator();
    add("nextInChain", tr("&Next in the chain"), {tr("Alt+Down")}, Needs::Mention, [this] { stepInChain(1); });
    add("previousInChain", tr("&Previous in the chain"), {tr("Alt+Up")}, Needs::Mention, [this] { stepInChain(-1); });
    add("mentionAtCaret", tr("Select the mention at the &caret"), {Qt::Key_Return, Qt::Key_Enter}, Needs::Text,
        [this] { m_text.selectMentionAtCaret(); });

    connect(&text, &RunningText::selectionChanged, this, &EditActions::update);
    connect(&text, &RunningText::bracketDragged, this, [this](int dragged, Span bytes) {
        make({{Edit::Kind::Span, m_session.selection().text(), dragged, bytes}});
    });
    update();
}

void EditActions::createLinkActions()
{
    add("link", tr("&Link to another entity…"), {tr("L")}, Needs::Mention, [this] {
        relink(
            tr("Link"), tr("What does “%1” refer to? It is linked to “%2” now."), false,
            [this](int linked, const std::string& entity) {
                return std::vector<Edit>{{Edit::Kind::Entity, corpus().mentions[linked].document, linked, {}, entity}};
            });
    });
    add("merge", tr("Mer&ge its chain into another…"), {tr("Shift+L")}, Needs::Mention, [this] {
        relink(tr("Merge"), tr("Which entity takes “%1” and every other mention of “%2” in this text?"), false,
               [this](int linked, const std::string& entity) {
                   const Mention& own = corpus().mentions[linked];
                   return relinking(corpus(), own.document, own.entity, entity);
               });
    });
    add("split", tr("Spli&t its chain here…"), {tr("X")}, Needs::Mention, [this] {
        relink(tr("Split"), tr("Which entity takes “%1” and the later mentions of “%2” in this text?"), true,
               [this](int linked, const std::string& entity) {
                   const Mention& own = corpus().mentions[linked];
                   return relinking(corpus(), own.document, own.entity, entity, linked);
               });
    });
}

void EditActions::add(const char* name, const QString& title, const QList<QKeySequence>& keys, Needs needs,
                      const std::function<void()>& action)
{
    auto* added = new QAction(title, this);
    added->setObjectName(name);
    added->setShortcuts(keys);
    added->setAutoRepeat(false);
    added->setShortcutVisibleInContextMenu(true);
    if (!keys.front()[0].keyboardModifiers().testFlag(Qt::AltModifier)) {
        added->setShortcutContext(Qt::WidgetShortcut);
    }
    connect(added, &QAction::triggered, this, action);
    m_text.addAction(added);
    m_actions.emplace_back(added, needs);
}

void EditActions::addSeparator()
{
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_text.addAction(separator);
}

void EditActions::update()
{
    const MentionSelection& selection = m_session.selection();
    const bool isOpen = m_session.project().isOpen() && m_text.isVisible(); // No key may edit what is out of sight.
    const bool hasMention = isOpen && selection.targetCount() == 1 && selection.highlighted() == std::vector{mention()};
    const bool hasSelection = m_text.textCursor().hasSelection();
    for (const auto& [action, needs] : m_actions) {
        action->setEnabled(isOpen &&
                           (needs == Needs::Text || (hasMention && (needs == Needs::Mention || hasSelection))));
    }
}

void EditActions::make(const std::vector<Edit>& edits)
{
    const bool links = !edits.empty() && !edits.front().entity.empty();
    if (m_session.project().edit(edits, m_takeReason()) && links) { // The log knows only the entity's id.
        const Edit& first = edits.front();
        const QString entity = qs(titleOfEntity(m_session.project().data(), first.text, first.entity));
        Q_EMIT m_session.messages().announced(
            first.kind == Edit::Kind::Add
                ? tr("Added a mention of “%1”.").arg(entity)
                : tr("Linked %1 to “%2”.").arg(qs(counted(sizeOf(edits), "mention")), entity));
    }
}

void EditActions::askForEntity(EntityDialog::Question question, const std::function<void(const std::string&)>& onChosen)
{
    OpenProject& project = m_session.project();
    if (!project.refusesChanges()) {
        auto* dialog = new EntityDialog(AnnotatedCorpus(project.data()), project.index().entities(),
                                        std::move(question), m_text.window());
        connect(dialog, &EntityDialog::chosen, this, onChosen);
        connect(&project, &OpenProject::closing, dialog, &QDialog::reject);
        showModal(dialog);
    }
}

void EditActions::relink(const QString& title, const QString& prompt, bool prefersNew,
                         const std::function<std::vector<Edit>(int, const std::string&)>& edits)
{
    const AnnotatedCorpus then = m_session.project().data();
    const Mention& own = corpus().mentions[mention()];
    askForEntity({title, prompt.arg(inShort(own.expression), qs(titleOfEntity(then, mention()))), own.document,
                  own.span.value_or(Span()), own.entity, prefersNew},
                 [this, then, edits, asked = mention()](const std::string& entity) {
                     for (const int now : m_session.project().followed(then, {asked})) {
                         const int origin = corpus().originOf(now);
                         make(edits(now, entity));
                         const int linked = m_session.project().workspace().log().state().mentionOf(origin);
                         m_session.selection().selectMention(linked >= 0 ? linked : mention());
                     }
                 });
}

void EditActions::addMention(Span bytes)
{
    const int text = m_session.selection().text();
    const std::string words(bytesIn(corpus().documents[text].text, bytes));
    askForEntity(
        {tr("Mark"), tr("What does “%1” refer to?").arg(inShort(words)), text, bytes},
        [this, text, bytes, words](const std::string& entity) {
            make({{Edit::Kind::Add, text, -1, bytes, entity, usualLabelOf(m_session.project().data(), words)}});
        });
}

void EditActions::moveEdge(bool isEnd, int step)
{
    if (const std::optional<Edit> edit = withEdgeMoved(corpus(), mention(), isEnd, step)) {
        make({*edit});
    } else {
        Q_EMIT m_session.messages().announced(tr("That edge cannot move further."));
    }
}

void EditActions::stepInChain(int step)
{
    if (const int other = neighbourInChain(corpus(), mention(), step); other >= 0) {
        m_session.selection().highlightAlone(other);
    } else {
        Q_EMIT m_session.messages().announced(step > 0 ? tr("This is the chain's last mention.")
                                                       : tr("This is the chain's first mention."));
    }
}

} // namespace rfs::ui
