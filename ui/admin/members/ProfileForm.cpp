#include "ui/admin/members/ProfileForm.h"

#include "models/core/Tr.h"
#include "models/members/Pins.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMetaProperty>
#include <QPlainTextEdit>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QStringList splitGroups(const QString &text)
{
    static const QRegularExpression comma(uR"(\s*[,，]\s*)"_s);
    return text.trimmed().split(comma, Qt::SkipEmptyParts);
}

/// Adds a drop-down arrow at the end of @p field. Alt+Down also triggers it.
QAction *addDropDownAction(QLineEdit *field, const QString &text)
{
    QAction *arrow = field->addAction(theme::createIcon(u"chevron-down"_s, &theme::Colors::muted),
                                      QLineEdit::TrailingPosition);
    arrow->setText(text);
    arrow->setShortcut(Qt::ALT | Qt::Key_Down);
    arrow->setShortcutContext(Qt::WidgetShortcut);
    return arrow;
}

QMenu *createFieldMenu(QWidget *field)
{
    auto *menu = new QMenu(field);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setMinimumWidth(field->width());
    return menu;
}

} // namespace

ProfileForm::FieldValues ProfileForm::FieldValues::fromProfile(const Profile &profile)
{
    FieldValues values{
        {.badges = profile.badges, .groups = profile.groups, .status = profile.status}};
    for (const ProfileField &field : getProfileFields()) {
        if (field.type != ProfileField::Type::Status)
            values.texts.insert(field.name, field.formatValue(profile));
    }
    return values;
}

Result<Profile> ProfileForm::FieldValues::toProfile() const
{
    Profile parsed = profile;
    for (const ProfileField &field : getProfileFields()) {
        if (!texts.contains(field.name))
            continue;
        const QString text = texts.value(field.name);
        const bool isDate = field.type == ProfileField::Type::Date;
        if (const Result<> result = field.parseValue(parsed, isDate ? text.trimmed() : text);
            !result)
            return makeFailure(result.error().kind, result.error().message,
                               parseErrorField(field.name));
    }
    return parsed;
}

ProfileForm::ProfileForm(QWidget *parent)
    : QWidget(parent)
    , m_personForm(new Form)
    , m_membershipForm(new Form)
    , m_badges(new QPlainTextEdit)
    , m_removePin(new QCheckBox(tr("Remove their PIN")))
    , m_status(new QComboBox)
{
    addPersonFields();
    addMembershipFields();
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    for (Form *form : {m_personForm, m_membershipForm}) {
        layout->addWidget(form, 1, Qt::AlignTop);
        connect(form, &Form::formSubmitted, this, &ProfileForm::formSubmitted);
    }
    m_badges->setTabChangesFocus(true);
    m_badges->setFixedHeight(76);
    setFocusProxy(m_textInputs.value(records::name));
}

QWidget *ProfileForm::addTextInput(Form *form, const ProfileField &field)
{
    const QString hint = field.hint ? Tr::tr(field.hint) : QString();
    if (field.type != ProfileField::Type::MultilineText)
        return m_textInputs[field.name] = form->addLineEdit(field.name, field.getLabel(), hint);
    auto *input = new QPlainTextEdit;
    input->setTabChangesFocus(true);
    input->setFixedHeight(104);
    form->addField(field.name, field.getLabel(), input, hint);
    return m_textInputs[field.name] = input;
}

void ProfileForm::addPersonFields()
{
    addTextInput(m_personForm, *findProfileField(records::name));
    m_number =
        qobject_cast<QLineEdit *>(addTextInput(m_personForm, *findProfileField(records::number)));
    // A code can hold any character but a line break.
    m_personForm->addField(u"badges"_s, tr("Badges"), m_badges);
    for (const ProfileField &field : getDetailFields())
        addTextInput(m_personForm, field);
    m_pin = m_personForm->addLineEdit(
        u"pin"_s, tr("PIN"),
        tr("%1 to %2 digits, for spending at the kiosk.").arg(minPinLength).arg(maxPinLength));
    m_pin->setEchoMode(QLineEdit::Password);
    m_personForm->addField(u"removePin"_s, {}, m_removePin);
    connect(m_removePin, &QCheckBox::toggled, m_pin, &QLineEdit::setDisabled);
}

void ProfileForm::addMembershipFields()
{
    using enum MemberStatus;
    for (const MemberStatus status : {Active, Suspended, Archived})
        m_status->addItem(getStatusLabel(status), static_cast<int>(status));
    m_membershipForm->addField(u"status"_s, tr("Status"), m_status);
    m_expires = qobject_cast<QLineEdit *>(
        addTextInput(m_membershipForm, *findProfileField(records::expires)));
    m_groups =
        m_membershipForm->addLineEdit(u"groups"_s, tr("Groups"), tr("With commas between them."));
    m_joined = qobject_cast<QLineEdit *>(
        addTextInput(m_membershipForm, *findProfileField(records::joined)));
    addTextInput(m_membershipForm, *findProfileField(records::notes));
    m_expires->setPlaceholderText(tr("Never, or YYYY-MM-DD"));
    connect(addDropDownAction(m_expires, tr("Renew")), &QAction::triggered, this,
            &ProfileForm::showRenewalMenu);
    connect(addDropDownAction(m_groups, tr("Choose groups")), &QAction::triggered, this,
            &ProfileForm::showGroupMenu);
}

