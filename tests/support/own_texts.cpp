#include "tests/support/own_texts.h"

#include "core/base/random.h"

namespace rfs::test {

Path newFile(const std::string& name, const std::string& content)
{
    Path file = scratch(name);
    createFolder(file.parent_path());
    writeFile(file, content);
    return file;
}

void replaceIn(const Path& file, const std::string& from, const std::string& to)
{
    const std::string text = readFile(file);
    if (text.find(from) == std::string::npos) {
        throw std::logic_error(fmt::format("{} lacks {}", file.string(), from));
    }
    writeFile(file, replaced(text, from, to));
}

std::string threeStories()
{
    return "[Ada|Ada|name] came home. Then [she|Ada|pronoun] baked bread. Later [she|Ada|pronoun] fed the cat.\n---\n"
           "[Ada|Ada|name] went to sea. There she mended nets. Soon [she|Ada|pronoun] caught a cod. At night "
           "[she|Ada|pronoun] read a book.\n---\n"
           "[Ada|Ada|name] climbed a hill. On top [she|Ada|pronoun] flew a kite. Down below [the girl|Ada|description] "
           "drank tea.\n";
}

std::string randomlyLabelledText(int number, const std::string& split)
{
    const std::array forms{"name", "description", "pronoun"};
    Json text{{"id", fmt::format("t{}", number)},
              {"text", fmt::format("Someone verb{0} noun{0} near place{0}.", number)},
              {"mentions",
               {{{"span", {0, 7}}, {"entity", fmt::format("e{}", number)}, {"form", forms[Random(number).below(3)]}}}}};
    if (!split.empty()) {
        text["split"] = split;
    }
    return toText(text) + "\n";
}

std::string randomlyLabelledTexts(int count)
{
    std::string lines;
    for (int number = 0; number < count; ++number) {
        lines += randomlyLabelledText(number);
    }
    return lines;
}

int mentionBefore(const Workspace& workspace, std::string_view words)
{
    const Corpus& corpus = workspace.data().corpus();
    std::vector<int> found = workspace.data().mentions(Selection::All);
    std::erase_if(found, [&](int mention) {
        return !trimmed(std::string_view(corpus.documentOf(mention).text)
                            .substr(corpus.mentions[mention].span.value_or(Span()).end))
                    .starts_with(words);
    });
    return found.size() == 1 ? found.front()
                             : throw std::logic_error(fmt::format("{} mentions come before {}", found.size(), words));
}

std::string labelBefore(const Workspace& workspace, std::string_view words)
{
    return workspace.data().corpus().scheme.name(workspace.data().form(mentionBefore(workspace, words)));
}

void relabelBefore(Workspace& workspace, std::string_view words, const std::string& form)
{
    workspace.decide(
        {{mentionBefore(workspace, words), Verdict::Label, workspace.data().corpus().scheme.require(form)}},
        {"tester", "my reason"});
}

} // namespace rfs::test
