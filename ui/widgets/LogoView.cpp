#include "ui/widgets/LogoView.h"

#include "models/backend/Backend.h"
#include "models/site/Logo.h"
#include "ui/theme/LogoImage.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace daymark {

LogoView::LogoView(Backend &backend, QWidget *parent)
    : QWidget(parent)
    , m_backend(backend)
{
    setObjectName(QStringLiteral("logoView"));
    setAccessibleName(tr("Logo"));
    hide();
}

void LogoView::setLogoDigest(const QString &digest)
{
    if (std::exchange(m_digest, digest) == digest)
        return;
    m_backend.runJob(
        Backend::WorkQueue::Staff, this,
        [](const Context &context) -> Result<QImage> {
            return loadLogo(context).map(theme::decodeLogo);
        },
        [this](const Result<QImage> &image) {
            if (!image)
                m_digest.clear(); // Makes the next call retry.
            m_image = image.value_or(QImage());
            setVisible(!m_image.isNull());
            update();
            emit logoLoaded();
        });
}

qreal LogoView::getAspectRatio() const
{
    return m_image.isNull() ? 0 : static_cast<qreal>(m_image.width()) / m_image.height();
}

void LogoView::paintEvent(QPaintEvent *)
{
    if (m_image.isNull())
        return;
    const int logoPadding = height() / 10;
    const QSize availableSize =
        size().shrunkBy({logoPadding, logoPadding, logoPadding, logoPadding});
    const QSize scaledSize = m_image.size().scaled(availableSize, Qt::KeepAspectRatio);
    const QRect imageRect(QPoint(logoPadding, (height() - scaledSize.height()) / 2), scaledSize);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::getStandardColors(theme::Scheme::Light).card);
    painter.drawRoundedRect(
        imageRect.adjusted(-logoPadding, -logoPadding, logoPadding, logoPadding), logoPadding * 1.5,
        logoPadding * 1.5);
    painter.drawImage(imageRect, m_image.scaled(scaledSize * devicePixelRatioF(),
                                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace daymark
