#include "ui/help/manual.h"

#include "ui/shared/theme.h"

#include <QDesktopServices>
#include <QDir>
#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextBrowser>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFrame>
#include <QTextTable>
#include <QTextTableFormat>
#include <QUrl>
#include <QWidget>
#include <Qt>

#include <utility>

namespace rfs::ui {

namespace {

QString markdownOf(const QString& page)
{
    QFile file(":/docs/" + page);
    // The pictures show the window, which the reader has at hand.
    return file.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(file.readAll()).remove(QRegularExpression(R"(!\[[^\]]*\]\([^)]*\))"))
               : QString();
}

/// As code hosts name a heading in a link.
QString anchorOf(const QString& heading)
{
    return heading.toLower()
        .remove(QRegularExpression(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption))
        .replace(' ', '-');
}

/// Qt's Markdown sets headings and table cells without any room around them.
void loosen(QTextDocument* document)
{
    QTextCursor batch(document);
    batch.beginEditBlock();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(16);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    // It also keeps the backslash that lets a bar stand in a table's code.
    for (QTextCursor bar = document->find("\\|"); !bar.isNull(); bar = document->find("\\|", bar)) {
        bar.insertText("|");
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(kGrey);
            table->setFormat(format);
        }
    }
    batch.endEditBlock();
}

} // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent), m_pages(new QListWidget), m_search(new QLineEdit), m_text(new QTextBrowser)
{
    setWindowTitle(tr("RefScope manual"));
    m_pages->setAccessibleName(tr("Pages"));
    QStringList pages = QDir(":/docs").entryList({"*.md"});
    const QStringList first{"annotator.md", "researcher.md", "lecturer.md",  "glossary.md",      "guide.md",
                            "review.md",    "editing.md",    "team.md",      "changes.md",       "guideline.md",
                            "teaching.md",  "methods.md",    "probing.md",   "interventions.md", "statistics.md",
                            "trees.md",     "pretrained.md", "surprisal.md", "words.md",         "own-model.md",
                            "corpora.md",   "languages.md",  "exchange.md",  "results.md"};
    std::stable_sort(pages.begin(), pages.end(), [&](const QString& a, const QString& b) {
        return static_cast<unsigned>(first.indexOf(a)) < static_cast<unsigned>(first.indexOf(b));
    });
    for (const QString& page : pages) {
        (new QListWidgetItem(markdownOf(page).section('\n', 0, 0).mid(2), m_pages))->setData(Qt::UserRole, page);
    }
    m_pages->setWordWrap(true);
    m_pages->setSpacing(2);
    m_pages->setFixedWidth(26 * fontMetrics().horizontalAdvance('x'));
    m_search->setObjectName("manualSearch");
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setPlaceholderText(tr("Search; Enter finds the next"));
    m_text->setObjectName("manualText");
    m_text->setAccessibleName(tr("Manual"));
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(14);
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_pages, 1, 0);
    layout->addWidget(m_text, 0, 1, 2, 1);
    layout->setColumnStretch(1, 1);
    resize(QSize(980, 640).boundedTo(screen()->availableSize()));

    connect(m_pages, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { showPlace(item->data(Qt::UserRole).toString()); });
    connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, qOverload<>(&QWidget::setFocus));
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        link.isRelative() ? static_cast<void>(showPlace(link.toString()))
                          : static_cast<void>(QDesktopServices::openUrl(link));
    });
}

bool Manual::showPlace(const QString& place)
{
    const QString page = place.startsWith('#') ? m_page : place.section('#', 0, 0);
    const QString markdown = markdownOf(page);
    if (markdown.isEmpty()) {
        return false;
    }
    if (std::exchange(m_page, page) != page) {
        m_text->document()->setMarkdown(markdown,
                                        QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                            QTextDocument::MarkdownNoHTML);
        loosen(m_text->document());
        m_text->moveCursor(QTextCursor::Start);
        const QSignalBlocker quiet(m_pages);
        m_pages->setCurrentIndex(
            m_pages->model()->match(m_pages->model()->index(0, 0), Qt::UserRole, page, 1, Qt::MatchExactly).value(0));
    }
    const QString anchor = place.section('#', 1);
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (anchor.isEmpty() || (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor)) {
            m_text->moveCursor(QTextCursor::End); // From below, the heading comes to rest at the top.
            m_text->setTextCursor(QTextCursor(block));
            return true;
        }
    }
    return false;
}

void Manual::findNext()
{
    for (int tried = 0; tried <= m_pages->count() && !m_search->text().isEmpty(); ++tried) {
        if (m_text->find(m_search->text())) {
            return;
        }
        const int next = (m_pages->currentRow() + 1) % m_pages->count();
        m_pages->setCurrentRow(next);
    }
}

} // namespace rfs::ui
