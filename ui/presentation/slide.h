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

/// The selected mention as large as the screen allows, with up to three models' answers side by side.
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

    void refresh();
    [[nodiscard]] QString textHtml() const;
    [[nodiscard]] QString question() const;
    void paintText(QPainter& painter, const QRectF& area) const;
    void paintCard(QPainter& painter, const QRectF& area, const Card& card, bool isShown) const;
    [[nodiscard]] bool isShown(int answer) const { return !m_guessing || answer < m_revealed; }

    Session& m_session;
    std::map<std::string, Run> m_runs; ///< The rivals that have been loaded.
    std::vector<Card> m_cards;
    bool m_guessing = true;
    int m_revealed = 0;
};

} // namespace rfs::ui
