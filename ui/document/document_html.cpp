#include "ui/document/document_html.h"

#include "core/analysis/run_reading.h"
#include "core/annotation/chains.h"
#include "core/base/containers.h"
#include "core/corpus/suggested_form.h"
#include "ui/document/entity_numbers.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/passage.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <QCoreApplication>

namespace rfs::ui {
namespace {

class DocumentWriter {
    Q_DECLARE_TR_FUNCTIONS(DocumentWriter)

public:
    explicit DocumentWriter(const Session& session)
        : m_session(session), m_data(session.project().data()), m_corpus(session.project().corpus()),
          m_index(session.selection().mention()), m_mention(m_corpus.mentions[m_index])
    {
    }

    [[nodiscard]] QString write(int columns) const
    {
        const MentionSelection& selection = m_session.selection();
        if (!selection.isMentionInText() ||
            (!selection.repairs().empty() && !contains(selection.highlighted(), m_index) &&
             std::ranges::count(selection.repairs(), Edit::Kind::Add, &Edit::kind) > 0)) {
            return textAlone();
        }
        if (columns == 0) {
            return label() + place();
        }
        return label() + place() + headingHtml(tr("Features")) + features(columns) +
               headingHtml(tr("What a model reads")) + input() + triples(m_mention.entity);
    }

private:
    static QString muted(const QString& html)
    {
        return QString("<span style='color:%1'>%2</span>").arg(mutedColour().name(), html);
    }

    [[nodiscard]] QString place() const
    {
        const Document& document = m_corpus.documentOf(m_index);
        QStringList parts{escaped(m_mention.id), tr("line %1").arg(m_mention.line), escaped(document.split),
                          escaped(m_corpus.entryOf(m_index).category)};
        parts.removeAll(QString());
        return "<p style='margin:0'><small>" + muted(parts.join(" · ")) + "</small></p>";
    }

    /// This stands in where no mention of the text is selected.
    [[nodiscard]] QString textAlone() const
    {
        const Document& document = m_corpus.documents[m_session.selection().text()];
        return "<small>" + muted(escaped(document.id)) + "</small><p style='margin:0'>" +
               (m_session.selection().repairs().empty() ? tr("This text has no mention. Select some words and press M.")
                                                        : tr("The words in yellow would become a mention.")) +
               "</p>" + triples({});
    }

    [[nodiscard]] QString label() const
    {
        const auto name = [this](int form) {
            return form == kNoLabel ? tr("unlabelled") : escaped(m_corpus.scheme.name(form));
        };
        const ReviewState::Marks marks = m_session.project().workspace().log().state().marks[m_index];
        QString html = (m_data.form(m_index) == kNoLabel ? tr("%1 refers to <b>%2</b>, and is %3")
                                                         : tr("%1 refers to <b>%2</b>, and is labelled <b>%3</b>"))
                           .arg(quotedWordsOf(m_mention).toHtmlEscaped(), escaped(titleOfEntity(m_data, m_index)),
                                name(m_data.form(m_index)));
        const Corpus& files = m_corpus.inFiles();
        const int origin = m_corpus.originOf(m_index);
        if (origin >= sizeOf(files.mentions)) {
            html += muted(tr(" (added)"));
        } else if (const Mention& old = files.mentions[origin];
                   old.span != m_mention.span || old.entity != m_mention.entity) {
            html += muted(tr(" (edited; the file has “%1” for %2)")
                              .arg(closedUp(escaped(old.expression)),
                                   escaped(entityWithin(files.documentOf(origin).id, old.entity))));
        } else if (m_data.form(m_index) != m_mention.form) {
            html += muted(tr(" (corrected; the file has %1)").arg(name(m_mention.form)));
        } else if (marks.judged) {
            html += muted(tr(" (confirmed)"));
        }
        if (const int form = suggestForm(m_corpus, m_index).form;
            m_data.form(m_index) == kNoLabel && form != kNoLabel && m_corpus.isUpForLabelling(m_mention) &&
            !m_session.project().workspace().share().isBlind) {
            html += muted(tr(" (its words suggest %1)").arg(name(form)));
        }
        if (m_mention.noChoice != NoChoice::None) {
            html += muted(m_mention.noChoice == NoChoice::Relative
                              ? tr(" (a relative pronoun: no free choice, so it is scored apart)")
                              : tr(" (a clitic: no free choice, so it is scored apart)"));
        }
        if (!m_mention.answers.empty()) {
            QStringList counts;
            for (int form = 0; form < sizeOf(m_mention.answers); ++form) {
                counts << QString("%1 %2").arg(m_mention.answers[form]).arg(name(form));
            }
            counts.removeIf([](const QString& count) { return count.startsWith('0'); });
            html += muted(tr(" (people chose: %1)").arg(counts.join(", ")));
        }
        if (marks.flagged) {
            html += QString(" <span style='color:%1'>⚑ %2</span>").arg(warningColour().name(), tr("flagged"));
        }
        if (!m_mention.span) {
            html += QString("<br><span style='color:%1'>%2</span>")
                        .arg(warningColour().name(),
                             tr("“%1” is not found in the text. Select its words there and press S, or delete it.")
                                 .arg(expressionOf(m_mention).toHtmlEscaped()));
        }
        if (const auto& list = m_session.selection().filter().list; list != nullptr && list->contains(m_index)) {
            html += "<br>" + chipHtml(escaped(list->at(m_index)), tint(selectionColour(), 0.18));
        }
        return "<p style='margin:0'>" + html + "</p>";
    }

