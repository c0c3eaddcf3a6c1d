#include "ui/shared/feature_words.h"

#include "ui/shared/strings.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace rfs::ui {
namespace {

struct FeatureWords {
    Q_DECLARE_TR_FUNCTIONS(FeatureWords)

public:
    QString name;
    QHash<QString, QString> values; ///< Only those that need other words.

    static QHash<QString, FeatureWords> ofChen()
    {
        const QHash<QString, QString> prominence{{"prominent", tr("yes")}, {"not prominent", tr("no")}};
        return {
            {"DisStat", {tr("Mentioned before"), {{"new", tr("no")}, {"old", tr("yes")}}}},
            {"SenStat", {tr("Already in this sentence"), {{"sentence-new", tr("no")}, {"sentence-old", tr("yes")}}}},
            {"Syn", {tr("Grammatical role")}},
            {"DistAnt",
             {tr("Last mentioned"),
              {{"first mention", tr("never")},
               {"same sentence", tr("in this sentence")},
               {"one away", tr("a sentence ago")},
               {"more", tr("further back")}}}},
            {"IntRef", {tr("Mention just before")}},
            {"LocPro", {tr("Known or a subject"), prominence}},
            {"GloPro", {tr("The text's main entity"), prominence}},
            {"MetaPro",
             {tr("Mentions in the corpus"),
              {{"[0,50)", tr("under 50")},
               {"[50,150)", tr("50 to 149")},
               {"[150,290)", tr("150 to 289")},
               {"290 and up", tr("290 or more")}}}},
            {"LocProStrict", {tr("Known and a subject"), prominence}},
            {"Animacy", {tr("Taken for a person"), {{"animate", tr("yes")}, {"inanimate", tr("no")}}}},
            {"Competition", {tr("Other entities nearby"), {{"more", tr("two or more")}}}},
            {"SenPos", {tr("Place in the sentence")}},
            {"TextPos", {tr("Place in the text")}},
        };
    }

    static QHash<QString, FeatureWords> ofGreenbacker()
    {
        const QHash<QString, QString> roles{
            {"np-subj", tr("subject")}, {"np-obj", tr("object")}, {"subj-det", tr("possessive")}};
        QHash<QString, FeatureWords> words{
            {"recency", {tr("Sentences since the last mention")}},
            {"syncat", {tr("Syntactic category"), roles}},
            {"subj_sent0", {tr("A subject in this sentence")}},
            {"subj_sent1", {tr("A subject a sentence ago")}},
            {"subj_sent2", {tr("A subject two sentences ago")}},
            {"subj_last_ref_sent", {tr("A subject where last mentioned")}},
            {"after_conj", {tr("After “and”, “but” or “then”")}},
            {"comma_and", {tr("Between a comma and “and”")}},
            {"distractor_sent", {tr("Another name in this sentence")}},
            {"distractor_since", {tr("Another name since the last mention")}},
            {"semcat", {tr("The text's domain")}},
            {"sent_count", {tr("Number of the sentence")}},
            {"ref_count", {tr("Number of the mention")}},
            {"np_count", {tr("Number of the noun phrase")}},
            {"np_since", {tr("Noun phrases since the last mention")}},
        };
        for (const auto& [key, what] :
             {std::pair("prev1", tr("the last mention")), std::pair("prev2", tr("two mentions ago")),
              std::pair("prev3", tr("three mentions ago")), std::pair("nonref", tr("the bare name"))}) {
            words[QString("dist_") + key] = {tr("Distance from %1, up to 3").arg(what)};
            words[QString("sentences_") + key] = {tr("Distance from %1").arg(what)};
            words[QString("syncat_") + key] = {tr("Category of %1").arg(what), roles};
        }
        for (const auto& [key, side] : {std::pair("before", tr("before")), std::pair("after", tr("after"))}) {
            for (const QString distance : {"1", "2", "3"}) {
                words[QString("word_") + key + distance] = {tr("Word %1 %2").arg(distance, side)};
                words[QString("tag_") + key + distance] = {tr("Part of speech of word %1 %2").arg(distance, side)};
            }
        }
        return words;
    }

    static FeatureWords of(std::string_view feature)
    {
        static const QHash<QString, FeatureWords> all = [] {
            QHash<QString, FeatureWords> words = ofChen();
            words.insert(ofGreenbacker());
            return words;
        }();
        return all.value(qs(feature), {qs(feature)});
    }
};

} // namespace

QString plainName(std::string_view feature)
{
    return FeatureWords::of(feature).name;
}

QString bothNames(std::string_view feature)
{
    return plainName(feature) == qs(feature) ? qs(feature) : QString("%1 (%2)").arg(plainName(feature), qs(feature));
}

QString plainValue(std::string_view feature, std::string_view value)
{
    return FeatureWords::of(feature).values.value(qs(value), qs(value));
}

QString inPlainWords(std::string_view sentence)
{
    static const QRegularExpression condition(R"(\b(\w+) is (.*?)(?=, and |, the tree |$))");
    const QString text = qs(sentence);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : condition.globalMatch(text)) {
        const FeatureWords words = FeatureWords::of(match.captured(1).toStdString());
        if (words.name == match.captured(1)) {
            continue;
        }
        QStringList values = match.captured(2).split(QRegularExpression(", | or "));
        for (QString& value : values) {
            value = words.values.value(QString(value).remove(u'“').remove(u'”'), value);
        }
        const QString reworded = words.name + ": " + values.join(QObject::tr(" or "));
        result += text.sliced(done, match.capturedStart() - done) +
                  (match.capturedStart() > 0 ? "“" + reworded + "”" : reworded);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace rfs::ui
