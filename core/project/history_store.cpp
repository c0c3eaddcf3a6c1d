#include "core/project/history_store.h"

#include "core/base/identity.h"
#include "core/base/random.h"
#include "core/corpus/splits.h"
#include "core/storage/json.h"

#include <QDataStream>
#include <QIODevice>

#include <unordered_set>

namespace rfs {
namespace {

std::string packedTexts(const std::vector<KnownText>& texts)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream.setByteOrder(QDataStream::LittleEndian);
    for (const KnownText& text : texts) {
        stream << quint64{text.key} << text.hasOwnId << text.isPresent;
        for (const std::string* name : {&text.id, &text.split, &text.firstSplit}) {
            stream.writeBytes(name->data(), name->size());
        }
        stream << QStringView(text.entities).toString() << qint32{sizeOf(text.versions)};
        for (const TextVersion& version : text.versions) {
            stream << quint64{version.fingerprint} << QStringView(version.words).toString();
        }
    }
    return bytes.toBase64().toStdString();
}

std::vector<KnownText> unpackedTexts(const std::string& packed, const Path& file)
{
    QDataStream stream(QByteArray::fromBase64(QByteArray::fromStdString(packed)));
    stream.setVersion(QDataStream::Qt_6_0);
    stream.setByteOrder(QDataStream::LittleEndian);
    const auto next = [&]<typename Value>(Value value) {
        stream >> value;
        return stream.status() == QDataStream::Ok ? value
                                                  : throw damagedFile(file, "its history of the texts is cut short");
    };
    std::vector<KnownText> texts;
    while (!stream.atEnd()) {
        KnownText& text =
            texts.emplace_back(KnownText{.key = next(quint64()), .hasOwnId = next(false), .isPresent = next(false)});
        for (std::string* name : {&text.id, &text.split, &text.firstSplit}) {
            *name = next(QByteArray()).toStdString();
        }
        text.entities = next(QString()).toStdU16String();
        for (int left = std::max(1, next(qint32())); left > 0; --left) {
            text.versions.push_back({next(quint64()), next(QString()).toStdU16String()});
        }
    }
    return texts;
}

std::string stampOfTexts(const Corpus& corpus)
{
    std::uint64_t keys = 0;
    for (const Document& document : corpus.documents) {
        keys = Random(keys + document.key).next();
    }
    return hexOf(stableHash(corpus.checksum(), keys));
}

/// Format 1 stored no split, but dealt it anew from the texts of the day. If texts have been added since the latest run
/// was trained, dealing out only those that the run knows gives the split that it had.
void recoverSeededSplit(const Project& project, Corpus& corpus)
{
    std::vector<RunInfo> runs = project.runs().list().runs;
    std::erase_if(runs, [](const RunInfo& run) { return run.transfer.has_value(); });
    if (runs.empty() || std::ranges::count(runs, corpus.checksum(), &RunInfo::corpusChecksum) > 0) {
        return;
    }
    std::unordered_set<std::uint64_t> known;
    try {
        std::ranges::copy(project.runs().mentionKeysOf(runs.back()), std::inserter(known, known.end()));
    } catch (const InputError&) {
        return; // Whoever needs that run will hear what is wrong with it.
    }
    std::vector<bool> isDealt(corpus.entries.size());
    for (const Mention& mention : corpus.mentions) {
        if (known.contains(keyOf(mention))) {
            isDealt[corpus.documents[mention.document].entry] = true;
        }
    }
    if (contains(isDealt, true)) {
        for (const Document& document : corpus.documents) { // A run knows nothing of a text without mentions.
            isDealt[document.entry] = isDealt[document.entry] || document.mentionCount == 0;
        }
        dealSplits(corpus, isDealt, project.splitSeed());
    }
}

std::vector<Database::Row> historyRows(const Project& project, const char* query)
{
    Database database(project.databaseFile());
    return database.version() > 1 ? database.run(query) : std::vector<Database::Row>();
}

} // namespace

TextHistory readHistory(const Project& project)
{
    const auto rows = historyRows(project, "SELECT texts, first_checksum FROM history");
    return rows.empty() ? TextHistory() : TextHistory{unpackedTexts(rows[0][0], project.databaseFile()), rows[0][1]};
}

HistoryUpdate::HistoryUpdate(const Project& project, Corpus& corpus) : m_stamp(stampOfTexts(corpus))
{
    const auto rows = historyRows(project, "SELECT stamp, has_changed FROM history");
    const bool isUpToDate = !rows.empty() && rows[0][0] == m_stamp;
    m_hasChanged = !rows.empty() && (!isUpToDate || rows[0][1] == "1");
    if (isUpToDate && !m_hasChanged && !corpus.splitIsSeeded) {
        return;
    }
    if (rows.empty() && corpus.splitIsSeeded) {
        recoverSeededSplit(project, corpus);
    }
    std::vector<bool> isFresh =
        followTexts(corpus, rows.empty() ? TextHistory() : readHistory(project), project.splitSeed());
    if (!isUpToDate) {
        m_isFresh = std::move(isFresh);
        m_next = corpus.history;
    }
}

void HistoryUpdate::store(Database& database) const
{
    if (m_next) {
        database.run("DELETE FROM history");
        database.run("INSERT INTO history VALUES (?, ?, ?, ?)",
                     {m_stamp, m_hasChanged ? "1" : "0", m_next->firstChecksum, packedTexts(m_next->texts)});
    }
}

} // namespace rfs
