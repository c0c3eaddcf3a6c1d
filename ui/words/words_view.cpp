#include "ui/words/words_view.h"

#include "core/language/phrases.h"
#include "core/report/word_exhibits.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/frame_html.h"
#include "ui/shared/layouts.h"
#include "ui/shared/passage.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QVBoxLayout>
#include <QtWidgets>

namespace rfs::ui {
namespace {

constexpr int kShownReach = 1500; ///< A long text is shown this many bytes to each side of the mention.

QTextBrowser* linkBrowser(const char* name, const QString& title)
{
    auto* browser = new QTextBrowser;
    browser->setObjectName(name);
    browser->setAccessibleName(title);
    browser->setOpenLinks(false);
    return browser;
}

/// The count in each row leads to the address that the row has under `key`.
QString tableWithLinks(const Exhibit& exhibit, const char* key, const std::vector<int>& columns)
{
    QString html = R"(<table cellspacing="0" cellpadding="2">)";
    for (int row = 0; row < sizeOf(exhibit.table); ++row) {
        html += "<tr>";
        for (const int column : columns) {
            const bool isRepeated = row > 1 && column == 0 && exhibit.table[row][0] == exhibit.table[row - 1][0];
            QString cell = isRepeated ? "" : escaped(exhibit.table[row][column]);
            if (row > 0 && exhibit.table[0][column] == "Mentions") {
                cell = QString(R"(<a href="%1">%2</a>)").arg(qs(exhibit.rows[row - 1][key].get<std::string>()), cell);
            }
            html += QString(R"(<td align="%1" style="white-space:nowrap">)")
                        .arg(column < exhibit.textColumns ? "left" : "right") +
                    (row == 0 ? "<b>" + cell + "</b>" : cell) + "&nbsp;</td>";
        }
        html += "</tr>";
    }
    html += "</table>";
    for (const std::string& note : exhibit.notes) {
        html += "<p>" + escaped(note) + "</p>";
    }
    return html;
}

} // namespace

WordsView::WordsView(Session& session)
    : AnalysisPanel(session), m_source(new QComboBox), m_status(plainLabel()),
      m_writer(linkBrowser("writersText", tr("The writer's text"))),
      m_model(linkBrowser("modelsText", tr("The model's text"))), m_pages(new QTabWidget),
      m_alternatives(new TableModel(this)), m_errors(linkBrowser("wordErrors", tr("The kinds of error"))),
      m_scores(linkBrowser("wordScores", tr("The scores")))
{
    layOut();
    for (QTextBrowser* side : {m_writer, m_model}) {
        QFont large = font();
        large.setPointSizeF(1.25 * large.pointSizeF());
        side->setFont(large);
    }
    const auto chance = [this](int row) { return scoreText(100.0 * m_ranked[row].probability, 1) + "%"; };
    m_alternatives->setColumns(
        {{tr("Chance"), chance, 7, tr("The run that writes the words gives it this probability."), alignedRight},
         {"  " + tr("Form"), [this](int row) { return "  " + qs(m_study->writer.task().labels[m_ranked[row].label]); },
          15},
         {tr("Words"), [this](int row) { return wordsOrGap(m_ranked[row].words); }, 20}});
    connect(m_source, &QComboBox::activated, this, &WordsView::invalidate);
    for (QTextBrowser* side : {m_writer, m_model}) {
        connect(side, &QTextBrowser::anchorClicked, this, [this, &session](const QUrl& link) {
            m_pages->setCurrentIndex(0);
            if (const int place = link.toString().toInt(); place < sizeOf(m_mentions)) {
                session.selection().selectMention(m_mentions[place]);
            }
        });
    }
    for (QTextBrowser* table : {m_errors, m_scores}) {
        connect(table, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { listRows(link.toString()); });
    }
    const auto forget = [this] {
        m_alternatives->setRowCount(0);
        m_mentions.clear();
        m_study.reset();
    };
    connect(&session.project(), &OpenProject::closing, this, forget);
    connect(&session.project(), &OpenProject::mentionsEdited, this, forget);
    refreshOn(&MentionSelection::mentionChanged, &Runs::listChanged);
}

void WordsView::layOut()
{
    describe(m_source, "formSource", tr("Who chooses the forms"), tr("The words are chosen to fit these forms"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->setMinimumContentsLength(24);
    m_status->setObjectName("wordsStatus");
    m_pages->setObjectName("wordsPages");
    m_pages->setAccessibleName(tr("Details"));
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_alternatives->createView("wordAlternatives", tr("The alternatives")), tr("Alternatives"));
    m_pages->addTab(m_errors, tr("Errors"));
    m_pages->addTab(m_scores, tr("Scores"));
    auto* exporter = new QPushButton(tr("Export…"));
    exporter->setObjectName("exportWords");
    connect(exporter, &QPushButton::clicked, this, [this] {
        if (m_study) {
            exportReport({"The words of " + m_study->writer.run().id,
                          m_study->writer.run().notices,
                          {wordScoresExhibit(m_study->evaluation),
                           wordErrorsExhibit(session().project().corpus(), m_study->evaluation)}});
        }
    });
    auto* left = new QWidget;
    auto* grid = new QGridLayout(left);
    grid->setContentsMargins({});
    auto* bar = new QHBoxLayout;
    bar->addWidget(new QLabel(tr("Forms:")));
    bar->addWidget(m_source, 1);
    bar->addWidget(exporter);
    grid->addLayout(bar, 0, 0, 1, 2);
    grid->addWidget(m_writer, 1, 0);
    grid->addWidget(m_model, 1, 1);
    auto* sides = new Pair(left, m_pages, 160, 58, 48);
    auto* layout = new QVBoxLayout(content());
    layout->addWidget(sides, 1);
    layout->addWidget(m_status);
    setFocusProxy(m_model);
}

void WordsView::listSources(const RunInfo& run)
{
    QList<ChoiceItem> items;
    const auto add = [&](const ChoiceItem& item, const std::string& from, const std::string& form) {
        items.emplace_back(item).data = QStringList{qs(from), qs(form)};
    };
    add({"The model's own choice", tr("The model's own choice")}, {}, {});
    add({"The writers' labels", tr("The writers' labels")}, WritingRequest::kLabels, {});
    for (const std::string& label : run.dev.labels) {
        add({"Always " + qs(label), tr("Always %1").arg(qs(label))}, {}, label);
    }
    for (const RunInfo& other : session().runs().all()) {
        if (other.id != run.id && other.fits(session().project().corpus().scheme)) {
            RunInfo unnamed = other;
            unnamed.name = other.isImported() ? other.name : "";
            add({qs(other.id), runTitle(other, session().catalog()), {}, runTitle(unnamed, session().catalog())},
                other.id, {});
        }
    }
    setChoices(m_source, items);
}

void WordsView::refresh()
{
    m_alternatives->setRowCount(0);
    const RunInfo* run =
        requireWordsRun(tr("A model of words writes “she” or “the Hague” where others say only “pronoun” or “name”."));
    if (run == nullptr) {
        return;
    }
    listSources(*run);
    const QStringList source = m_source->currentData().toStringList();
    const WritingRequest request{
        .formsFrom = source[0].toStdString(), .form = source[1].toStdString(), .alternatives = 8};
    const Outcome outcome =
        outcomeOf({qs(run->id) + "/" + source.join('/'),
                   tr("Choose the words"),
                   {},
                   [run = *run, request, workspace = session().project().workspace()](const Work& work) {
                       return std::make_shared<const Study>(workspace, run, request, work);
                   }});
    if (!outcome.result.has_value() && !outcome.start && m_source->currentIndex() > 0) {
        // The choice stays in view, so that one that fails can be taken back.
        m_study.reset();
        m_mentions.clear();
        std::ranges::for_each(std::array{m_writer, m_model, m_errors, m_scores}, &QTextBrowser::clear);
        m_status->setText(outcome.status);
        return;
    }
    if (!outcome.result.has_value()) {
        showHint(outcome.status, outcome.start ? tr("Choose the words") : QString(), outcome.start);
        return;
    }
    if (const auto study = std::any_cast<std::shared_ptr<const Study>>(outcome.result); study != m_study) {
        m_study = study;
        showScores();
    }
    showText();
}

void WordsView::showScores()
{
    const WordEvaluation& evaluation = m_study->evaluation;
    m_errors->setHtml(
        tr("On %1. Click a count to list its mentions.").arg(escaped(evaluation.split)) +
        tableWithLinks(wordErrorsExhibit(session().project().corpus(), evaluation), "kind", {0, 2, 3, 1}));
    m_scores->setHtml(tableWithLinks(wordScoresExhibit(evaluation), "part", {0, 2, 3, 5, 6, 1}));
}

void WordsView::showText()
{
    const Corpus& corpus = session().project().corpus();
    const int mention = session().selection().mention();
    const int document = corpus.mentions[mention].document;
    const TextFrame writers =
        TextFrame::of(corpus, document).around(corpus.mentions[mention].span.value_or(Span()).begin, kShownReach);
    Progress progress;
    const WrittenText models = m_study->writer.rewrite(writers, {progress});
    m_mentions = writers.mentions();
    const auto differs = [&](int place) {
        return phraseKey(corpus.mentions[m_mentions[place]].expression) !=
               phraseKey(models.results[place].best().words);
    };
    const auto show = [&](QTextBrowser* side, const QString& title, const TextFrame& frame) {
        side->setHtml("<p><b>" + title + "</b></p>" + frameHtml(frame, [&](int place) {
                          return PlaceLook{differs(place), m_mentions[place] == mention, true};
                      }));
        if (sizeOf(frame.text) > kShownReach / 3) {
            side->scrollToAnchor(QString::number(indexOf(m_mentions, mention)));
        }
    };
    show(m_writer, tr("The writer"), writers);
    show(m_model, tr("The run “%1”").arg(runName(m_study->writer.run()).toHtmlEscaped()), models.frame);

    const Realisation own = m_study->writer.realise({mention}, {progress}).front();
    m_ranked = own.ranked;
    m_alternatives->setRowCount(sizeOf(m_ranked));
    const WordEvaluation& evaluation = m_study->evaluation;
    QString status =
        tr("Differences are bold. Click a mention for its alternatives. %1: %2% of the mentions of %3 get the writer's "
           "words.")
            .arg(qs(evaluation.system), scoreText(evaluation.scores.at("all").accuracy, 1), qs(evaluation.split));
    if (m_study->writer.hasSeen(document)) {
        status = tr("The model has learnt from this text, and may remember its words. Choose one of dev or test.");
    } else if (own.lacksGender) {
        status = tr("No table says that this entity is male or female, so it gets no pronoun.");
    } else if (own.missesForm) {
        status = tr("The model has no words of that form for this mention.");
    }
    m_status->setText(status);
}

void WordsView::listRows(const QString& link)
{
    if (!m_study) {
        return;
    }
    const WordEvaluation& evaluation = m_study->evaluation;
    const std::string key = link.toStdString();
    const auto* error = std::ranges::find_if(kWordErrors, [&](const WordErrorName& one) { return key == one.key; });
    std::vector<int> rows = rowsByPart(session().project().corpus(), evaluation.mentions)[key];
    for (int row = 0; row < sizeOf(evaluation.errors); ++row) {
        if (&nameOf(evaluation.errors[row]) == error) {
            rows.push_back(row);
        }
    }
    MentionFilter::List mentions;
    for (const int row : rows) {
        const std::string& words = evaluation.produced[row];
        mentions[evaluation.mentions[row]] =
            tr("The model writes “%1”.").arg(words.empty() ? kGap : qs(words)).toStdString();
    }
    const int first = mentions.empty() ? session().selection().mention() : mentions.begin()->first;
    session().selection().listMentions(std::move(mentions),
                                       qs(error != kWordErrors.end() ? error->title : titleOfPart(key)));
    session().selection().selectMention(first);
}

} // namespace rfs::ui
