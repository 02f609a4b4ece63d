#pragma once

#include "models/core/Names.h"
#include "models/store/Profile.h"
#include "models/store/RecordNames.h"

#include <array>
#include <span>

namespace daymark {

constexpr qsizetype maxNotesLength = 4000;

/// A part of a Profile that is one record. Validation, the member form, daymarkctl, import, export,
/// merging and the archive all read the table of these in ProfileRecords.cpp.
///
/// `label`, `hint`, `optionHelp` and `mergeNote` are source texts for Tr::tr().
struct ProfileField
{
    enum class Type { Text, MultilineText, Date, Status };

    QLatin1StringView name; ///< The record name, JSON key and object name of the form's input.
    Type type = Type::Text;
    /// True if no code gives the field a position or rule of its own: see getDetailFields().
    bool isDetail = true;
    const char *label = nullptr;
    const char *hint = nullptr;   ///< Shown below the form's input. Optional.
    const char *option = nullptr; ///< Of `members add` and `members edit`: "--email ADDRESS".
    const char *optionHelp = nullptr;
    const char *exportTitle = nullptr; ///< Never translated. Null if the field is not exported.
    /// The line that a merge adds to the notes for a conflicting value %1. Null for "label: value".
    const char *mergeNote = nullptr;
    qsizetype maxLength = maxTextLength;
    bool isNumeric = false;        ///< Import removes the ".0" that a spreadsheet appends.
    bool isSelfDescribing = false; ///< The member page shows the value without the label.
    /// Validates a changed, non-empty value that staff typed. Import does not call it. Optional.
    Result<> (*validateInput)(const QString &) = nullptr;

    /// The record value: empty if the field is unset, and YYYY-MM-DD for a date.
    QString (*formatValue)(const Profile &) = nullptr;
    /// Fails, changing nothing, if the text is malformed.
    Result<> (*parseValue)(Profile &, const QString &) = nullptr;

    [[nodiscard]] QString getLabel() const;
    /// The value of the field in @p profile, without line breaks.
    [[nodiscard]] QString formatLine(const Profile &profile) const;
};

[[nodiscard]] std::span<const ProfileField> getProfileFields();

/// The rows with `isDetail`, in table order. Forms, listings and the import show them as one block.
[[nodiscard]] std::span<const ProfileField> getDetailFields();

/// The row whose name is @p name, or null.
[[nodiscard]] const ProfileField *findProfileField(QAnyStringView name);

/// A Profile list that is stored as one record per item, so that kiosks can add items concurrently.
struct ProfileList
{
    QLatin1StringView prefix;
    QStringList Profile::*items;
};

inline constexpr std::array profileLists{ProfileList{records::badge, &Profile::badges},
                                         ProfileList{records::group, &Profile::groups}};

} // namespace daymark