void ProfileForm::setValues(const Member &member, const FieldValues &values)
{
    const Profile &profile = values.profile;
    for (const auto &[name, input] : m_textInputs.asKeyValueRange())
        input->metaObject()->userProperty().write(input, values.texts.value(name));
    m_badges->setPlainText(profile.badges.join(u'\n'));
    m_pin->setText(values.pin.value_or(QString()));
    m_removePin->setChecked(values.pin && values.pin->isEmpty());
    m_status->setCurrentIndex(m_status->findData(static_cast<int>(profile.status)));
    m_groups->setText(profile.groups.join(", "_L1));

    const bool isNew = !member.isPresent();
    m_number->setPlaceholderText(isNew ? tr("Leave empty to be given one") : QString());
    m_joined->setPlaceholderText(isNew ? tr("Today") : tr("At their first visit"));
    m_pin->setPlaceholderText(member.hasPin() ? tr("Set; type to change it") : tr("None"));
    m_removePin->setVisible(member.hasPin());
    m_personForm->setHint(u"badges"_s,
                          isNew ? tr("Scan a new card at any time, or type its code.")
                                : tr("One on each line. Click here to scan a new card."));
    m_personForm->clearError();
    m_membershipForm->clearError();
}

ProfileForm::FieldValues ProfileForm::getValues() const
{
    FieldValues values{{.badges = m_badges->toPlainText().split(u'\n', Qt::SkipEmptyParts),
                        .groups = splitGroups(m_groups->text()),
                        .status = static_cast<MemberStatus>(m_status->currentData().toInt())}};
    for (const auto &[name, input] : m_textInputs.asKeyValueRange())
        values.texts.insert(name, input->metaObject()->userProperty().read(input).toString());
    if (m_removePin->isChecked())
        values.pin = QString();
    else if (!m_pin->text().isEmpty())
        values.pin = m_pin->text();
    return values;
}

void ProfileForm::setChoices(const QStringList &groups, Day today)
{
    m_knownGroups = groups;
    m_today = today;
}

void ProfileForm::addBadge(const QString &code)
{
    QStringList badges = getValues().profile.badges;
    if (!badges.contains(code))
        badges.append(code);
    m_badges->setPlainText(badges.join(u'\n') + u'\n');
    m_badges->moveCursor(QTextCursor::End);
    m_personForm->setHint(u"badges"_s, tr("Card %1 is added. Save to keep it.").arg(code));
}

QWidget *ProfileForm::getBadgeField() const
{
    return m_badges;
}

void ProfileForm::showError(const Error &error)
{
    const bool isMembershipField =
        error.field != ErrorField::None
        && m_membershipForm->findChild<QWidget *>(getFieldKey(error.field));
    (isMembershipField ? m_personForm : m_membershipForm)->clearError();
    (isMembershipField ? m_membershipForm : m_personForm)->showError(error);
}

void ProfileForm::showGroupMenu()
{
    QMenu *menu = createFieldMenu(m_groups);
    for (const QString &group : std::as_const(m_knownGroups)) {
        QAction *groupAction = menu->addAction(QString(group).replace(u'&', "&&"_L1));
        groupAction->setCheckable(true);
        groupAction->setChecked(splitGroups(m_groups->text()).contains(group, Qt::CaseInsensitive));
        connect(groupAction, &QAction::toggled, this, [this, group](bool isChecked) {
            QStringList groups = splitGroups(m_groups->text());
            groups.removeIf([&](const QString &groupName) {
                return groupName.compare(group, Qt::CaseInsensitive) == 0;
            });
            if (isChecked)
                groups.append(group);
            m_groups->setText(groups.join(", "_L1));
        });
    }
    if (menu->isEmpty())
        menu->addAction(tr("Type a name to start a group"))->setEnabled(false);
    menu->popup(m_groups->mapToGlobal(m_groups->rect().bottomLeft()));
}

void ProfileForm::showRenewalMenu()
{
    // An early renewal starts from the current expiry day, so no days are lost.
    const Day renewalStart = std::max(Day::parseDay(m_expires->text()).value_or(m_today), m_today);
    QMenu *menu = createFieldMenu(m_expires);
    for (const auto &[months, text] : {std::pair(1, tr("Add a month")),
                                       {3, tr("Add three months")},
                                       {6, tr("Add six months")},
                                       {12, tr("Add a year")}}) {
        menu->addAction(text, this,
                        [this, expiryDay = Day(renewalStart.toDate().addMonths(months))] {
                            m_expires->setText(expiryDay.toString());
                        });
    }
    menu->addAction(tr("Never expires"), m_expires, &QLineEdit::clear);
    menu->popup(m_expires->mapToGlobal(m_expires->rect().bottomLeft()));
}

} // namespace daymark
