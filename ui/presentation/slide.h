#pragma once

#include "core/corpus/forms.h"
#include "core/learning/run.h"
#include "ui/session/session.h"

#include <QWidget>

#include <map>
#include <string>
#include <vector>

class QPainter;

namespace rfs::ui {

/// A Slide shows the selected mention as large as the screen allows, with up to three models' answers side by side.
class Slide : public QWidget {
    Q_OBJECT

public:
    explicit Slide(Session& session);

    /// Whether each mention starts as a blank. Starts the present one afresh.
    void setGuessing(bool guessing);
    [[nodiscard]] bool isGuessing() const { return m_guessing; }
    /// Shows one more answer, or hides the last: the writer's, then each model's. Returns whether there was one.
    bool reveal(int steps);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Card {
        QString title;
        Task task;
        std::vector<double> shares;
        int gold = kNoLabel;
    };

    /// A Rival is a run beside the selected one. It has neither a run nor a failure while it is being loaded.
    struct Rival {
        std::shared_ptr<const Run> run;
        QString failure;
    };

    void refresh();
    void loadRival(const std::string& id);
    [[nodiscard]] QString textHtml() const;
    [[nodiscard]] QString question() const;
    void paintText(QPainter& painter, const QRectF& area) const;
    void paintCard(QPainter& painter, const QRectF& area, const Card& card, bool isShown) const;
    [[nodiscard]] bool isShown(int answer) const { return !m_guessing || answer < m_revealed; }

    Session& m_session;
    JobQueue* m_loads;
    std::map<std::string, Rival> m_rivals;
    std::vector<Card> m_cards;
    int m_cardsToCome = 0; ///< This many rivals are still being loaded.
    bool m_guessing = true;
    int m_revealed = 0;
};

} // namespace rfs::ui
