#pragma once

#include "ui/browser/filter_choices.h"

#include <QWidget>

class QCompleter;
class QLineEdit;
class QMenu;
class QStandardItemModel;

namespace rfs::ui {

/// The FilterBar is one field that searches the mentions, and offers conditions as the user types. Each condition in
/// force is a chip below it, which a click removes. A filter that a chart has set shows here too.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Session& session);

    void focusSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void change(const std::function<void(MentionFilter&)>& how);
    void searchAndOffer();
    void fillMenu(QMenu* menu);
    void showFilter();

    Session& m_session;
    QLineEdit* m_search;
    QWidget* m_chips;
    QStandardItemModel* m_offerTexts;
    QCompleter* m_completer;
    std::vector<FilterChoice> m_offers;
};

} // namespace rfs::ui
