#pragma once

#include "models/rules/Site.h"
#include "ui/widgets/Page.h"

class QCheckBox;
class QLineEdit;

namespace daymark {

class AccentPicker;
class Backend;
class Form;
class LogoPicker;
class Session;

class SettingsPage : public Page
{
    Q_OBJECT

public:
    explicit SettingsPage(Session &session, QWidget *parent = nullptr);

    /// Shows @p settings in the fields that are not being edited.
    void setSettings(const SiteSettings &settings);
    void discardEdits();

private:
    void updateSubtitle();
    void saveSettings();

    Backend &m_backend;
    SiteSettings m_savedSettings;
    Form *m_form;
    QLineEdit *m_name;
    LogoPicker *m_logo;
    AccentPicker *m_accent;
    QCheckBox *m_nameSearch;
    QCheckBox *m_keypad;
};

} // namespace daymark
