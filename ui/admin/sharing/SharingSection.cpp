#include "ui/admin/sharing/SharingSection.h"

#include "ui/admin/common/PageStack.h"
#include "ui/admin/sharing/ServerPage.h"
#include "ui/admin/sharing/SharingPage.h"

namespace daymark {

QWidget *createSharingSection(Session &session)
{
    auto *overviewPage = new SharingPage(session);
    auto *serverPage = new ServerPage(session.getBackend());
    auto *section = new PageStack;
    section->addPages({overviewPage, serverPage});
    const auto showOverview = [=] {
        serverPage->openPage({});
        section->switchToPage(overviewPage);
    };
    QObject::connect(overviewPage, &SharingPage::serverRequested, section, [=](const QString &url) {
        serverPage->openPage(url);
        section->switchToPage(serverPage);
    });
    QObject::connect(serverPage, &ServerPage::siteShared, section, showOverview);
    QObject::connect(serverPage, &Page::backRequested, section, showOverview);
    QObject::connect(&session, &Session::sessionEnded, section, showOverview);
    return section;
}

} // namespace daymark
