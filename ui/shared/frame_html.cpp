#include "ui/shared/frame_html.h"

#include "core/base/containers.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

namespace rfs::ui {

QString frameHtml(const TextFrame& frame, const std::function<PlaceLook(int place)>& lookOf)
{
    const auto plain = [&](Span bytes) { return escaped(bytesIn(frame.text, bytes)).replace('\n', "<br>"); };
    QString html;
    int done = 0;
    for (int place = 0; place < sizeOf(frame.places); ++place) {
        const Span bytes = frame.places[place].bytes;
        const PlaceLook look = lookOf(place);
        QString style =
            QString("color:%1;text-decoration:%2;").arg(textColour().name(), look.isSelected ? "underline" : "none");
        if (look.isMarked || look.isLink) {
            style += QString("background:%1;font-weight:%2;")
                         .arg((look.isMarked ? tint(kChangeColour, 0.4) : tint(kGrey, 0.15)).name(),
                              look.isMarked ? "bold" : "normal");
        }
        const QString words =
            bytes.begin == bytes.end && (look.isMarked || look.isLink) ? QString(" %1 ").arg(kGap) : plain(bytes);
        html += plain({done, bytes.begin}) +
                (look.isLink ? QString(R"(<a href="%1" name="%1" style="%2">)").arg(QString::number(place), style) +
                                   words + "</a>"
                             : QString(R"(<span style="%1">)").arg(style) + words + "</span>");
        done = bytes.end;
    }
    return html + plain({done, sizeOf(frame.text)});
}

} // namespace rfs::ui
