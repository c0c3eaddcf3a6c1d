#include "ui/probing/probe_lists.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"

namespace rfs::ui {

void listProbed(Session& session, const ProbeReport& report, const Probe& probe, const QString& title,
                const std::function<bool(int value, int answer)>& passes)
{
    MentionFilter::List mentions;
    const std::vector<std::string>& values = probe.scores.labels;
    for (int i = 0; i < sizeOf(probe.gold); ++i) {
        if (probe.gold[i] >= 0 && passes(probe.gold[i], probe.predicted[i])) {
            mentions[report.mentions[i]] =
                QObject::tr("The %1 probe answers “%2”, and the value is “%3”.")
                    .arg(qs(probe.name), qs(values[probe.predicted[i]]), qs(values[probe.gold[i]]))
                    .toStdString();
        }
    }
    session.selection().listMentions(std::move(mentions), title);
}

} // namespace rfs::ui
