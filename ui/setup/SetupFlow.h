#pragma once

#include "models/site/Sites.h"
#include "ui/theme/Preferences.h"

#include <QWidget>

class QLineEdit;
class QStackedWidget;

namespace daymark {

class Backend;
class Button;
class Form;
class JoinPage;
class PresetChooser;
class RestorePage;
class TableReader;
class WeekdayPicker;
class TimeZoneComboBox;

/// The first-run wizard: creates the site, offers a roster import, and prompts for the mirror
/// directory.
class SetupFlow : public QWidget
{
    Q_OBJECT

public:
    /// @p backend and @p reader must outlive this.
    SetupFlow(Backend &backend, const TableReader &reader, QWidget *parent = nullptr);

    void setPreferences(const Preferences &preferences);

signals:
    void preferencesChanged(const daymark::Preferences &preferences);
    /// The site exists, and all steps are complete.
    void setupFinished();

private:
    void addWelcomePage(JoinPage *joinPage, RestorePage *restorePage);
    [[nodiscard]] QWidget *createPreferenceRow();
    void addSiteStep();

    void addRulesStep();
    void addPasswordStep();
    void addStep(const QString &title, Form *form, const QString &action,
                 const std::function<void()> &onSubmit);
    void advancePage(int pageOffset);

    void showTimeInZone();
    /// Returns the validated site configuration from the forms, without the admin account.
    Result<NewSiteConfig> buildSiteConfig() const;
    void validateSiteStep();
    void createSite();

    Backend &m_backend;
    QStackedWidget *m_pages;
    Form *m_siteForm;
    Form *m_passwordForm;
    QLineEdit *m_name = nullptr;
    TimeZoneComboBox *m_zone;
    WeekdayPicker *m_closedWeekdays;
    PresetChooser *m_presets;
    QLineEdit *m_password = nullptr;
    QLineEdit *m_passwordConfirmation = nullptr;
    Button *m_touchButton = nullptr;
    Preferences m_preferences;
};

} // namespace daymark
