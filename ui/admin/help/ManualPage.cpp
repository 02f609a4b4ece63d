#include "ui/admin/help/ManualPage.h"

#include "ui/admin/help/ManualBrowser.h"
#include "ui/widgets/Accessibility.h"
#include "ui/widgets/TableFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QScrollBar>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace daymark {

ManualPage::ManualPage(QWidget *parent)
    : Page(tr("Manual"), parent)
    , m_browser(new ManualBrowser)
    , m_errorLabel(widgets::createParagraph(u"manualError"_s, Label::Role::Error))
{
    showBackButton();
    setBody(widgets::createStack({m_errorLabel, wrapInCard(m_browser)}));
    setFocusProxy(m_browser);
    connect(addButton(u"manualContents"_s, tr("Contents")), &Button::clicked, this,
            [this] { followLink(m_browser->getContentsUrl()); });
    connect(m_browser, &QTextBrowser::anchorClicked, this, &ManualPage::followLink);
    connect(this, &Page::backRequested, this, &ManualPage::navigateBack);
    connect(new QShortcut(QKeySequence::Back, this), &QShortcut::activated, this,
            &ManualPage::navigateBack);
}

void ManualPage::openContents()
{
    m_history.clear();
    if (!loadPage(m_browser->getContentsUrl()))
        m_browser->clear();
}

bool ManualPage::loadPage(const QUrl &url)
{
    const Result<> result = m_browser->loadPage(url);
    widgets::setTextOrHide(m_errorLabel, result ? QString() : result.error().message);
    if (!result)
        announceText(this, result.error().message);
    return result.has_value();
}

void ManualPage::followLink(const QUrl &link)
{
    const HistoryEntry current{m_browser->getPageUrl(), m_browser->verticalScrollBar()->value()};
    if (loadPage(current.url.resolved(link)) && !current.url.isEmpty())
        m_history.append(current);
}

void ManualPage::navigateBack()
{
    if (m_history.isEmpty()) {
        emit closeRequested();
        return;
    }
    if (const HistoryEntry entry = m_history.takeLast(); loadPage(entry.url))
        m_browser->setScrollOffset(entry.scrollOffset);
}

} // namespace daymark
