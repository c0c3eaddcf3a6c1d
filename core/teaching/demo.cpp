#include "core/teaching/demo.h"

#include <QDirIterator>

namespace rfs {

Path demoFolder()
{
    return userDataFolder() / "demo";
}

Path installDemoCorpus(const Path& folder)
{
    const Path source = ":/demo";
    for (QDirIterator files(source.c_str(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const Path file = files.next().toStdString();
        const Path copy = folder / file.lexically_relative(source);
        const std::string content = readFile(file);
        if (isVacant(copy) || readFile(copy) != content) {
            createFolder(copy.parent_path());
            writeFile(copy, content);
        }
    }
    return folder;
}

} // namespace rfs
