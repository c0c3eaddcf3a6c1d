#include "app/catalog.h"
#include "core/base/containers.h"
#include "core/features/greenbacker_features.h"
#include "core/features/treebank.h"
#include "tests/support/made_up_corpora.h"
#include "tests/support/small_models.h"

using namespace rfs;

namespace {

/// The window, its slots, every feature and the row of Table 1.
std::string seenOf(const LabelledCorpus& data, int mention)
{
    const Dataset& dataset = data.dataset(Selection::Paper);
    const ModelInput& input = dataset.inputs()[mention];
    std::string seen = fmt::format("{} {} {}\n", input.context->domain, input.slot, input.target().corpusFrequency);
    for (const Token& token : input.tokens()) {
        seen += fmt::format("{}/{}/{:d}{:d} ", token.text, token.sentence, token.isEntity, token.opensParagraph);
    }
    for (const Slot& slot : input.context->places) {
        seen += toText({slot.token, slot.role, slot.isPossessive, slot.chain, slot.inner});
    }
    for (int feature = 0; feature < sizeOf(data.features()); ++feature) {
        seen += " " + data.features()[feature].values[dataset.values(feature)[mention]];
    }
    const auto tagger = taggerFor(test::madeUp("treebank"), test::work().progress);
    return seen + joined(GreenbackerFeatures(tagger.get()).rowFor(input), " ");
}

/// Whether one mention of a made-up file, or with -1 each, looks the same to every kind of model after these edits.
void requireNoLeak(const char* file, int target, const std::vector<std::pair<std::string, std::string>>& edits)
{
    const LabelledCorpus before = test::load(test::madeUpWith(file, {}));
    const LabelledCorpus after = test::load(test::madeUpWith(file, edits));
    QVERIFY(after.corpus().problems.empty());
    const int first = std::max(0, target);
    const int count = target < 0 ? before.size() : 1;
    for (int mention = first; mention < first + count; ++mention) {
        QCOMPARE(seenOf(after, mention), seenOf(before, mention));
    }
    for (const char* name : {"conatt", "lexical", "best"}) {
        const auto model =
            trainRun(before, standardCatalog().model(name), test::smallRequest(name), test::work(1)).model;
        const auto answersIn = [&](const LabelledCorpus& data) {
            return model->predict(std::span(data.dataset(Selection::Paper).inputs()).subspan(first, count),
                                  test::work(1));
        };
        QVERIFY2(answersIn(after) == answersIn(before), name);
    }
}

} // namespace

/// What gives a mention's form away must not reach a model.
class LeaksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hidesGrecsExpressionsAttributesAndAlternatives()
    {
        requireNoLeak("grec/texts/1.xml", -1,
                      {{R"("name" EMPHATIC="no")", R"("pronoun" EMPHATIC="yes")"},
                       {"Mount Élan</REFEX>", "it</REFEX>"},
                       {R"("empty">_)", R"("name">Élan. The Great, and Mt. Élan)"},
                       {R"(HEAD="nominal" CASE="plain")", R"(HEAD="rel-pron" CASE="genitive")"},
                       {"the mountain's", "its"},
                       {"</ALT-REFEX>", R"(<REFEX REG08-TYPE="common">the hill</REFEX></ALT-REFEX>)"}});
    }

    void hidesVaregsAnswers()
    {
        requireNoLeak("vareg/wiki.xml", -1,
                      {{R"(TYPE="name")", R"(TYPE="empty")"},
                       {">Grey Tor<", ">-<"},
                       {">it<", ">this hill<"},
                       {R"(ENTROPY="0.5")", R"(ENTROPY="0")"}});
    }

    void hidesIdentityMinspanAndLink()
    {
        requireNoLeak("treebank/story.conllu", -1,
                      {{"Secret_Name", "Other"},
                       {"-1-ana", "-2-coref-Name"},
                       {"-2-coref", "-1-ana"},
                       {"giv:act", "new"},
                       {"# sent_id", "# text = It is.\n# sent_id"}});
    }

    void hidesATargetsChildren()
    {
        // "her pupil", which holds "her", becomes "them".
        requireNoLeak(
            "treebank/story.conllu", 5,
            {{"7\ther\ther\tPRON\tPRP$\tPerson=3|Poss=Yes|PronType=Prs\t8\tnmod:poss",
              "7\tthem\tthey\tPRON\tPRP\tPerson=3|PronType=Prs\t3\tobl"},
             {"(1-person-giv:act-1-ana)\n8\tpupil\tpupil\tNOUN\tNN\tNumber=Sing\t3\tobl\t_\tEntity=2)|", ")|"},
             {"\t8\tcase", "\t7\tcase"},
             {"9\t.", "8\t."}});
        requireNoLeak("notes.txt", 3, {{"[his|Max|pronoun] cat", "it"}});
        requireNoLeak("notes.txt", 3, {{"[his|Max|pronoun] cat", "the cat of [[her|Zoë] aunt|Ann], [a tabby|Cat]"}});
    }

    void hidesWhatADiscontinuousTargetHolds()
    {
        requireNoLeak("zeros.conllu", 3, {{"Entity=(e4-place-1)", "Entity="}, {"libro", "tomo"}});
    }

    void hidesPossessiveEndingsAndContractions()
    {
        requireNoLeak("treebank/story.conllu", 3,
                      {{"1-2\tShe's\t_\t_\t_\t_\t_\t_\t_\t_\n1\tShe\tshe\tPRON", "1\tAnn\tAnn\tPROPN"},
                       {"2\t's\tbe", "2\tis\tbe"}});
        requireNoLeak("notes.txt", 5, {{"[Alan_Bean]'s", "[His|Alan_Bean]"}});
    }

    void spellsOutAContractionAfterAMention()
    {
        const auto seenIn = [](const std::string& sentence) {
            const Path file = test::scratch("contraction.txt");
            writeFile(file, "[Ann|Ann|name] left. " + sentence);
            return seenOf(test::load(file), 1);
        };
        for (const auto& [contracted, full] :
             {std::pair("'ll", "will"), std::pair("’d", "would"), std::pair("’s", "is"), std::pair("'ve", "have")}) {
            QCOMPARE(seenIn(fmt::format("[She|Ann|pronoun]{} come.", contracted)),
                     seenIn(fmt::format("[Ann|Ann|name] {} come.", full)));
        }
        QVERIFY(seenIn("[Ann|Ann|name]'s dog came.") != seenIn("[Ann|Ann|name] is dog came."));
    }
};

REFSCOPE_TEST(LeaksTest)
#include "leaks_test.moc"
