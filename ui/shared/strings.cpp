#include "ui/shared/strings.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <Qt>

namespace rfs::ui {

std::vector<int> characterOffsets(std::string_view text)
{
    std::vector<int> offsets{0};
    offsets.reserve(text.size() + 1);
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        offsets.push_back(offsets.back() + (byte >= 0xF0 ? 2 : byte >= 0x80 && byte < 0xC0 ? 0 : 1));
    }
    return offsets;
}

QString closedUp(QString text)
{
    static const QRegularExpression gap(R"((?<=\S) (?=(['’](s|re|ll|ve|d|m)|n['’]t|[,.)])(?!\w))|(?<=\() )",
                                        QRegularExpression::UseUnicodePropertiesOption);
    return text.remove(gap).replace("`` ", "“").replace(" ''", "”");
}

QString accuracyTip()
{
    return QObject::tr("Accuracy is the share of mentions that are answered rightly.");
}

QString macroF1Tip()
{
    return QObject::tr("Macro-F1 is the mean F1 of the classes, so a rare class counts as much as a common one.");
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QString withBreaksInLongWords(const QString& text)
{
    constexpr int longestWord = 300;
    QString result;
    qsizetype done = 0;
    for (qsizetype at = 0, length = 0; at < text.size(); ++at) {
        length = text[at].isSpace() || text[at].script() == QChar::Script_Han ? 0 : length + 1;
        if (length > longestWord && !text[at].isLowSurrogate()) {
            result += QStringView(text).sliced(done, at - done);
            result += QChar(0x200B);
            done = at;
            length = 0;
        }
    }
    return done == 0 ? text : result.append(QStringView(text).sliced(done));
}

void wrapLongWordsQuickly(QPlainTextEdit& editor, const QString& text)
{
    editor.setWordWrapMode(withBreaksInLongWords(text).size() > text.size()
                               ? QTextOption::WrapAnywhere
                               : QTextOption::WrapAtWordBoundaryOrAnywhere);
}

} // namespace rfs::ui
