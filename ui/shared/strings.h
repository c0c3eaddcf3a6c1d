#pragma once

#include <QLocale>
#include <QString>
#include <fmt/format.h>

#include <string>
#include <vector>

class QLabel;
class QPlainTextEdit;

// Qt guesses whether a label or a tooltip is rich text. Anything from a corpus or a user goes through these.
namespace rfs::ui {

[[nodiscard]] inline QString qs(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Qt takes time with the square of a word's length to wrap it. This returns the text with an invisible break in every
/// few hundred letters of such a word.
[[nodiscard]] QString withBreaksInLongWords(const QString& text);
/// An editor's text must stay as it is, so one that is to show such a word wraps at any letter.
void wrapLongWordsQuickly(QPlainTextEdit& editor, const QString& text);

[[nodiscard]] inline QString escaped(std::string_view text)
{
    return withBreaksInLongWords(qs(text)).toHtmlEscaped();
}

/// A tooltip that shows `text` as it is, and wraps.
[[nodiscard]] inline QString plainTip(const QString& text)
{
    return "<qt>" + withBreaksInLongWords(text).toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// For a menu, a button or a form's label, where "&" marks a shortcut.
[[nodiscard]] inline QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

[[nodiscard]] inline QString countText(int count)
{
    return QLocale(QLocale::English).toString(count);
}

[[nodiscard]] inline QString scoreText(double percentage, int decimals = 2)
{
    return qs(fmt::format("{:.{}f}", percentage, decimals)); // Qt rounds a tie otherwise than the command line does.
}

/// Closes the gaps that a tokeniser has left in a corpus's words, as in "it 's", also inside a sentence that quotes
/// them.
[[nodiscard]] QString closedUp(QString text);

/// For each byte of UTF-8, and for its end, the position in the QString made from it.
[[nodiscard]] std::vector<int> characterOffsets(std::string_view text);

// One sentence for each metric that several views show.
[[nodiscard]] QString accuracyTip();
[[nodiscard]] QString macroF1Tip();

/// A label that never reads its text as HTML, and wraps it.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});

} // namespace rfs::ui
