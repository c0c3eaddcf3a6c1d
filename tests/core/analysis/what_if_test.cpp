#include "app/catalog.h"
#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/corpus/own/brackets.h"
#include "core/corpus/own/text_edits.h"
#include "core/features/discourse.h"
#include "core/features/scenario.h"
#include "tests/support/harness.h"
#include "tests/support/programs.h"

using namespace rfs;

namespace {

const std::string kStory = "[Ann] met [[her|Ann] brother|Bob] in [St. Paul|city]. Then [she|Ann] left.";

LabelledCorpus ownText(const std::string& text)
{
    const Path file = test::scratch("text.txt");
    writeFile(file, text);
    return test::load(file);
}

/// Of every `step`th mention, the texts that give a model other tokens or slots than the corpus does, though unedited.
std::string unfaithfulTexts(const LabelledCorpus& data, int step)
{
    std::string texts;
    const auto slotsOf = [](const ModelInput& input) {
        std::vector<std::array<int, 4>> facts;
        for (const Slot& place : input.context->places) {
            facts.push_back({place.token, static_cast<int>(place.role), place.corpusFrequency, place.chain});
        }
        return facts;
    };
    for (int mention = 0; mention < data.size(); mention += step) {
        const Scenario scenario(data, Selection::Paper, mention);
        const ModelInput& typed = scenario.original().inputs.at(scenario.target());
        const ModelInput& stored = data.dataset(Selection::Paper).inputs()[mention];
        if (typed.tokens() != stored.tokens() || typed.slot != stored.slot || slotsOf(typed) != slotsOf(stored)) {
            texts += scenario.original().source + "\n";
        }
    }
    return texts;
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void swapsEveryMentionOfTheEntity()
    {
        QCOMPARE(withEntitySwapped(kStory, 4, "Eve").source,
                 "[Eve] met [[Eve] brother|Bob] in [St. Paul|city]. Then [Eve] left.");
        QCOMPARE(withEntitySwapped(kStory, 1, "a|b").source,
                 R"([Ann] met [[her|Ann] brother|a\|b] in [St. Paul|city]. Then [she|Ann] left.)");
    }

    void removesTheNearestAntecedent()
    {
        const EditedText once = withoutAntecedent(kStory, 4).value();
        QCOMPARE(once.source, "[Ann] met [something brother|Bob] in [St. Paul|city]. Then [she|Ann] left.");
        QCOMPARE(once.target, 3);
        const EditedText twice = withoutAntecedent(once.source, once.target).value();
        QVERIFY(twice.source.starts_with("Something met"));
        QVERIFY(!withoutAntecedent(twice.source, twice.target));
    }

    void insertsASentenceOutsideBrackets()
    {
        QCOMPARE(withSentenceBefore(kStory, 4).source, replaced(kStory, "Then", "That is well known. Then"));
        QCOMPARE(withSentenceBefore("In [St. Paul|city] [Ann] sang.", 1).source,
                 "That is well known. In [St. Paul|city] [Ann] sang.");
    }

    void findsTheMentionAtTheCursor()
    {
        const MarkedText text = readMarkedText(kStory);
        QCOMPARE(markingAt(text, static_cast<int>(kStory.find("her|"))), 2);
        QCOMPARE(markingAt(text, static_cast<int>(kStory.find("brother"))), 1);
        QCOMPARE(markingAt(text, sizeOf(kStory)), 4);
        QCOMPARE(markingAt({}, 0), -1);
    }

    void followsMentionsThroughEdits()
    {
        const Scenario scenario(ownText(kStory), Selection::Paper, 4);
        QCOMPARE(scenario.target(), 4);
        const std::string& source = scenario.original().source;
        QCOMPARE(scenario.read(withoutAntecedent(source, 4)->source).origins, (std::vector{0, 1, 3, 4}));
        QCOMPARE(scenario.read(withEntitySwapped(source, 4, "Eve").source).origins, (std::vector{0, 1, 2, 3, 4}));
        QCOMPARE(scenario.read("[Zed] came. " + source).origins, (std::vector{-1, 0, 1, 2, 3, 4}));
        QCOMPARE(scenario.read(withoutAntecedent(source, 4)->source + " [Zed] came.").origins,
                 (std::vector{0, 1, 3, 4, -1}));
        QCOMPARE(scenario.read("[Zed] came to [Rome].").origins, (std::vector{-1, -1}));
        QCOMPARE(test::problemOf([&] { std::ignore = scenario.read("No mention."); }).kind, "bad-brackets");
    }

    void readsAnUneditedTextAsTheCorpusDoes()
    {
        QCOMPARE(unfaithfulTexts(test::demo(), 1), "");
        QCOMPARE(unfaithfulTexts(ownText(kStory + " [|Ann] Waved to [Bob]'s \\[old\\] dog."), 1), "");
        REQUIRE_TEST_DATA();

        QCOMPARE(unfaithfulTexts(test::webnlg(), 5), "");
    }

    void keepsTheMentionOfAnyRealText()
    {
        REQUIRE_TEST_DATA();
        for (const char* name : {"grec-msr", "vareg", "gum"}) {
            const LabelledCorpus data = test::load(test::dataFolder() / name);
            for (int mention = 0; mention < data.size(); mention += data.size() / 40) {
                const Scenario scenario(data, Selection::Paper, mention);
                const ModelInput& typed = scenario.original().inputs.at(scenario.target());
                const ModelInput& stored = data.dataset(Selection::Paper).inputs()[mention];
                QCOMPARE(typed.entity(), stored.entity());
                QVERIFY(typed.target().role == stored.target().role);
                QCOMPARE(antecedentOf(typed.whole()).has_value(), antecedentOf(stored.whole()).has_value());
            }
        }
    }

    void anyTypingIsReadOrGetsAHint()
    {
        const std::vector<std::string> keys{"[", "]", "|",     "\\",     " ",     ". ", "\n\n", "'s",
                                            "é", "😀", "[Ann]", "[|Ann]", "[x|y]", "_",  "1"};
        Random random(1);
        int read = 0;
        for (const Scenario& scenario :
             {Scenario(ownText(kStory), Selection::Paper, 4), Scenario(test::demo(), Selection::Paper, 2)}) {
            for (int trial = 0; trial < 1500; ++trial) {
                QString text = QString::fromStdString(trial % 3 == 0 ? "" : scenario.original().source);
                for (int key = random.below(4); key >= 0; --key) {
                    const int at = random.below(static_cast<int>(text.size()) + 1);
                    text.replace(at, random.below(3), QString::fromStdString(keys[random.below(sizeOf(keys))]));
                }
                const Problem problem = test::problemOf([&] {
                    const Reading reading = scenario.read(text.toStdString());
                    const int count = sizeOf(reading.inputs);
                    const int target = random.below(count);
                    QCOMPARE(sizeOf(readMarkedText(withSentenceBefore(reading.source, target).source).markings), count);
                    QCOMPARE(readMarkedText(withEntitySwapped(reading.source, target, "Eve").source)
                                 .markings.at(target)
                                 .entity,
                             "Eve");
                    if (const auto without = withoutAntecedent(reading.source, target)) {
                        QCOMPARE(readMarkedText(without->source).markings.at(without->target).entity,
                                 reading.text.markings[target].entity);
                    }
                    ++read;
                });
                QVERIFY2(problem.kind == "none" || problem.kind == "bad-brackets", qPrintable(text));
            }
        }
        QCOMPARE_GT(read, 1000);
    }

    void answersOnTheCommandLine()
    {
        const Workspace workspace = test::newProject(test::demo().corpus().location);
        const Run run = workspace.train({.model = "lexical"}, test::work()).run;
        const std::string id = "test/Scientist.xml#Id1/Id1/3";
        const std::vector<std::string> command{"what-if", workspace.project().folder(), "--run", "latest", "--mention",
                                               id};
        const auto ask = [&](std::vector<std::string> more) {
            more.insert(more.begin(), command.begin(), command.end());
            return test::jsonOf(more);
        };
        const Json without = ask({"--remove-antecedent"});
        COMPARE_NEAR(without["original"]["probabilities"]["pronoun"].get<double>(),
                     run.probabilities[workspace.data().corpus().requireMention(id)][2], 1e-6);
        QCOMPARE(without["original"]["features"]["DisStat"], Json("old"));
        QCOMPARE(without["edited"]["features"]["DisStat"], Json("new"));
        QCOMPARE_LT(without["edited"]["probabilities"]["pronoun"].get<double>(),
                    without["original"]["probabilities"]["pronoun"].get<double>());
        QCOMPARE(ask({"--insert-sentence"})["edited"]["features"]["DistAnt"], Json("more"));
        QCOMPARE(ask({"--text", "[Vienna] is snorkelous."})["edited"]["unknown"], Json::array({"snorkelous"}));
    }
};

REFSCOPE_TEST(WhatIfTest)
#include "what_if_test.moc"
