#pragma once

#include "core/analysis/what_if.h"
#include "core/corpus/own/brackets.h"
#include "core/corpus/own/text_edits.h"
#include "core/features/dataset.h"
#include "core/features/scenario.h"
#include "core/workflows/word_writer.h"
#include "ui/document/entity_numbers.h"
#include "ui/figures/figure_source.h"
#include "ui/panel/panel.h"
#include "ui/session/job_queue.h"
#include "ui/session/session.h"
#include "ui/what_if/markup_editor.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

class QLayout;
class QLabel;
class QMenu;
class QTextBrowser;
class QToolButton;

namespace rfs::ui {

/// The WhatIfView lets the user edit the selected mention's text, and shows the run's answers to the original and to
/// the edit side by side.
class WhatIfView : public Panel {
    Q_OBJECT

public:
    explicit WhatIfView(Session& session);

    [[nodiscard]] Controls controls() const override;
    void setControls(const Controls& controls) override;

protected:
    void refresh() override;

private:
    void createButtons(QLayout* bar);
    void fillMarkMenu(QMenu* menu);
    void swapFor(const std::string& entity);
    void apply(const EditedText& edit);
    void reset();
    /// Reads the editor, and asks the model unless the text has a fault.
    void ask();
    void display(const Reading& reading, int target, const WhatIf& edited, int origin, const WhatIf& original);
    /// Has the project's model of words write the text, in the forms that the selected run has just chosen.
    void rewrite(const Reading& reading, int target, const WhatIf& edited);
    void showFault(const QString& text);

    MarkupEditor* m_editor;
    QLabel* m_status;
    QTextBrowser* m_original;
    QTextBrowser* m_edited;
    QTextBrowser* m_rewritten;
    FigureSource* m_figure;
    QList<QWidget*> m_edits; ///< The buttons that need a target.
    QToolButton* m_remove = nullptr;
    JobQueue* m_jobs; ///< Its own, so that typing does not wait for a training.

    std::shared_ptr<const EntityNumbers> m_numbers;
    std::shared_ptr<const Scenario> m_scenario;
    std::pair<int, Selection> m_subject{-1, Selection::Paper};
    std::map<int, WhatIf> m_originals; ///< The answers for the unedited text so far.
    std::vector<std::string> m_otherEntities;
    int m_swaps = 0;
    std::string m_source; ///< As last read, and that reading.
    MarkedText m_text;
    int m_target = -1;
    std::string m_wordsRun;
    std::shared_ptr<std::optional<WordWriter>> m_writer; ///< The first job that needs it loads it.
};

} // namespace rfs::ui
