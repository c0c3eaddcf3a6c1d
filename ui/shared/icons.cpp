#include "ui/shared/icons.h"

#include <QApplication>
#include <QBuffer>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QResource>

namespace rfs::ui {
namespace {

class InkedIcon final : public QIconEngine {
public:
    explicit InkedIcon(QString name) : m_name(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new InkedIcon(m_name); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString ink = QApplication::palette()
                                .color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                       mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text)
                                .name();
        const int side = std::min(size.width(), size.height());
        const QString key = m_name + ink + QString::number(side);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            QByteArray svg = QResource(":/icons/" + m_name + ".svg").uncompressedData();
            QBuffer buffer(&svg.replace("currentColor", ink.toLatin1()));
            QImageReader reader(&buffer, "svg");
            reader.setScaledSize({side, side});
            picture = QPixmap::fromImage(reader.read());
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_name;
};

} // namespace

QIcon iconNamed(const QString& name)
{
    return QIcon(new InkedIcon(name));
}

} // namespace rfs::ui
