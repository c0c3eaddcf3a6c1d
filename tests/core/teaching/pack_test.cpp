#include "app/catalog.h"
#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/teaching/lessons.h"
#include "core/teaching/pack.h"
#include "core/teaching/pack_manifest.h"
#include "core/workflows/project_importance.h"
#include "core/workflows/run_probing.h"
#include "tests/support/made_up_corpora.h"
#include "tests/support/programs.h"
#include "tests/support/small_models.h"

#include <archive.h>
#include <archive_entry.h>

using namespace rfs;
using namespace rfs::test;

namespace {

struct ZipEntry {
    std::string name;
    std::string bytes;
    bool isLink = false;
};

Path zipOf(const std::vector<ZipEntry>& entries)
{
    Path file = scratch("made.refscope");
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_open_filename(zip.get(), file.c_str());
    for (const ZipEntry& one : entries) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), one.name.c_str());
        archive_entry_set_mode(entry.get(), (one.isLink ? AE_IFLNK : AE_IFREG) | 0644);
        if (one.isLink) {
            archive_entry_set_symlink(entry.get(), one.bytes.c_str());
        }
        archive_entry_set_size(entry.get(), one.isLink ? 0 : std::ssize(one.bytes));
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), one.bytes.data(), one.isLink ? 0 : one.bytes.size());
    }
    return file;
}

/// A pack with a corpus of one byte and these entries, whose manifest also lists `listed` and has these changes.
Path packWith(const std::vector<std::pair<std::string, Json>>& listed, std::vector<ZipEntry> entries,
              const Json& changes = Json::object())
{
    Json manifest = parseJson(PackManifest{newUuid(), "corpus/a.txt", {{"corpus/a.txt", 1}}}.text());
    for (const auto& [name, size] : listed) {
        manifest["files"].push_back(Json::array({name, size}));
    }
    manifest.update(changes);
    entries.insert(entries.begin(), {{"pack.json", toText(manifest)}, {"corpus/a.txt", "a"}});
    return zipOf(entries);
}

/// Also checks that nothing is left, in the folder or beside it.
void requireRefusal(const Path& pack, const std::string& kind, const char* cause)
{
    const Path folder = scratch("around") / "unpacked";
    const Problem problem = problemOf([&] { unpack(pack, folder, work().progress); });
    QVERIFY2(problem.kind == kind && problem.cause.find(cause) != std::string::npos && problem.file == pack.string() &&
                 !problem.remedy.empty(),
             fmt::format("{} where {} was due", problem.located(), cause).c_str());
    QVERIFY(isVacant(folder.parent_path()));
}

void requireSamePredictions(const Workspace& workspace, const RunInfo& run)
{
    const Matrix again =
        workspace.loadModel(run)->predict(workspace.data().dataset(run.request.selection).inputs(), work());
    QVERIFY2(largestDifference(again, workspace.project().runs().load(run, workspace.data()).probabilities) < 1e-5F,
             run.id.c_str());
    QCOMPARE(run.corpusChecksum, workspace.data().corpus().checksum());
}

Workspace unpacked(const Path& pack)
{
    return {standardCatalog(), Project(unpack(pack, scratch("unpacked"), work().progress)), work()};
}

