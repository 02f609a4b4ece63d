#include "ui/theme/Icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace daymark::theme {

namespace {

class TintedIcon final : public QIconEngine
{
public:
    TintedIcon(QString name, ColorRole colorRole)
        : m_name(std::move(name))
        , m_colorRole(colorRole)
    {}

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        // Width beyond the square stays transparent; Button uses it as the gap between icon and
        // text.
        QPixmap padded(size);
        padded.fill(Qt::transparent);
        QPainter(&padded).drawPixmap(
            0, 0,
            getIconPixmap(m_name, std::min(size.width(), size.height()),
                          getColors().*(mode == QIcon::Disabled ? &Colors::line : m_colorRole)));
        return padded;
    }
    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }
    [[nodiscard]] QIconEngine *clone() const override
    {
        return new TintedIcon(m_name, m_colorRole);
    }

private:
    QString m_name;
    ColorRole m_colorRole;
};

} // namespace

QIcon createIcon(const QString &name, ColorRole colorRole)
{
    return QIcon(new TintedIcon(name, colorRole));
}

QPixmap getIconPixmap(const QString &name, int sideLength, const QColor &color)
{
    const QString key = u"icon/%1/%2/%3"_s.arg(name, QString::number(sideLength), color.name());
    QPixmap pixmap;
    if (sideLength <= 0 || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(sideLength, sideLength);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(u":/icons/%1.svg"_s.arg(name)).render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), color);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace daymark::theme
