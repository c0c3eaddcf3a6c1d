#include "ui/lessons/bookmark_dialog.h"

#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QWidget>

namespace rfs::ui {

BookmarkDialog::BookmarkDialog(const Lessons& lessons, const std::string& lesson, const Bookmark& bookmark,
                               const QList<std::pair<QString, QString>>& views, const SaveAction& onSave,
                               QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Bookmark"));
    auto* caption = new QLineEdit(qs(bookmark.caption));
    caption->setObjectName("caption");
    caption->setPlaceholderText(tr("What the class should see here"));
    auto* title = new QComboBox;
    title->setObjectName("lessonTitle");
    title->setEditable(true);
    title->setToolTip(tr("Type a new title to start a new lesson"));
    for (const Lesson& one : lessons) {
        title->addItem(qs(one.title));
    }
    title->setCurrentText(lesson.empty() ? tr("My lesson") : qs(lesson));
    auto* view = new QComboBox;
    view->setObjectName("bookmarkView");
    for (const auto& [name, shown] : views) {
        view->addItem(shown, name);
    }
    view->setCurrentIndex(std::max(0, view->findData(qs(bookmark.view))));
    auto* blank = new QCheckBox(tr("In a presentation, let the class &guess the expression first"));
    blank->setObjectName("blank");
    blank->setChecked(bookmark.isBlank);

    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Caption"), caption);
    layout->addRow(tr("&Lesson"), title);
    layout->addRow(tr("&View"), view);
    layout->addRow(QString(), blank);
    QPushButton* save = addButtons(this, tr("Save"))->button(QDialogButtonBox::Ok);
    const auto check = [=] {
        save->setEnabled(!title->currentText().trimmed().isEmpty());
        blank->setEnabled(view->currentData() == "document");
    };
    connect(title, &QComboBox::currentTextChanged, this, check);
    connect(view, &QComboBox::currentIndexChanged, this, check);
    check();
    setMinimumWidth(620);
    connect(this, &QDialog::accepted, this, [=] {
        Bookmark result = bookmark;
        result.caption = caption->text().trimmed().toStdString();
        result.view = view->currentData().toString().toStdString();
        result.isBlank = blank->isEnabled() && blank->isChecked();
        onSave(title->currentText().trimmed().toStdString(), result);
    });
}

} // namespace rfs::ui
