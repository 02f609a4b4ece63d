#pragma once

#include "models/core/Result.h"

#include <QWidget>

namespace daymark {

class Button;
class LogoView;
class Session;

/// Shows the site's logo. Replacing or removing it is saved immediately and can be undone.
class LogoPicker : public QWidget
{
    Q_OBJECT

public:
    explicit LogoPicker(Session &session, QWidget *parent = nullptr);

    /// @p digest is the value of SiteSettings::logo.
    void setLogoDigest(const QString &digest);

signals:
    void saveFinished(const std::optional<daymark::Error> &error);

private:
    void selectFile();
    /// Saves the image at @p path as the logo. An empty @p path removes the logo.
    void saveLogo(const QString &path);

    Session &m_session;
    LogoView *m_view;
    Button *m_removeButton;
};

} // namespace daymark
