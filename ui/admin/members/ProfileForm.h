#pragma once

#include "models/store/Member.h"
#include "models/store/ProfileRecords.h"

#include <QMap>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace daymark {

class Form;

/// The fields of a member's profile.
class ProfileForm : public QWidget
{
    Q_OBJECT

public:
    /// The unvalidated field values.
    struct FieldValues
    {
        Profile profile;              ///< Only the badges, the groups and the status.
        QMap<QString, QString> texts; ///< The other fields, by ProfileField::name.
        /// std::nullopt keeps the current PIN; an empty string removes it.
        std::optional<QString> pin;

        [[nodiscard]] static FieldValues fromProfile(const Profile &profile);
        Result<Profile> toProfile() const;

        friend bool operator==(const FieldValues &, const FieldValues &) = default;
    };

    explicit ProfileForm(QWidget *parent = nullptr);

    /// Fills the fields from @p values. @p member, which may be new, determines the hints.
    void setValues(const Member &member, const FieldValues &values);
    [[nodiscard]] FieldValues getValues() const;
    /// Sets @p groups for the Groups menu, and @p today as the earliest start day for the Expires
    /// menu.
    void setChoices(const QStringList &groups, Day today);
    void addBadge(const QString &code);
    void showError(const Error &error);

    [[nodiscard]] QWidget *getBadgeField() const;

signals:
    void formSubmitted();

private:
    /// Adds the text input of @p field to @p form, and returns it.
    QWidget *addTextInput(Form *form, const ProfileField &field);
    void addPersonFields();
    void addMembershipFields();
    void showGroupMenu();
    void showRenewalMenu();

    Form *m_personForm;
    Form *m_membershipForm;
    QMap<QString, QWidget *> m_textInputs; ///< By ProfileField::name.
    QPlainTextEdit *m_badges;
    QLineEdit *m_pin = nullptr;
    QCheckBox *m_removePin;
    QComboBox *m_status;
    QLineEdit *m_number = nullptr;
    QLineEdit *m_joined = nullptr;
    QLineEdit *m_expires = nullptr;
    QLineEdit *m_groups = nullptr;
    QStringList m_knownGroups;
    Day m_today;
};

} // namespace daymark