Path firstFormatPack()
{
    return sourceFolder() / "tests/fixtures/packs/demo-1.refscope";
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// It must never be made again.
    void opensFormatOne()
    {
        const Workspace workspace = unpacked(firstFormatPack());
        QCOMPARE(workspace.data().size(), demo().size());
        QCOMPARE_NE(workspace.data().form(0), demo().form(0));
        const std::vector<RunInfo> runs = workspace.project().runs().list().runs;
        QCOMPARE(sizeOf(runs), 2);
        for (const RunInfo& run : runs) {
            requireSamePredictions(workspace, run);
            QVERIFY(!run.isStale(workspace.data()));
        }
    }

    void opensWhereNothingElseIs()
    {
        const Path home = scratch("packers-home");
        createFolder(home / "webnlg-entities");
        std::filesystem::copy(demo().corpus().location, home / "démo", std::filesystem::copy_options::recursive);
        const std::string entity = demo().corpus().mentions[0].entity;
        writeJsonFile(home / "webnlg-entities/entity_types.json", {{entity, "Person"}});
        writeFile(home / "démo/LICENSE.md", "Share alike.");
        writeFile(home / "démo/diary.md", "Not for the class.");
        writeFile(home / "mine.csv",
                  "id,value\n" + demo().corpus().mentions[0].id + ",a\n" + demo().corpus().mentions[1].id + ",b\n");
        const std::string project = (home / "project").string();
        jsonOf({"new", project, (home / "démo").string()});
        jsonOf({"features", project, "--add", (home / "mine.csv").string(), "--name", "Mine"});
        writeFile(Project(project).lessonsFile(), "[1]");
        Workspace source(standardCatalog(), Project(project), work());
        source.decide({{0, Verdict::Label, 3}}, {"tester"});
        std::vector<RunInfo> runs;
        std::vector<std::string> ids;
        for (const char* model : {"c-rnn-glove", "c-rnn-bert", "xgboost", "dt5", "c-rnn"}) {
            RunRequest request = smallRequest(model);
            if (request.settings.contains("epochs")) {
                request.settings["epochs"] = "1";
            }
            ids.push_back(runs.emplace_back(source.train(request, work()).run.info).id);
        }
        std::ignore = probeRun(source, runs.front(), {}, work());
        std::ignore = probeRun(source, runs.back(), {}, work());
        std::ignore = findImportance(source, source.data(), {}, work());
        const std::uint64_t table = EntityTable::find(source.data().corpus(), "auto").hash();

        const Path pack = scratch("class.refscope");
        const Path withoutBert = scratch("small.refscope");
        ids.pop_back();
        const PackSummary summary = writePack(source, ids, pack, work().progress);
        QCOMPARE(summary.runs, 4);
        QCOMPARE(summary.bytes, std::ssize(readFile(pack)));
        QCOMPARE(writePack(source, {"latest", runs.back().id}, withoutBert, work().progress).runs, 1);
        std::filesystem::remove_all(home);

        const Workspace copy = unpacked(pack);
        QCOMPARE(copy.data().form(0), 3);
        QCOMPARE(copy.userFeatures().at(0).name, "Mine");
        QCOMPARE(readFile(copy.project().lessonsFile()), "[1]");
        QCOMPARE(EntityTable::find(copy.data().corpus(), "auto").hash(), table);
        QCOMPARE(readFile(copy.data().corpus().folder / "LICENSE.md"), "Share alike.");
        QVERIFY(isVacant(copy.data().corpus().folder / "diary.md"));
        QCOMPARE(sizeOf(copy.project().runs().list().runs), 4);
        for (const RunInfo& run : copy.project().runs().list().runs) {
            requireSamePredictions(copy, run);
        }
        QVERIFY(cachedProbes(copy, runs.front(), {}).has_value());
        QVERIFY(!cachedProbes(copy, runs.back(), {}).has_value());
        QVERIFY(cachedImportance(copy, copy.data(), {}).has_value());
        QVERIFY(isVacant(unpacked(withoutBert).project().storage().shared));

        // Unpacking writes the corpus's new place into the database, so this reads the archive itself.
        const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
        archive_read_support_format_zip(zip.get());
        archive_read_open_filename(zip.get(), pack.c_str(), 4096);
        int files = 0;
        for (archive_entry* entry = nullptr; archive_read_next_header(zip.get(), &entry) == ARCHIVE_OK; ++files) {
            std::string bytes(archive_entry_size(entry), '\0');
            QCOMPARE(archive_read_data(zip.get(), bytes.data(), bytes.size()), std::ssize(bytes));
            for (const Path& place : {Path("packers-home"), tinyBert(), tinyVectors(), sourceFolder()}) {
                QVERIFY2(bytes.find(place.string()) == std::string::npos, archive_entry_pathname(entry));
            }
        }
        QCOMPARE(files, summary.files + 1);
    }

    void carriesEveryKindOfCorpus()
    {
        const Path decomposed = scratch("Zoe\u0308 100%.txt");
        writeFile(decomposed, readFile(madeUp("notes.txt")));
        for (const Path& location : {madeUp("grec"), madeUp("grec/texts"), madeUp("grec/texts/1.xml"), madeUp("vareg"),
                                     madeUp("treebank"), madeUp("own"), decomposed}) {
            const Workspace source = newProject(location);
            const Path pack = scratch("one.refscope");
            writePack(source, {}, pack, work().progress);
            const Workspace copy = unpacked(pack);
            QCOMPARE(copy.data().corpus().checksum(), source.data().corpus().checksum());
            QCOMPARE(copy.data().corpus().splits(), source.data().corpus().splits());
            QCOMPARE(copy.data().keys(), source.data().keys());
        }
    }

    void unpacksOnceAmongTheUsersData()
    {
        const Path project = openPack(firstFormatPack(), work().progress);
        QVERIFY(isWithin(project, userDataFolder() / "packs"));
        Workspace(standardCatalog(), Project(project), work()).decide({{5, Verdict::Label, 3}}, {"student"});
        const Path renamed = scratch("download");
        writeFile(renamed, readFile(firstFormatPack()));
        QVERIFY(isPack(renamed) && !isPack(project) && !isPack(madeUp("notes.txt")));
        QCOMPARE(openPack(renamed, work().progress), project);
        QCOMPARE(Workspace(standardCatalog(), Project(project), work()).data().form(5), 3);
    }

    void overwritesNothingButAPack()
    {
        const Path corpus = copyOf(madeUp("own"));
        const Workspace workspace = newProject(corpus);
        const auto problemAt = [&](const Path& file, Progress& progress) {
            return problemOf([&] { writePack(workspace, {}, file, progress); }).kind;
        };
        const Path folder = scratch("out");
        const Path pack = folder / "a.refscope";
        QCOMPARE(problemAt(pack, work().progress), "none");
        QCOMPARE(problemAt(pack, work().progress), "none");
        QCOMPARE(problemAt(workspace.project().databaseFile(), work().progress), "would-overwrite-project");
        QCOMPARE(problemAt(corpus / "a.refscope", work().progress), "would-overwrite-source");
        QCOMPARE(problemOf([&] { unpack(pack, folder, work().progress); }).kind, "not-empty");

        const std::string before = readFile(pack);
        Progress cancelling([&](const ProgressState& /*state*/) { cancelling.cancel(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, problemAt(pack, cancelling));
        writeFile(corpus / "notes.jsonl", "");
        QCOMPARE(problemAt(pack, work().progress), "source-changed");
        QVERIFY(readFile(pack) == before);
        std::filesystem::remove(pack);
        QVERIFY(isVacant(folder));
    }

    void refusesDamage()
    {
        const std::string whole = readFile(firstFormatPack());
        const auto fileWith = [](const std::string& bytes) {
            Path file = scratch("damaged.refscope");
            writeFile(file, bytes);
            return file;
        };
        requireRefusal(scratch("missing.refscope"), "cannot-read", "Cannot read");
        requireRefusal(fileWith(""), "not-a-pack", "not a RefScope pack");
        requireRefusal(fileWith("<html>Please log in.</html>"), "not-a-pack", "not a RefScope pack");
        requireRefusal(zipOf({{"notes.txt", "x"}}), "not-a-pack", "not a RefScope pack");
        for (const std::size_t size : {std::size_t{100}, whole.size() / 2, whole.size() - 30}) {
            requireRefusal(fileWith(whole.substr(0, size)), "damaged-pack", "its end is missing");
        }
        // One file is deflated and the other stored.
        for (const char* name : {"train/City.xml", "weights.safetensors"}) {
            std::string flipped = whole;
            flipped.at(whole.find(name) + 400) ^= 1;
            requireRefusal(fileWith(flipped), "damaged-pack", "damaged");
        }
        requireRefusal(zipOf({{"pack.json", "{"}}), "damaged-pack", "cannot be read");
        requireRefusal(packWith({}, {}, {{"version", 2}}), "newer-format", "later RefScope");
        requireRefusal(packWith({}, {}), "damaged-pack", "its project cannot be opened");
        requireRefusal(packWith({{"project/project.sqlite", 3}}, {{"project/project.sqlite", "abc"}}), "damaged-pack",
                       "its project cannot be opened");
        requireRefusal(packWith({{"corpus/b", 1}}, {}), "damaged-pack", R"(it lacks "corpus/b")");
        requireRefusal(packWith({}, {{"corpus/b", "b"}}), "damaged-pack", "without listing it");
        requireRefusal(packWith({{"corpus/a.txt", 1}}, {}), "damaged-pack", "twice");
        requireRefusal(packWith({{"corpus/a.txt/b", 1}}, {}), "damaged-pack", "both a file and a folder");
    }

    void keepsToItsLimits()
    {
        requireRefusal(packWith({{"corpus/b", PackManifest::kMaxBytes}}, {}), "pack-too-large", "4 GiB");
        requireRefusal(packWith({{"corpus/b", UINT64_MAX}}, {}), "pack-too-large", "4 GiB");
        requireRefusal(packWith({{"corpus/b", -1}}, {}), "damaged-pack", "no whole number");
        for (const int listed : {10, 2'000'000}) {
            requireRefusal(packWith({{"corpus/b", listed}}, {{"corpus/b", std::string(1'000'000, ' ')}}),
                           "damaged-pack", "not of the size");
        }
        std::vector<std::pair<std::string, Json>> many(PackManifest::kMaxFiles);
        for (int number = 0; number < sizeOf(many); ++number) {
            many[number] = {fmt::format("corpus/{}", number), 0};
        }
        requireRefusal(packWith(many, {}), "pack-too-large", "50,000 files");
        requireRefusal(zipOf({{"pack.json", std::string(PackManifest::kMaxOwnBytes + 1, ' ')}}), "pack-too-large",
                       "list of files");
    }

    void writesOnlyInsideItsFolder()
    {
        const Path outside = scratch("outside");
        for (const std::string& name :
             std::vector<std::string>{"../b", "corpus/../../b", "corpus/%2E%2E/%2E%2E/b", outside.string(),
                                      R"(corpus/..\..\b)", "corpus//b", "corpus/b%00c", "corpus/", "b", "other/b"}) {
            requireRefusal(packWith({{name, 1}}, {{name, "b"}}), "bad-name", "cannot hold the name");
        }
        requireRefusal(packWith({}, {{outside.string(), "b"}}), "damaged-pack", "without listing it");
        requireRefusal(packWith({{"corpus/b", 0}}, {{"corpus/b", outside.string(), true}}), "damaged-pack", "a link");
        requireRefusal(packWith({}, {}, {{"corpus", outside.string()}}), "bad-name", "cannot hold the name");
        requireRefusal(packWith({}, {}, {{"id", "../" + newUuid().substr(3)}}), "damaged-pack", "UUID");
        QVERIFY(!std::filesystem::exists(outside));
    }

    void worksFromTheCommandLine()
    {
        const std::string project =
            jsonOf({"unpack", firstFormatPack().string(), scratch("first").string()})["project"];
        const std::string file = scratch("again").string();
        const Json packed = jsonOf({"pack", project, file});
        QVERIFY(hasKeys(packed, "path runs files bytes"));
        QCOMPARE(packed["path"], file + ".refscope");
        QCOMPARE(packed["runs"], 2);
        const std::string again = jsonOf({"unpack", packed["path"]})["project"];
        QCOMPARE(jsonLines({"predict", again, "--run", "latest"}), jsonLines({"predict", project, "--run", "latest"}));
        QCOMPARE(jsonOf({"pack", project, file, "--run", "latest"})["runs"], 1);
        QCOMPARE(jsonOf({"pack", project, file, "--no-runs"})["runs"], 0);
        QCOMPARE(runProgram("refscope-cli", {"pack", project, file, "--run", "nothing"}).status, 1);
        QCOMPARE(runProgram("refscope-cli", {"unpack", madeUp("notes.txt").string()}).status, 1);
    }
};

REFSCOPE_TEST(PackTest)
#include "pack_test.moc"
