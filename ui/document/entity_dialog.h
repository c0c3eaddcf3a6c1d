#pragma once

#include "ui/document/shown_chains.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace rfs::ui {

/// The EntityDialog asks which entity some words refer to. It offers those of the text first, and typing finds those of
/// the whole corpus or names a new one.
class EntityDialog : public QDialog {
    Q_OBJECT
public:
    struct Question {
        QString title;
        QString prompt;
        int text = 0;
        Span words;         ///< Entities that are called so, and then those just before, come first.
        std::string except; ///< This entity is not offered.
        bool prefersNew = false;
    };
    EntityDialog(AnnotatedCorpus data, std::vector<std::string> corpusEntities, Question question, QWidget* parent);

Q_SIGNALS:
    void chosen(const std::string& entity);

private:
    struct Offer {
        std::string entity;
        QString text;
        int likeness = 0; ///< It is 2 if the entity has been called by these very words, and 1 if by some of them.
        int distance = 0;
    };
    void collectOffers();
    void fillList();

    AnnotatedCorpus m_data;
    std::vector<std::string> m_corpusEntities;
    Question m_question;
    std::vector<Offer> m_offers;
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace rfs::ui
