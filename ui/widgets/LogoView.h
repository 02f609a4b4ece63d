#pragma once

#include <QImage>
#include <QWidget>

namespace daymark {

class Backend;

/// The site's logo, scaled to fit, on a light background so that it is also legible in the dark
/// scheme.
class LogoView : public QWidget
{
    Q_OBJECT

public:
    LogoView(Backend &backend, QWidget *parent = nullptr);

    /// Loads the logo if @p digest, a SiteSettings::logo value, differs from the current digest.
    void setLogoDigest(const QString &digest);

    [[nodiscard]] const QImage &getImage() const { return m_image; }
    /// Returns width divided by height, or 0 if there is no logo.
    [[nodiscard]] qreal getAspectRatio() const;

signals:
    void logoLoaded();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Backend &m_backend;
    QString m_digest;
    QImage m_image;
};

} // namespace daymark
