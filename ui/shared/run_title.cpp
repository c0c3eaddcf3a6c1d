#include "ui/shared/run_title.h"

#include "ui/shared/strings.h"

#include <QDateTime>
#include <QObject>

namespace rfs::ui {

QString modelTitle(std::string_view model)
{
    QString title = qs(model);
    for (const QString spelling : {"c-RNN", "ConATT", "GloVe", "BERT", "XGBoost"}) {
        title.replace(spelling.toLower(), spelling);
    }
    return title;
}

QString runName(const RunInfo& run)
{
    return run.name.empty() ? modelTitle(run.request.model) : qs(run.name);
}

QString runTitle(const RunInfo& run, const Catalog& catalog)
{
    QStringList parts{runName(run),
                      run.name.empty() ? QString() : modelTitle(run.request.model),
                      QObject::tr("%1-way").arg(run.request.ways),
                      qs(catalog.departures(run.request)),
                      run.transfer ? QObject::tr("from %1").arg(qs(run.transfer->corpus)) : QString(),
                      run.correctedLabels > 0 ? QObject::tr("%1 corrected").arg(countText(run.correctedLabels))
                                              : QString(),
                      trainedAt(run)};
    parts.removeAll(QString());
    return parts.join(", ");
}

QString trainedAt(const RunInfo& run)
{
    return QDateTime::fromString(qs(run.created), Qt::ISODateWithMs).toLocalTime().toString("d MMM HH:mm");
}

} // namespace rfs::ui
