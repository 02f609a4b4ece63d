#pragma once

#include "ui/theme/Preferences.h"
#include "ui/widgets/Page.h"

class QCheckBox;
class QComboBox;

namespace daymark {

class Form;

/// This machine's language, colour scheme, sound and input preferences. Each change takes effect
/// immediately.
class PreferencesPage : public Page
{
    Q_OBJECT

public:
    explicit PreferencesPage(QWidget *parent = nullptr);

    void setPreferences(const Preferences &preferences);

signals:
    void preferencesChanged(const daymark::Preferences &preferences);

private:
    [[nodiscard]] QWidget *createSoundSampleRow();
    void emitPreferences();

    Form *m_form;
    QComboBox *m_language;
    QComboBox *m_scheme;
    QCheckBox *m_sounds;
    QCheckBox *m_reducedMotion;
    QCheckBox *m_treatMouseAsTouch;
};

} // namespace daymark
