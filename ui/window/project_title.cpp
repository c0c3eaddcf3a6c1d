#include "ui/window/project_title.h"

#include "core/language/language.h"
#include "core/teaching/demo.h"
#include "core/teaching/pack.h"
#include "ui/shared/strings.h"

#include <QObject>
#include <QRegularExpression>

namespace rfs::ui {

QString corpusTitle(const Path& location)
{
    if (resolved(location) == resolved(demoFolder())) {
        return QObject::tr("Model-labelled demo");
    }
    QStringList folders = qs(shownPath(location)).split('/', Qt::SkipEmptyParts);
    QString details;
    for (; folders.size() > 1; folders.removeLast()) {
        const QString& last = folders.last();
        if (QRegularExpression(R"(^v\d+(\.\d+)*$)").match(last).hasMatch()) {
            details.prepend(" " + last.mid(1));
        } else if (const std::string tag = languageTag(last.toStdString()); last.size() == 2 && !tag.empty()) {
            details.append(", " + qs(languageName(tag)));
        } else if (!QStringList{"data", "not-to-release", "sources", "conll", "conllu", "brat"}.contains(last)) {
            break;
        }
    }
    QString name = folders.value(folders.size() - 1);
    for (const QString known : {"WebNLG", "GUM", "GREC-MSR", "VaREG", "AnCora", "LitBank"}) {
        name.replace(QRegularExpression("\\b" + known + "\\b", QRegularExpression::CaseInsensitiveOption), known);
    }
    return name + details;
}

bool isFromPack(const Project& project)
{
    return isWithin(project.folder(), packsFolder());
}

QString projectTitle(const Project& project)
{
    if (isFromPack(project)) {
        return QObject::tr("%1, from a pack").arg(corpusTitle(project.corpusLocation()));
    }
    return isWithin(project.folder(), userDataFolder()) ? corpusTitle(project.corpusLocation())
                                                        : qs(shownPath(project.folder().filename()));
}

} // namespace rfs::ui
