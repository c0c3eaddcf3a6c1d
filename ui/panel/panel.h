#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedLayout;

namespace rfs::ui {

/// Panel is the base of every view. It shows content that follows the session or, when there is nothing to show, a word
/// on what to do next and the button that does it. A view that is out of sight catches up when it comes back.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Session& session);

    /// Whether it can be seen. The window tells, since Qt shows and hides a view several times while moving it.
    void setActive(bool active);
    /// Gives the focus to its main control, or to the hint that stands in its place.
    virtual void takeFocus();

    /// A presentation's clicker has been pressed. Returns whether the view had a step of its own to take.
    virtual bool advance(int /*steps*/, bool /*isInLesson*/) { return false; }

    /// What a bookmark keeps of the view: by default, the state of each named choice, tick box and number. Their
    /// object names are thus stored, and must never change. See also ui/shared/choices.h.
    using Controls = std::map<std::string, std::string>;
    [[nodiscard]] virtual Controls controls() const;
    /// As if the user had set them. Passes over what the view does not offer now.
    virtual void setControls(const Controls& controls);

Q_SIGNALS:
    /// It has gone out of sight.
    void deactivated();

protected:
    [[nodiscard]] Session& session() const { return m_session; }
    /// The widget to lay the view out in.
    [[nodiscard]] QWidget* content() const { return m_content; }

    /// Called with a project open and the content showing.
    virtual void refresh() = 0;
    void invalidate();
    template <typename... Signals>
    void refreshOn(Signals... changes)
    {
        connectEach(m_session, this, &Panel::invalidate, changes...);
    }

    void showHint(const QString& text, const QString& button = {}, std::function<void()> action = {});
    /// Shows a hint to train a model, and returns false, if there is no run. After an edit it asks for patience, until
    /// the run has predicted the corpus anew.
    bool requireRun(const QString& purpose);
    /// Likewise, and also if the run's model has no representation. `refusal` takes the model's name as %1.
    bool requireRepresentation(const QString& purpose, const QString& refusal);

    /// Returns the run that chooses words. If there is none, it offers to train one, and returns null.
    const RunInfo* requireWordsRun(const QString& purpose);

    void changeEvent(QEvent* event) override;

private:
    Session& m_session;
    QStackedLayout* m_pages;
    QWidget* m_content;
    QLabel* m_hint;
    QPushButton* m_button;
    std::function<void()> m_action;
    bool m_active = false;
    bool m_outdated = true;
    bool m_showsRun = false;
};

} // namespace rfs::ui
