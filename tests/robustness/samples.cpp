#include "tests/robustness/samples.h"

#include "app/catalog.h"
#include "core/annotation/export.h"

namespace rfs::test {

QString CleanFile::text() const
{
    return QString::fromStdString(readFile(sourceFolder() / "tests/fixtures" / file));
}

Path CleanFile::saved(const std::string& bytes) const
{
    return fileWith(Path(file).filename().string(), bytes);
}

const std::vector<CleanFile>& samples()
{
    static const std::vector<CleanFile> all{{"webnlg", "messy/webnlg.xml", "Zoë Lund", 4},
                                            {"grec", "corpora/grec/texts/1.xml", "Mount Élan", 4},
                                            {"vareg", "corpora/vareg/wiki.xml", "Grey Tor", 2},
                                            {"conllu", "corpora/treebank/story.conllu", "Zoë's teacher", 10},
                                            {"jsonl", "corpora/own/notes.jsonl", "Zoë", 8},
                                            {"brackets", "corpora/notes.txt", "Zoë", 7}};
    return all;
}

const CleanFile& sampleOf(const QString& format)
{
    return *std::ranges::find_if(samples(), [&](const CleanFile& sample) { return format == sample.format; });
}

QStringList encodingStyles()
{
    return {"byte-order mark", "UTF-16", "UTF-16 big-endian", "UTF-16 unmarked", "CRLF", "CR", "decomposed"};
}

std::string encodedAs(const QString& style, QString text)
{
    if (style.startsWith("UTF-16")) {
        QStringEncoder encoder(style.contains("big") ? QStringEncoder::Utf16BE : QStringEncoder::Utf16LE,
                               style.contains("unmarked") ? QStringEncoder::Flag::Default
                                                          : QStringEncoder::Flag::WriteBom);
        return QByteArray(encoder(text.replace("utf-8", "utf-16").replace("\n", "\r\n"))).toStdString();
    }
    if (style == "Latin-1") {
        text.replace(QRegularExpression("<\\?xml.*\\?>"), "<?xml version='1.0' encoding='ISO-8859-1'?>");
        return text.toLatin1().toStdString();
    }
    if (style.startsWith("CR")) {
        text.replace("\n", style == "CR" ? "\r" : "\r\n");
    }
    return (style == "byte-order mark" ? "\xEF\xBB\xBF" : "") +
           (style == "decomposed" ? text.normalized(QString::NormalizationForm_D) : text).toStdString();
}

Path fileWith(const std::string& name, const std::string& bytes)
{
    Path file = scratch(name);
    createFolder(file.parent_path());
    writeFile(file, bytes);
    return file;
}

std::string digestOf(const Corpus& corpus)
{
    std::string digest = fmt::format("{} {}\n", corpus.format, joined(corpus.scheme.forms, ","));
    for (const Document& document : corpus.documents) {
        digest += fmt::format("{} {} {}\n", document.split, corpus.entries[document.entry].category, document.text);
        for (const Token& token : *document.tokens) {
            digest += fmt::format("{}:{}{} ", token.text, token.sentence, token.opensParagraph ? "¶" : "");
        }
        for (const Mention& mention : corpus.mentionsOf(document)) {
            const Span span = mention.span.value_or(Span{-1, -1});
            digest += fmt::format("\n{} {} “{}” {} {}-{} {} {} {} {} {}", mention.id.substr(mention.id.find('#') + 1),
                                  mention.entity, mention.expression, corpus.scheme.name(mention.form), span.begin,
                                  span.end, static_cast<int>(mention.role), mention.isPossessive, mention.isLiteral,
                                  mention.type, fmt::join(mention.answers, ","));
        }
    }
    for (const Problem& problem : corpus.problems) {
        digest += "\n" + problem.cause;
    }
    return digest;
}

Path exportedWith(const LabelledCorpus& data, const std::vector<int>& forms)
{
    const Path folder = scratch("export");
    exportCorpus(data.relabelled(forms), standardCatalog().formatOf(data.corpus()), folder, work().progress);
    return folder / data.corpus().files.at(0).name;
}

} // namespace rfs::test
