#pragma once

#include "core/review/response.h"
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
class QueueChoice;
class QueueSource;
class QueueTree;

/// The ReviewView lets the user work through a queue of suspects by keyboard. It highlights the rule or group in the
/// tree, or the one mention in the examples, whichever list was last in focus. A decision covers what is highlighted,
/// also if the user has highlighted another mention elsewhere.
class ReviewView : public Panel {
    Q_OBJECT

public:
    explicit ReviewView(Session& session);

    void showQueue(QueueKind kind);
    /// Also goes to the selected mention's group.
    void setControls(const Controls& controls) override;
    void takeFocus() override;
    /// Goes to the next or the previous group, or example.
    void step(int rows);

protected:
    void refresh() override;

private:
    void layOut();
    void createActions();
    QAction* addKey(const QList<QKeySequence>& keys, const std::function<void()>& action);
    [[nodiscard]] QueueKind kind() const;
    [[nodiscard]] QueuePart part() const;
    [[nodiscard]] std::shared_ptr<const Queue> buildQueue();
    void showHeader(const Queue* queue);
    void showCounts();
    void runQueueAction();
    /// Whether the next decision is on one mention: the user is among the examples, or all of them are left out.
    [[nodiscard]] bool isSingle() const;
    [[nodiscard]] std::vector<const Suspect*> scope() const;
    void followSession();
    /// Highlights the rule, group or example from now on, until the user highlights something else.
    void lead();
    void highlightScope();
    void showExamples();
    void showScope();
    void showButtons(const std::vector<const Suspect*>& covered);
    void decide(Response response);

    QueueSource* m_source;
    QueueChoice* m_queue;
    QComboBox* m_part;
    QProgressBar* m_progress;
    QPushButton* m_queueAction; ///< Ranks, learns or imports, in the queues that need it.
    QPushButton* m_agreement;
    QLabel* m_status;
    QueueTree* m_tree;
    ExampleList* m_examples;
    QLabel* m_scope;
    QLineEdit* m_reason;
    QAction* m_accept = nullptr;
    QAction* m_reject = nullptr;
    std::vector<QAction*> m_formActions;
    QAction* m_skip = nullptr;

    std::shared_ptr<const Queue> m_shown; ///< It is null while its mentions' positions are out of date.
    std::shared_ptr<const Queue> m_order; ///< Only its ids count. It is null if the next queue may sort itself.
    bool m_onMention = false;
    bool m_leads = false;
    bool m_isUpdating = false; ///< What changes now is not the user's doing.
    bool m_keepsPlace = false; ///< Nothing has been decided since the last refresh.
    int m_rowBeforeEdit = -1;
    int m_partText = -1;         ///< The queue was last narrowed to this text.
    std::string m_shownId;       ///< The rule or group whose examples are listed.
    std::string m_wantedId;      ///< Where to go at the next refresh.
    bool m_seeksMention = false; ///< Or else to the selected mention, if it is in the queue.
};

} // namespace rfs::ui
