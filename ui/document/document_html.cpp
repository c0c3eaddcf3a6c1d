#include "ui/document/document_html.h"

#include "core/base/containers.h"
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

    [[nodiscard]] QString write() const
    {
        if (!m_corpus.traits.hasTemplates) {
            return place() + label() + headingHtml(tr("Features")) + features() + headingHtml(tr("Model input")) +
                   input();
        }
        return place() + text() + label() + headingHtml(tr("Model input")) + input() + headingHtml(tr("Features")) +
               features() + headingHtml(tr("Triples")) + triples();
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
        return "<small>" + muted(parts.join(" · ")) + "</small>";
    }

    [[nodiscard]] QString mention(const QString& words, int index) const
    {
        const int form = m_data.form(index);
        const QString tag = "<sub>" + muted("&nbsp;" + escaped(m_corpus.scheme.name(form).substr(0, 4))) + "</sub>";
        if (index == m_index) {
            return chipHtml("<b>&nbsp;" + words + "&nbsp;</b>", formColour(form)) + tag;
        }
        const std::string& entity = m_corpus.mentions[index].entity;
        const QString ground =
            entity == m_mention.entity ? "background-color:" + tint(formColour(form), 0.3).name() : "";
        const QString tip = plainTip(qs(entity + ": " + m_corpus.scheme.name(form)));
        return QString(R"(<a href="mention:%1" title="%2" style="color:%3;%4">%5</a>)")
                   .arg(QString::number(index), tip.toHtmlEscaped(), textColour().name(), ground, words) +
               tag;
    }

    [[nodiscard]] QString text() const
    {
        const Passage passage = passageOf(m_corpus, m_index);
        QString html;
        int done = 0;
        for (const auto& [span, index] : passage.mentions) {
            html +=
                escaped(passage.slice(done, span.begin)) + mention(escaped(passage.slice(span.begin, span.end)), index);
            done = span.end;
        }
        html = "<p style='font-size:x-large;line-height:115%;margin:6px 0'>" + html +
               escaped(passage.slice(done, sizeOf(passage.text))) + "</p>";
        if (passage.isFilledTemplate) {
            html += QString("<p style='color:%1'>%2</p>")
                        .arg(warningColour().name(),
                             tr("This is the filled template, because the expression is not found in the text: “%1”")
                                 .arg(escaped(m_corpus.documentOf(m_index).text)));
        }
        return html;
    }

    [[nodiscard]] QString label() const
    {
        const auto name = [this](int form) {
            return form == kNoLabel ? tr("unlabelled") : escaped(m_corpus.scheme.name(form));
        };
        const ReviewState::Marks marks = m_session.project().workspace().log().state().marks[m_index];
        QString html = (m_data.form(m_index) == kNoLabel ? tr("<b>%1</b>, %2") : tr("<b>%1</b>, labelled <b>%2</b>"))
                           .arg(escaped(m_mention.entity), name(m_data.form(m_index)));
        if (m_data.form(m_index) != m_mention.form) {
            html += muted(tr(" (corrected; the file has %1)").arg(name(m_mention.form)));
        } else if (marks.judged) {
            html += muted(tr(" (confirmed)"));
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
        if (const auto& list = m_session.selection().filter().list; list != nullptr && list->contains(m_index)) {
            html += "<br>" + chipHtml(escaped(list->at(m_index)), tint(kBlue, 0.18));
        }
        return "<p style='margin:0'>" + html + "</p>";
    }

    [[nodiscard]] QString input() const
    {
        const ModelInput& input = m_data.dataset(m_session.runs().trainingSelection()).inputs()[m_index];
        const Tokens& tokens = input.tokens();
        QStringList words;
        for (int at = 0; at < sizeOf(tokens); ++at) {
            const QString word = escaped(tokens[at].text);
            words << (at == input.target().token ? chipHtml("<b>[" + word + "]</b>", tint(kGrey, 0.35))
                      : tokens[at].isEntity      ? "[" + word + "]"
                                                 : word);
        }
        return "<p style='margin:0'>" + words.join(' ') + "</p>";
    }

    [[nodiscard]] QString features() const
    {
        QStringList items;
        for (int feature = 0; feature < sizeOf(m_data.features()); ++feature) {
            items << featureHtml(m_data.features()[feature],
                                 m_data.dataset(m_session.runs().trainingSelection()).values(feature)[m_index]);
        }
        return "<p style='margin:0'>" + items.join("&nbsp;&nbsp; ") + "</p>";
    }

    [[nodiscard]] QString triples() const
    {
        const auto cell = [this](const std::string& entity) {
            return "<td style='padding-right:10px'>" +
                   (entity == m_mention.entity ? "<b>" + escaped(entity) + "</b>" : escaped(entity)) + "</td>";
        };
        QString html = "<table cellspacing='0'>";
        for (const Triple& triple : m_corpus.entryOf(m_index).triples) {
            html += "<tr>" + cell(triple.subject) + "<td style='padding-right:10px'>" +
                    muted(escaped(triple.predicate)) + "</td>" + cell(triple.object) + "</tr>";
        }
        return html + "</table>";
    }

    const Session& m_session;
    const LabelledCorpus& m_data;
    const Corpus& m_corpus;
    int m_index;
    const Mention& m_mention;
};

} // namespace

QString documentHtml(const Session& session)
{
    return DocumentWriter(session).write();
}

QString featureHtml(const Feature& feature, int value)
{
    return QString(R"(<span title="%1"><span style="color:%2">%3</span>&nbsp;%4</span>)")
        .arg(plainTip(qs(feature.definition)).toHtmlEscaped(), mutedColour().name(), escaped(feature.name),
             escaped(feature.values[value]).replace(' ', "&nbsp;").replace('-', "&#8209;"));
}

QString headingHtml(const QString& plainText)
{
    return QString("<p style='color:%1;font-size:small;font-weight:bold;margin:8px 0 1px 0'>%2</p>")
        .arg(mutedColour().name(), plainText.toHtmlEscaped());
}

QString chipHtml(const QString& html, const QColor& ground)
{
    return QString("<span style='background-color:%1;color:%2'>%3</span>")
        .arg(ground.name(), textOn(ground).name(), html);
}

} // namespace rfs::ui
