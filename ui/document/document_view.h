#pragma once

#include "ui/shared/panel.h"

class QHBoxLayout;
class QTextBrowser;
class QToolButton;

namespace rfs::ui {

/// The selected mention in its text, with buttons to relabel or flag it.
class DocumentView : public Panel {
    Q_OBJECT

public:
    explicit DocumentView(Session& session);

protected:
    void refresh() override;

private:
    void createFormButtons();
    void decide(Verdict verdict, int form, const QString& reason = {});
    void toggleFlag();

    QTextBrowser* m_text;
    QHBoxLayout* m_formBar;
    std::vector<QToolButton*> m_forms;
    QToolButton* m_flag;
};

} // namespace rfs::ui
