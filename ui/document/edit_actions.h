#pragma once

#include "ui/document/entity_dialog.h"
#include "ui/document/running_text.h"

class QAction;

namespace rfs::ui {

/// EditActions edit the highlighted mention, or the words that are selected in the text. Keys without Alt work only
/// while the text has the focus, so that nothing typed elsewhere can edit.
class EditActions : public QObject {
    Q_OBJECT
public:
    /// `takeReason` returns the reason for the decision that is being made.
    EditActions(Session& session, RunningText& text, std::function<QString()> takeReason);

    /// Returns them in the order of a menu, with separators.
    [[nodiscard]] QList<QAction*> all() const { return m_text.actions(); }
    /// Enables those that have a target.
    void update();

private:
    enum class Needs { Text, Mention, SelectionAndMention };
    void add(const char* name, const QString& title, const QList<QKeySequence>& keys, Needs needs,
             const std::function<void()>& action);
    void addSeparator();
    void make(const std::vector<Edit>& edits);
    void askForEntity(EntityDialog::Question question, const std::function<void(const std::string&)>& onChosen);
    /// Asks for another entity than the highlighted mention's. `edits` gets the position that the mention has by then.
    void relink(const QString& title, const QString& prompt, bool prefersNew,
                const std::function<std::vector<Edit>(int mention, const std::string& entity)>& edits);
    void addMention(Span bytes);
    void moveEdge(bool isEnd, int step);
    void stepInChain(int step);
    void createLinkActions();

    [[nodiscard]] const Corpus& corpus() const { return m_session.project().corpus(); }
    [[nodiscard]] int mention() const { return m_session.selection().mention(); }

    Session& m_session;
    RunningText& m_text;
    std::function<QString()> m_takeReason;
    std::vector<std::pair<QAction*, Needs>> m_actions;
};

} // namespace rfs::ui
