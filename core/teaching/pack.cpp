#include "core/teaching/pack.h"

#include "core/annotation/change_list.h"
#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "core/storage/file_lock.h"
#include "core/storage/output_guard.h"
#include "core/teaching/pack_archive.h"
#include "core/teaching/pack_contents.h"

#include <set>

namespace rfs {
namespace {

std::int64_t bytesOfFile(const Path& file)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    return error ? 0 : static_cast<std::int64_t>(size); // Reading it will say what is wrong.
}

Path unpackWith(PackReader& reader, const Path& file, const Path& folder, Progress& progress)
{
    requireFreeFolder(folder);
    progress.begin("Unpacking");
    const Path destination = resolved(folder);
    StagedFolder staging(destination);
    reader.extractTo(staging.path(), progress);
    try {
        // Whatever its database says, the project reads the corpus that came with it.
        const std::string& corpus = reader.manifest().corpus;
        Project(staging.path() / PackManifest::kProjectFolder)
            .store("corpus.", {{"relative", "../" + corpus}, {"absolute", (destination / corpus).string()}});
    } catch (const InputError& error) {
        Problem problem = error.problem();
        problem.file = file.string();
        throw problem.kind == "newer-format" ? InputError(problem) : damagedPack(file, "its project cannot be opened");
    }
    staging.commit();
    return destination / PackManifest::kProjectFolder;
}

} // namespace

PackSummary writePack(const Workspace& workspace, const std::vector<std::string>& runIds, const Path& file,
                      Progress& progress, const Share& share)
{
    requireOutsideCorpus(workspace.data().corpus(), file);
    requireReplaceable(file, "a pack", [&](std::string_view /*old*/) { return beginsLikePack(file); });
    std::vector<RunInfo> runs;
    std::set<std::string> taken;
    for (const std::string& id : runIds) {
        if (RunInfo run = workspace.project().runs().find(id); taken.insert(run.id).second) {
            workspace.project().runs().requireIntact(run);
            runs.push_back(std::move(run));
        }
    }

    progress.begin("Packing");
    const StagedFolder scratch(file);
    const PackContents contents = gatherPackContents(workspace, runs, share, scratch.path(), progress);
    PackManifest manifest{newUuid(), contents.corpus};
    for (const auto& [name, source] : contents.sources) {
        manifest.sizes[name] = bytesOfFile(source);
    }
    manifest.requireSound(file);
    writePackArchive(file, manifest, contents.sources, progress);
    return {sizeOf(runs), sizeOf(manifest.sizes), bytesOfFile(file)};
}

Path unpack(const Path& file, const Path& folder, Progress& progress)
{
    PackReader reader(file);
    return unpackWith(reader, file, folder, progress);
}

Path packsFolder()
{
    return userDataFolder() / "packs";
}

Path openPack(const Path& file, Progress& progress)
{
    PackReader reader(file);
    const Path packs = packsFolder();
    const Path folder = resolved(packs / reader.manifest().id);
    createFolder(packs);
    const FileLock lock(packs / ("." + reader.manifest().id + ".lock"), progress);
    const Path project = folder / PackManifest::kProjectFolder;
    return Project::isAt(project) ? project : unpackWith(reader, file, folder, progress);
}

bool isPack(const Path& file)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) &&
           (lowered(file.extension().string()) == kPackExtension || beginsLikePack(file));
}

} // namespace rfs