    [[nodiscard]] QString input() const
    {
        const ModelInput& plain = m_data.dataset(m_session.runs().trainingSelection()).inputs()[m_index];
        const Run* run = m_session.runs().selected();
        const ModelInput numbered = EntityNumbers(m_data, m_mention.document).shown(plain);
        const ModelInput input = run != nullptr ? asReadBy(run->info, numbered) : numbered;
        const Tokens& tokens = input.tokens();
        QStringList words;
        for (int at = 0; at < sizeOf(tokens); ++at) {
            const QString word = escaped(tokens[at].text);
            words << (at == input.target().token ? chipHtml("<b>[" + word + "]</b>", tint(kGrey, 0.35))
                      : tokens[at].isEntity      ? "[" + word + "]"
                                                 : word);
        }
        // Without a mark between them, two entities in Latin letters would swap places in a right-to-left text.
        const bool isRightToLeft = qs(m_corpus.documentOf(m_index).text.substr(0, 200)).isRightToLeft();
        return isRightToLeft ? "<p dir='rtl' style='margin:0'>" + words.join(u"\u200F ") + "</p>"
                             : "<p style='margin:0'>" + closedUp(words.join(' ')) + "</p>";
    }

    [[nodiscard]] QString features(int columns) const
    {
        const Selection selection = m_session.runs().trainingSelection();
        std::vector<FeatureRow> rows;
        rows.reserve(m_data.features().size());
        for (int at = 0; at < sizeOf(m_data.features()); ++at) {
            rows.push_back({&m_data.features()[at], m_data.dataset(selection).values(at)[m_index],
                            m_data.textOf(at, selection, m_index)});
        }
        return featureTableHtml(rows, columns);
    }

    [[nodiscard]] QString triples(const std::string& bold) const
    {
        const std::vector<Triple>& all =
            m_corpus.entries[m_corpus.documents[m_session.selection().text()].entry].triples;
        const auto cell = [&](const std::string& entity) {
            return "<td style='padding-right:10px'>" +
                   QString(entity == bold ? "<b>%1</b>" : "%1").arg(escaped(entity).replace('_', ' ')) + "</td>";
        };
        QString html = headingHtml(tr("The facts that the text tells")) + "<table cellspacing='0'>";
        for (const Triple& triple : all) {
            html += "<tr>" + cell(triple.subject) + "<td style='padding-right:10px'>" +
                    muted(escaped(triple.predicate)) + "</td>" + cell(triple.object) + "</tr>";
        }
        return all.empty() ? QString() : html + "</table>";
    }

    const Session& m_session;
    const LabelledCorpus& m_data;
    const Corpus& m_corpus;
    int m_index;
    const Mention& m_mention;
};

} // namespace

QString documentHtml(const Session& session, int columns)
{
    return DocumentWriter(session).write(columns);
}

QString featureTableHtml(const std::vector<FeatureRow>& rows, int columns)
{
    const int lines = (sizeOf(rows) + columns - 1) / columns;
    QString html = "<table cellspacing='0' cellpadding='1'>";
    for (int line = 0; line < lines; ++line) {
        html += "<tr>";
        for (int at = line; at < sizeOf(rows); at += lines) {
            const FeatureRow& row = rows[at];
            const Feature& feature = *row.feature;
            const QString value =
                plainValue(feature.name, row.text.empty() ? feature.values[row.value] : row.text).toHtmlEscaped();
            const QString name = plainName(feature.name);
            html +=
                QString(
                    R"(<td style="padding-right:10px"><span title="%1">%2 <small style="color:%3">%4</small></span></td><td style="padding-right:%6px">%5</td>)")
                    .arg(plainTip(
                             qs(feature.definition + (row.value == feature.noValue ? " " + feature.whyUnknown : "")))
                             .toHtmlEscaped(),
                         name.toHtmlEscaped(), mutedColour().name(),
                         name == qs(feature.name) ? "" : escaped(feature.name),
                         row.hasChanged ? chipHtml("<b>" + value + "</b>", tint(kChangeColour, 0.45))
                                        : "<b>" + value + "</b>",
                         at + lines < sizeOf(rows) ? "20" : "0");
        }
        html += "</tr>";
    }
    return html + "</table>";
}

QString headingHtml(const QString& plainText)
{
    return QString("<p style='color:%1;font-size:small;font-weight:bold;margin:10px 0 2px 0'>%2</p>")
        .arg(mutedColour().name(), plainText.toHtmlEscaped());
}

QString chipHtml(const QString& html, const QColor& ground)
{
    return QString("<span style='background-color:%1;color:%2'>%3</span>")
        .arg(ground.name(), textOn(ground).name(), html);
}

} // namespace rfs::ui
