#include "models/store/ProfileRecords.h"

#include "models/core/Tr.h"

#include <vector>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

template<QString Profile::*Value>
constexpr ProfileField makeProfileTextField(ProfileField field)
{
    field.formatValue = [](const Profile &profile) { return profile.*Value; };
    field.parseValue = [](Profile &profile, const QString &text) -> Result<> {
        profile.*Value = text;
        return {};
    };
    return field;
}

template<std::optional<Day> Profile::*Value>
constexpr ProfileField makeProfileDayField(ProfileField field)
{
    field.type = ProfileField::Type::Date;
    field.formatValue = [](const Profile &profile) {
        const std::optional<Day> day = profile.*Value;
        return day ? day->toString() : QString();
    };
    field.parseValue = [](Profile &profile, const QString &text) -> Result<> {
        if (!text.isEmpty())
            return Day::parseDay(text).map([&](Day day) { profile.*Value = day; });
        profile.*Value = std::nullopt;
        return {};
    };
    return field;
}

/// For a date from 1900 on, such as a birthday: a Day cannot precede 1970. A null QDate is unset.
template<QDate Profile::*Value>
constexpr ProfileField makeDateField(ProfileField field)
{
    field.type = ProfileField::Type::Date;
    field.formatValue = [](const Profile &profile) {
        return (profile.*Value).toString(Qt::ISODate);
    };
    field.parseValue = [](Profile &profile, const QString &text) -> Result<> {
        const QDate date = QDate::fromString(text, Qt::ISODate);
        if (date.toString(Qt::ISODate) != text)
            return makeFailure(Day::parseDay(text).error());
        if (date.isValid() && (date < QDate(1900, 1, 1) || date > Day::getMaxDay().toDate()))
            return makeFailure(Error::Kind::Invalid, Tr::tr("“%1” is out of range.").arg(text));
        profile.*Value = date;
        return {};
    };
    return field;
}

QString formatStatusField(const Profile &profile)
{
    return profile.status == MemberStatus::Active ? QString() : getStatusKey(profile.status);
}

Result<> parseStatusField(Profile &profile, const QString &text)
{
    const Result<MemberStatus> status = text.isEmpty() ? MemberStatus::Active : parseStatus(text);
    DAYMARK_CHECK(status);
    if (*status == MemberStatus::Expired)
        return makeFailure(Error::Kind::Invalid, Tr::tr("“%1” is out of range.").arg(text));
    profile.status = *status;
    return {};
}

Result<> validateEmail(const QString &email)
{
    if (!email.contains(u'@') || email.contains(u' '))
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("An e-mail address has an @ and no spaces."));
    return {};
}

// The row order is the order of the options and export columns, so append new rows at the end.
constexpr std::array profileFieldTable{
    makeProfileTextField<&Profile::number>({
        .name = records::number,
        .isDetail = false,
        .label = QT_TRANSLATE_NOOP("daymark::Tr", "Number"),
        .exportTitle = "Number",
    }),
    makeProfileTextField<&Profile::name>({
        .name = records::name,
        .isDetail = false,
        .label = QT_TRANSLATE_NOOP("daymark::Tr", "Name"),
        .exportTitle = "Name",
    }),
    makeProfileTextField<&Profile::email>({
        .name = records::email,
        .label = QT_TRANSLATE_NOOP("daymark::Tr", "E-mail"),
        .option = "--email ADDRESS",
        .optionHelp = QT_TRANSLATE_NOOP("daymark::Tr", "Their e-mail address"),
        .exportTitle = "E-mail",
        .mergeNote = QT_TRANSLATE_NOOP("daymark::Tr", "Other e-mail: %1"),
        .isSelfDescribing = true,
        .validateInput = validateEmail,
    }),
    makeProfileTextField<&Profile::phone>({
        .name = records::phone,
        .label = QT_TRANSLATE_NOOP("daymark::Tr", "Phone"),
        .option = "--phone NUMBER",
        .optionHelp = QT_TRANSLATE_NOOP("daymark::Tr", "Their phone number"),
        .exportTitle = "Phone",
        .mergeNote = QT_TRANSLATE_NOOP("daymark::Tr", "Other phone: %1"),
        .isNumeric = true,
        .isSelfDescribing = true,
    }),
    ProfileField{
        .name = records::status,
        .type = ProfileField::Type::Status,
        .isDetail = false,
        .label = QT_TRANSLATE_NOOP("daymark::Tr", "Status"),
        .exportTitle = "Status",
        .formatValue = formatStatusField,
        .parseValue = parseStatusField,
    },
    makeProfileDayField<&Profile::expires>({
        .name = records::expires,
        .isDetail = false,
        .label = QT_TRANSLATE_NOOP("daymark::Tr", "Expires"),
        .hint = QT_TRANSLATE_NOOP("daymark::Tr", "The last day that they may come."),
        .option = "--expires DATE",
        .optionHelp =
            QT_TRANSLATE_NOOP("daymark::Tr", "The last day that they may come; '' for never"),
        .exportTitle = "Expires",
    }),
    makeProfileDayField<&Profile::joined>({
        .name = records::joined,
        .isDetail = false,
        .label = QT_TRANSLATE_NOOP("daymark::Tr", "Joined"),
        .option = "--joined DATE",
        .optionHelp = QT_TRANSLATE_NOOP("daymark::Tr", "The day that they joined"),
    }),
    makeProfileTextField<&Profile::notes>({
        .name = records::notes,
        .type = ProfileField::Type::MultilineText,
        .isDetail = false,
        .label = QT_TRANSLATE_NOOP("daymark::Tr", "Notes"),
        .hint = QT_TRANSLATE_NOOP("daymark::Tr", "Only staff see them."),
        .option = "--notes TEXT",
        .optionHelp = QT_TRANSLATE_NOOP("daymark::Tr", "For staff only"),
        .exportTitle = "Notes",
        .maxLength = maxNotesLength,
    }),
};

} // namespace

QString ProfileField::getLabel() const
{
    return Tr::tr(label);
}

QString ProfileField::formatLine(const Profile &profile) const
{
    return formatValue(profile).simplified();
}

std::span<const ProfileField> getProfileFields()
{
    return profileFieldTable;
}

std::span<const ProfileField> getDetailFields()
{
    static const std::vector<ProfileField> detailFields = [] {
        std::vector<ProfileField> rows;
        std::ranges::copy_if(profileFieldTable, std::back_inserter(rows), &ProfileField::isDetail);
        return rows;
    }();
    return detailFields;
}

const ProfileField *findProfileField(QAnyStringView name)
{
    for (const ProfileField &field : profileFieldTable) {
        if (name == QAnyStringView(field.name))
            return &field;
    }
    return nullptr;
}

} // namespace daymark
