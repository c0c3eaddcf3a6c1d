#include "tests/support/made_up_corpora.h"

namespace rfs::test {

Path madeUp(const std::string& name)
{
    return sourceFolder() / "tests/fixtures/corpora" / name;
}

Path madeUpWith(const std::string& name, const std::vector<std::pair<std::string, std::string>>& edits)
{
    std::string text = readFile(madeUp(name));
    for (const auto& [from, to] : edits) {
        if (text.find(from) == std::string::npos) {
            throw std::logic_error(fmt::format("{} lacks {}", name, from));
        }
        text = replaced(text, from, to);
    }
    Path file = scratch(Path(name).filename().string());
    writeFile(file, text);
    return file;
}

Path largerGrec()
{
    Path folder = copyOf(madeUp("grec"));
    const std::string first = readFile(folder / "texts/1.xml");
    std::string splits = readFile(folder / "split.tsv");
    writeFile(folder / "texts/2.xml", replaced(readFile(folder / "texts/2.xml"), "Grey Tor", "Red Tor"));
    for (int id = 3; id < 15; ++id) {
        writeFile(folder / fmt::format("texts/{}.xml", id),
                  replaced(replaced(first, "ID=\"1", fmt::format("ID=\"{}", id)), "Mount Élan",
                           id == 3 ? "Grey Tor (Devon)" : fmt::format("Hill {}", id)));
        splits += fmt::format("{}\ttrain\n", id);
    }
    writeFile(folder / "split.tsv", splits);
    return folder;
}

} // namespace rfs::test
