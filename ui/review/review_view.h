#pragma once

#include "core/review/queue.h"
#include "ui/panel/panel.h"
#include "ui/shared/dialogs.h"

class QComboBox;
class QLineEdit;
class QProgressBar;
class QToolButton;
class QAction;
class QLabel;
class QPushButton;

namespace rfs::ui {

class ExampleList;
class QueueSource;
class QueueTree;

/// The ReviewView lets the user work through a queue of suspects by keyboard. A decision covers the rule or group in
/// the tree, or the one mention in the examples, whichever list was last in focus.
class ReviewView : public Panel {
    Q_OBJECT

public:
    explicit ReviewView(Session& session);

    void showQueue(QueueKind kind);
    /// Also goes to the selected mention's group.
    void setControls(const Controls& controls) override;

protected:
    void refresh() override;

private:
    void layOut();
    void createActions();
    QAction* addKey(const QList<QKeySequence>& keys, const std::function<void()>& action);
    [[nodiscard]] QueueKind kind() const;
    [[nodiscard]] QString status(const Queue* queue) const;
    /// Whether the next decision is on one mention: the user is among the examples, or all of them are left out.
    [[nodiscard]] bool isSingle() const;
    [[nodiscard]] std::vector<const Suspect*> scope() const;
    void showExamples();
    void showScope();
    void decide(Response response);

    QueueSource* m_source;
    QComboBox* m_queue;
    QProgressBar* m_progress;
    QPushButton* m_queueAction; ///< Ranks, or imports, in the queues that need it.
    QLabel* m_status;
    QueueTree* m_tree;
    ExampleList* m_examples;
    QLabel* m_scope;
    QLineEdit* m_reason;
    QAction* m_accept = nullptr;
    QAction* m_reject = nullptr;
    std::vector<QAction*> m_formActions;
    QAction* m_skip = nullptr;

    bool m_onMention = false;
    std::string m_shownId;       ///< The rule or group whose examples are listed.
    std::string m_wantedId;      ///< Where to go at the next refresh.
    bool m_seeksMention = false; ///< Or else to the selected mention, if it is in the queue.
};

} // namespace rfs::ui
