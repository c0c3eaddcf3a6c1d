#pragma once

#include "ui/document/edit_actions.h"
#include "ui/panel/panel.h"

class QLabel;
class QLineEdit;
class QTextBrowser;
class QToolButton;

namespace rfs::ui {

class CommentList;
class FlowLayout;

/// The DocumentView shows the selected mention in its text, where it can be edited. Its buttons label, flag or comment
/// on whatever is highlighted.
class DocumentView : public Panel {
    Q_OBJECT
public:
    explicit DocumentView(Session& session);

    /// Returns the actions that edit the annotation, for a menu.
    [[nodiscard]] QList<QAction*> editActions() const { return m_edits->all(); }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void createReasonField();
    void layOut();
    void createFormButtons();
    void showButtons();
    void shareHeight();
    void label(int form);
    void decide(const std::vector<int>& mentions, Verdict verdict, int form, const QString& reason);
    void toggleFlag();
    QString takeReason();

    RunningText* m_text;
    QTextBrowser* m_details;
    QToolButton* m_showsDetails; ///< A long text leaves its details a few lines until this is pressed.
    QLineEdit* m_reason;
    EditActions* m_edits;
    QLabel* m_target;
    FlowLayout* m_formBar;
    std::vector<QToolButton*> m_forms;
    QToolButton* m_flag;
    QToolButton* m_comment;
    CommentList* m_comments;
    bool m_isWide = false; ///< There is room for two features side by side.
};

} // namespace rfs::ui
