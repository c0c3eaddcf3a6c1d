#include "tests/support/changing_corpus.h"

#include <fstream>

namespace rfs::test {
namespace {

using MadeUpText = ChangingCorpus::Text;
using MadeUpWord = ChangingCorpus::Word;

std::string oneOf(Random& random, std::string_view words)
{
    const auto choices = splitWords(words);
    return std::string(choices[random.below(sizeOf(choices))]);
}

std::string formOfWord(const MadeUpWord& word)
{
    return word.text == "she" ? "pronoun" : "name";
}

/// Joins the words with spaces, and writes the mentions as `mark` does. That gets the text so far.
std::string spelt(const MadeUpText& text, const std::function<std::string(const MadeUpWord&, const std::string&)>& mark)
{
    std::string result;
    for (const auto& sentence : text.sentences) {
        for (const MadeUpWord& word : sentence) {
            result += result.empty() ? "" : " ";
            result += word.isMarked ? mark(word, result) : word.text;
        }
    }
    return result;
}

std::string asJsonLine(const MadeUpText& text, int id)
{
    Json mentions = Json::array();
    const std::string words = spelt(text, [&](const MadeUpWord& word, const std::string& before) {
        mentions.push_back({{"span", {before.size(), before.size() + word.text.size()}},
                            {"entity", text.name},
                            {"form", formOfWord(word)}});
        return word.text;
    });
    return toText({{"id", std::to_string(id)}, {"text", words}, {"mentions", mentions}}) + "\n";
}

std::string asWebNlgEntry(const MadeUpText& text, int id)
{
    std::string references;
    int number = 0;
    const std::string words = spelt(text, [&](const MadeUpWord& word, const std::string& /*before*/) {
        references += fmt::format(R"(<reference entity="{}" number="{}" tag="AGENT-1" type="{}">{}</reference>)",
                                  text.name, ++number, formOfWord(word), word.text);
        return word.text;
    });
    return fmt::format(
        R"(<entry category="Person" eid="Id{0}" size="1"><modifiedtripleset><mtriple>{1} | knows | Max</mtriple></modifiedtripleset>)"
        R"(<lex lid="Id1"><references>{2}</references><text>{3}</text><template>{4}</template></lex>)"
        "<entitymap><entity>AGENT-1 | {1}</entity></entitymap></entry>\n",
        id, text.name, references, words,
        spelt(text, [](const MadeUpWord& /*word*/, const std::string& /*before*/) { return "AGENT-1"; }));
}

std::string asConlluDocument(const MadeUpText& text, int id)
{
    std::string lines = fmt::format("# newdoc id = text{}\n# global.Entity = eid-etype-head-other\n", id);
    for (const auto& sentence : text.sentences) {
        for (int at = 0; at < sizeOf(sentence); ++at) {
            const MadeUpWord& word = sentence[at];
            lines += fmt::format("{0}\t{1}\t{1}\t{2}\t_\t_\t{3}\t_\t{4}\n", at + 1, word.text,
                                 word.serial < 0      ? "X"
                                 : word.text == "she" ? "PRON"
                                                      : "PROPN",
                                 at == 0 ? "0\troot" : "1\tdep",
                                 word.isMarked ? fmt::format("Entity=(e{}-person-1)", id) : "_");
        }
        lines += "\n";
    }
    return lines;
}

std::string asGrecFile(const MadeUpText& text, int id)
{
    int number = 0;
    return fmt::format(
        "<TEXT ID=\"{}\"><TITLE>{}</TITLE><PARAGRAPH>{}</PARAGRAPH></TEXT>\n", id, text.name,
        spelt(text, [&](const MadeUpWord& word, const std::string& /*before*/) {
            return fmt::format(
                R"(<REF ID="{}.{}" SEMCAT="person" SYNCAT="np-subj"><REFEX REG08-TYPE="{}" EMPHATIC="no" HEAD="nominal" CASE="plain">{}</REFEX></REF>)",
                id, ++number, formOfWord(word), word.text);
        }));
}

std::string asVaregFile(const MadeUpText& text, int id)
{
    int number = 0;
    return fmt::format(
        R"(<TEXT GENRE="wiki" ID="{}" TOPIC-ANIMACY="animate"><TITLE>{}</TITLE><PARAGRAPH ID="1"><SENTENCE ID="1.1"><STRING>{}</STRING></SENTENCE></PARAGRAPH></TEXT>)",
        id, text.name, spelt(text, [&](const MadeUpWord& word, const std::string& /*before*/) {
            return fmt::format(
                R"(</STRING><REFERENCE ID="{}" SYNCAT="np-subj"><ORIGINAL-REFEX><REFEX TYPE="{}">{}</REFEX></ORIGINAL-REFEX><PARTICIPANTS-REFEX/></REFERENCE><STRING>)",
                ++number, formOfWord(word), word.text);
        }));
}

std::string inFormat(const std::string& format, const MadeUpText& text, int id)
{
    const std::map<std::string, std::string (*)(const MadeUpText&, int)> writers{{"jsonl", asJsonLine},
                                                                                 {"webnlg", asWebNlgEntry},
                                                                                 {"conllu", asConlluDocument},
                                                                                 {"grec", asGrecFile},
                                                                                 {"vareg", asVaregFile}};
    return writers.contains(format) ? writers.at(format)(text, id)
                                    : spelt(text, [&](const MadeUpWord& word, const std::string& /*before*/) {
                                          return fmt::format("[{}|{}|{}]", word.text, text.name, formOfWord(word));
                                      }) + "\n";
}

} // namespace

ChangingCorpus::ChangingCorpus(std::string format, int seed, bool countsTexts)
    : m_format(std::move(format)), m_random(seed), m_countsTexts(countsTexts)
{
    for (const char* name : {"b", "d", "f"}) {
        m_files.push_back({name});
        std::generate_n(std::back_inserter(m_files.back().texts), 10, [this] { return newText(); });
    }
}

ChangingCorpus::Sentence ChangingCorpus::newSentence(const std::string& name)
{
    const Word subject{m_random.below(4) == 0 ? name : "she", m_serial++, m_random.below(5) > 0};
    Sentence sentence{
        {oneOf(m_random, "Then Later Soon Once Today Again")},
        subject,
        {oneOf(m_random, "saw found left painted sold built lost carried")},
        {"the"},
        {oneOf(m_random,
               "boat house lamp map ring chair clock letter bridge coat drum gate kite mill net oar pan rope")},
        {oneOf(m_random, "there quietly alone twice early gladly")}};
    if (m_random.below(3) == 0) {
        sentence.insert(sentence.end(),
                        {{"and"}, {"she", m_serial++, true}, {oneOf(m_random, "smiled slept sang waited")}});
    }
    sentence.push_back({"."});
    return sentence;
}

ChangingCorpus::Text ChangingCorpus::newText()
{
    Text text{++m_serial, oneOf(m_random, "Ada Bea Cleo")};
    std::generate_n(std::back_inserter(text.sentences), 3 + m_random.below(5), [&] { return newSentence(text.name); });
    text.sentences[0][1].isMarked = true; // Some formats refuse a text without mentions.
    return text;
}

void ChangingCorpus::editText(Text& text)
{
    const int at = 1 + m_random.below(std::max(1, sizeOf(text.sentences) - 1));
    Sentence& sentence = text.sentences[at];
    const int kind = m_random.below(6);
    if (kind == 0) {
        text.sentences.insert(text.sentences.begin() + at - m_random.below(2), newSentence(text.name));
    } else if (kind == 1 && text.sentences.size() > 3) {
        text.sentences.erase(text.sentences.begin() + at);
    } else if (kind == 2) {
        std::swap(sentence, text.sentences.back());
    } else if (kind == 3) {
        sentence[2 + m_random.below(4)] = {oneOf(m_random, "mended hid old new")};
    } else if (kind == 4) {
        sentence.insert(sentence.begin() + 4, {oneOf(m_random, "red heavy small")});
    } else {
        sentence[1].isMarked = !sentence[1].isMarked;
    }
    if (std::ranges::none_of(text.sentences, [](const Sentence& one) { return one[1].isMarked; })) {
        text.sentences[0][1].isMarked = true;
    }
}

void ChangingCorpus::edit()
{
    File& file = m_files[m_random.below(sizeOf(m_files))];
    const auto place = file.texts.begin() + m_random.below(sizeOf(file.texts));
    const int kind = m_random.below(10);
    if (kind == 0) {
        file.texts.insert(place, newText());
    } else if (kind == 1 && file.texts.size() > 3) {
        file.texts.erase(place);
    } else if (kind == 2) {
        std::vector<Text>& others = m_files[m_random.below(sizeOf(m_files))].texts;
        std::swap(*place, others[m_random.below(sizeOf(others))]);
    } else if (kind == 3) {
        file.name = oneOf(m_random, "a c e g") + std::to_string(++m_serial);
        sortBy(m_files, [](const File& one) { return one.name; });
    } else {
        editText(*place);
    }
}

std::vector<int> ChangingCorpus::write(const Path& folder) const
{
    std::filesystem::remove_all(folder);
    createFolder(folder);
    const std::string extension = m_format == "brackets"                        ? ".txt"
                                  : m_format == "jsonl" || m_format == "conllu" ? "." + m_format
                                                                                : ".xml";
    std::vector<int> serials;
    int count = 0;
    for (const File& file : m_files) {
        std::vector<std::string> parts;
        for (const Text& text : file.texts) {
            parts.push_back(inFormat(m_format, text, m_countsTexts ? ++count : text.number));
            std::ignore = spelt(text, [&](const Word& word, const std::string& /*before*/) {
                serials.push_back(word.serial);
                return word.text;
            });
        }
        if (m_format == "grec" || m_format == "vareg") {
            for (int at = 0; at < sizeOf(parts); ++at) {
                std::ofstream(folder / fmt::format("{}-{:02}.xml", file.name, at)) << parts[at];
            }
        } else {
            const std::string all = joined(parts, m_format == "brackets" ? "---\n" : "");
            std::ofstream(folder / (file.name + extension))
                << (m_format == "webnlg" ? "<benchmark><entries>" + all + "</entries></benchmark>" : all);
        }
    }
    return serials;
}

} // namespace rfs::test
