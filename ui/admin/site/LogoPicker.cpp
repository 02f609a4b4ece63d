#include "ui/admin/site/LogoPicker.h"

#include "models/site/Logo.h"
#include "ui/admin/common/FileDialogs.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/common/UndoableChangeRequest.h"
#include "ui/theme/LogoImage.h"
#include "ui/widgets/LogoView.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace daymark {

LogoPicker::LogoPicker(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_view(new LogoView(session.getBackend(), this))
    , m_removeButton(widgets::createButton(u"removeLogo"_s, tr("Remove")))
{
    Button *selectButton = widgets::createButton(u"chooseLogo"_s, tr("Choose a picture…"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(selectButton);
    layout->addWidget(m_removeButton);
    layout->addWidget(m_view);
    layout->addStretch();
    m_view->setFixedSize(200, 72);
    m_removeButton->hide();
    setFocusProxy(selectButton);
    connect(selectButton, &Button::clicked, this, &LogoPicker::selectFile);
    connect(m_removeButton, &Button::clicked, this, [this] { saveLogo({}); });
}

void LogoPicker::setLogoDigest(const QString &digest)
{
    m_view->setLogoDigest(digest);
    m_removeButton->setVisible(!digest.isEmpty());
}

void LogoPicker::selectFile()
{
    dialogs::selectFileToOpen(this, tr("Choose a logo"), tr("Pictures (*.png *.jpg *.jpeg)"),
                              [this](const QString &path) { saveLogo(path); });
}

void LogoPicker::saveLogo(const QString &path)
{
    const auto job = [path](const Context &context) -> Result<UndoableChange> {
        const Result<QByteArray> png = path.isEmpty() ? QByteArray() : theme::encodeLogo(path);
        DAYMARK_CHECK(png);
        return setLogo(context, *png);
    };
    requestUndoableChange(m_session, this,
                          {tr("change of logo"),
                           path.isEmpty() ? tr("Removed the logo.") : tr("Saved the logo."), job},
                          [this](const Result<UndoableChange> &result) {
                              emit saveFinished(result ? std::nullopt
                                                       : std::optional(result.error()));
                          });
}

} // namespace daymark
