#include "core/corpus/bracketed_text.h"
#include "models/neural/word_vectors.h"
#include "tests/support/harness.h"

using namespace rfs;
using namespace rfs::neural;

namespace {

const Vocabulary& riverVocabulary()
{
    static const Vocabulary vocabulary(
        test::demo().dataset(Selection::All).inputsFor(parseBracketedText("[The_River_(Zzz)] is the river of [Qqq]")));
    return vocabulary;
}

PretrainedEmbedding embeddingFrom(const Path& file)
{
    return readEmbedding(file, riverVocabulary(), 1, test::work().progress);
}

Path vectorsWith(const QByteArray& content)
{
    Path file = test::scratch("vectors.txt");
    writeFile(file, content.toStdString());
    return file;
}

std::vector<float> rowFor(const PretrainedEmbedding& embedding, const Token& token)
{
    const auto row = embedding.rows.row(riverVocabulary().idOf(token));
    return {row.begin(), row.end()};
}

} // namespace

class WordVectorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryDialectAlike_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("GloVe") << QByteArray("the 1 2\nunused 0 0\nriver 3 4\n");
        QTest::newRow("word2vec") << QByteArray("2 2\nthe 1.0 2.0 \nriver 3e0 4 \n");
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBFthe\t1\t2\r\n\r\nriver\t3\t4");
        QTest::newRow("cased") << QByteArray("The 8 8\nthe 1 2\nTHE 9 9\nRiver 3 4\nof course 5 5\n");
    }

    void readsEveryDialectAlike()
    {
        QFETCH(QByteArray, content);
        const PretrainedEmbedding embedding = embeddingFrom(vectorsWith(content));
        QCOMPARE(rowFor(embedding, {"the"}), (std::vector<float>{1, 2}));
        QCOMPARE(rowFor(embedding, entityToken("The_River_(Zzz)")), (std::vector<float>{2, 3}));
        QVERIFY(rowFor(embedding, {"is"}) != rowFor(embedding, {"of"}));
        QCOMPARE(embedding.coverage,
                 R"(The vectors of "vectors.txt", of length 2, cover 2 of 4 words and 1 of 2 entities.)");
    }

    void readsAZipsLargestMemberOrANamedOne()
    {
        const Path zip = test::sourceFolder() / "tests/fixtures/vectors.zip";
        QCOMPARE(rowFor(embeddingFrom(zip), {"the"}), (std::vector<float>{1, 2}));
        QCOMPARE(rowFor(embeddingFrom(zip / "short.txt"), {"the"}), std::vector<float>{9});
        QCOMPARE(test::problemOf([&] { embeddingFrom(zip / "other.txt"); }).kind, "cannot-read");
    }

    void namesTheLineAtFault_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("line");
        QTest::newRow("cut off") << QByteArray("the 1 2\nriver 3") << 2;
        QTest::newRow("not finite") << QByteArray("the 1 2\n\nriver nan 4\n") << 3;
        QTest::newRow("commas between numbers") << QByteArray("the 1.5, 2.5\n") << 1;
        QTest::newRow("a web page") << QByteArray("<!DOCTYPE html>\n<html>") << 1;
        QTest::newRow("another language") << QByteArray("der 1 2\n") << 0;
    }

    void namesTheLineAtFault()
    {
        QFETCH(QByteArray, content);
        const Problem problem = test::problemOf([&] { embeddingFrom(vectorsWith(content)); });
        QCOMPARE(problem.kind, "bad-vectors");
        QTEST(problem.line, "line");
    }
};

REFSCOPE_TEST(WordVectorsTest)
#include "word_vectors_test.moc"
