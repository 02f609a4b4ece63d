#include "ui/kiosk/SearchScreen.h"

#include "models/core/Names.h"
#include "ui/input/Keyboard.h"
#include "ui/kiosk/AutoFitLabel.h"
#include "ui/kiosk/CandidateList.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Card.h"

#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

SearchScreen::SearchScreen(Backend &backend, QWidget *parent)
    : Screen(parent)
    , m_backend(backend)
    , m_field(new QLineEdit(this))
    , m_backButton(addBackButton())
    , m_hint(
          new AutoFitLabel(this, u"hint"_s, QFont::Normal, &theme::Colors::muted, Qt::AlignHCenter))
    , m_candidates(new CandidateList(this))
    , m_keyboardCard(new Card(this))
    , m_keyboard(new Keyboard(m_field, this))
{
    setObjectName(u"search"_s);
    m_field->setObjectName(u"name"_s);
    m_field->setPlaceholderText(tr("Your name"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setMaxLength(maxTextLength);
    m_field->setContextMenuPolicy(Qt::NoContextMenu);
    setFocusProxy(m_field);

    connect(m_field, &QLineEdit::textChanged, this, &SearchScreen::startSearch);
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        const QString text = m_field->text();
        if (std::ranges::any_of(text, [](QChar character) { return character.isDigit(); }))
            emit codeEntered(text);
    });
    connect(m_candidates, &CandidateList::memberSelected, this, &SearchScreen::memberSelected);
    showMatches(NameMatches{});
}

void SearchScreen::resetState()
{
    m_field->setText({}); // Unlike clear(), this cannot be undone.
    m_keyboard->resetModifiers();
    showMatches(NameMatches{});
}

void SearchScreen::startSearch()
{
    // Only one search runs at a time. When it ends, the latest text is searched and intermediate
    // values are skipped.
    if (std::exchange(m_isSearching, true))
        return;
    const QString text = m_field->text();
    m_backend.runJob(
        Backend::WorkQueue::Staff, this,
        [text](const Context &context) { return searchNames(context, text); },
        [this, text](const Result<NameMatches> &matches) {
            m_isSearching = false;
            if (text == m_field->text())
                showMatches(matches);
            else
                startSearch();
        });
}

void SearchScreen::showMatches(const Result<NameMatches> &matches)
{
    m_candidates->setCandidates(matches.value_or(NameMatches{}).candidates);
    if (!matches)
        m_hint->setText(matches.error().message);
    else if (matches->hasMore)
        m_hint->setText(tr("Tap your name, or keep typing if it is not here"));
    else if (!matches->candidates.isEmpty())
        m_hint->setText(tr("Tap your name to check in"));
    else if (m_field->text().trimmed().size() < 2)
        m_hint->setText(tr("Type the first letters of your first or last name"));
    else
        m_hint->setText(tr("No name begins like that. Check the spelling, or ask at the desk."));
}

void SearchScreen::layoutChildren(const QRectF &contentRect)
{
    QRectF area = contentRect;
    QRectF header = takeTopStrip(area, touchHeight, 4);
    placeChild(m_backButton, takeLeftStrip(header, 170, 16), 24);
    placeChild(m_field, header, 34);
    placeChild(m_hint, takeTopStrip(area, isPortrait() ? 96 : 52), 24);

    const QRectF keyboard = takeBottomStrip(area, isPortrait() ? 440 : 384, 16);
    placeChild(m_keyboardCard, keyboard);
    placeChild(m_keyboard, keyboard.adjusted(16, 16, -16, -16));
    placeChild(m_candidates,
               takeTopStrip(area, std::min(area.height(), isPortrait() ? 330. : 220.)));
}

} // namespace daymark
