#pragma once

#include "ui/document/running_text.h"
#include "ui/panel/panel.h"

class QTextBrowser;
class QToolButton;
class QGridLayout;

namespace rfs::ui {

/// The DocumentView shows the selected mention in its text, with buttons to relabel or flag it.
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

    RunningText* m_runningText; ///< Shown where the texts are long.
    QTextBrowser* m_text;
    QGridLayout* m_formBar;
    std::vector<QToolButton*> m_forms;
    QToolButton* m_flag;
};

} // namespace rfs::ui
