#include "ui/admin/site/PreferencesPage.h"

#include "models/core/Language.h"
#include "ui/theme/SoundPlayer.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>

using namespace Qt::StringLiterals;

namespace daymark {

PreferencesPage::PreferencesPage(QWidget *parent)
    : Page(tr("This machine"), parent)
    , m_form(new Form)
    , m_language(new QComboBox)
    , m_scheme(new QComboBox)
    , m_sounds(new QCheckBox(tr("Play a sound for each check-in")))
    , m_reducedMotion(new QCheckBox(tr("Reduce motion")))
    , m_treatMouseAsTouch(new QCheckBox(tr("Treat the mouse as a finger")))
{
    setSubtitle(tr("Changes take effect at once, here only"));
    m_language->addItem(tr("As the system"), QString());
    for (const QList availableLanguages = getLanguages();
         const Language &language : availableLanguages)
        m_language->addItem(language.name, language.code);
    m_scheme->addItem(tr("As the system"), QString());
    m_scheme->addItem(tr("Light"), theme::getSchemeKey(theme::Scheme::Light));
    m_scheme->addItem(tr("Dark"), theme::getSchemeKey(theme::Scheme::Dark));

    m_form->addField(u"language"_s, tr("Language"), m_language,
                     tr("Dates and numbers follow it. Save any other work before you change it."));
    m_form->addField(u"scheme"_s, tr("Colours"), m_scheme);
    m_form->addField(u"sounds"_s, {}, m_sounds);
    m_form->addField(u"samples"_s, {}, createSoundSampleRow());
    m_form->addField(u"reducedMotion"_s, {}, m_reducedMotion,
                     tr("No flying stars, blinking cursor or gliding lists."));
    m_form->addField(u"mouseIsFinger"_s, {}, m_treatMouseAsTouch,
                     tr("For a touch screen on which a tap in a field brings up no keyboard."));
    setScrollingBody(m_form);
    setFocusProxy(m_language);

    for (const QComboBox *box : {m_language, m_scheme})
        connect(box, &QComboBox::activated, this, &PreferencesPage::emitPreferences);
    for (const QCheckBox *box : {m_sounds, m_reducedMotion, m_treatMouseAsTouch})
        connect(box, &QCheckBox::clicked, this, &PreferencesPage::emitPreferences);
}

QWidget *PreferencesPage::createSoundSampleRow()
{
    auto *soundPlayer = new SoundPlayer(this);
    connect(soundPlayer, &SoundPlayer::playbackFailed, this, [this](const QString &reason) {
        m_form->showError({Error::Kind::Io, reason, ErrorField::Samples});
    });
    const auto createSampleButton = [this, soundPlayer](const QString &name, const QString &text,
                                                        SoundPlayer::Sound sound) {
        Button *button = widgets::createButton(name, text);
        button->setIconName(u"sound"_s);
        connect(button, &Button::clicked, soundPlayer, [this, soundPlayer, sound] {
            m_form->clearError();
            soundPlayer->playSound(sound);
        });
        return button;
    };
    return widgets::createRow(
        {createSampleButton(u"successSound"_s, tr("Checked in"), SoundPlayer::Sound::Success),
         createSampleButton(u"repeatSound"_s, tr("Already in"), SoundPlayer::Sound::Repeat),
         createSampleButton(u"problemSound"_s, tr("Problem"), SoundPlayer::Sound::Failure),
         nullptr});
}

void PreferencesPage::setPreferences(const Preferences &preferences)
{
    m_language->setCurrentIndex(std::max(m_language->findData(preferences.language), 0));
    m_scheme->setCurrentIndex(
        preferences.scheme ? m_scheme->findData(theme::getSchemeKey(*preferences.scheme)) : 0);
    m_sounds->setChecked(preferences.soundsEnabled);
    m_reducedMotion->setChecked(preferences.reducedMotion);
    m_treatMouseAsTouch->setChecked(preferences.treatMouseAsTouch);
}

void PreferencesPage::emitPreferences()
{
    emit preferencesChanged({m_language->currentData().toString(),
                             theme::parseScheme(m_scheme->currentData().toString()),
                             m_sounds->isChecked(), m_reducedMotion->isChecked(),
                             m_treatMouseAsTouch->isChecked()});
}

} // namespace daymark
