#include "ui/kiosk/KioskMessage.h"

#include "models/core/Names.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QString formatArrival(const CheckInResult &checkIn)
{
    if (!checkIn.arrivedAt)
        return KioskMessage::tr("You are already checked in today");
    const QString time = QLocale().toString(
        checkIn.view->site.toLocalTime(*checkIn.arrivedAt).time(), QLocale::ShortFormat);
    if (checkIn.outcome == CheckInResult::Outcome::AlreadyCheckedIn)
        return KioskMessage::tr("You already checked in at %1").arg(time);
    const QString arrival = KioskMessage::tr("Checked in at %1").arg(time);
    const auto points = static_cast<int>(checkIn.view->stats.pointsToday);
    return points > 0 ? arrival + u" · "_s + KioskMessage::tr("+%n point(s)", nullptr, points)
                      : arrival;
}

QString formatRestrictedDetail(const Member &member)
{
    if (member.hasPin())
        return KioskMessage::tr("Your PIN opens your calendar and rewards.");
    return member.profile.badges.isEmpty()
               ? KioskMessage::tr(
                     "For your calendar and rewards, ask at the desk for a card or a PIN.")
               : KioskMessage::tr("To see your calendar and rewards, scan your badge.");
}

/// Identical for a first visit and a repeat, and contains no name.
KioskMessage buildAnonymousMessage(const CheckInResult &checkIn)
{
    if (checkIn.outcome == CheckInResult::Outcome::Refused) {
        return {KioskMessage::Severity::Warning, u"members"_s,
                KioskMessage::tr("Please see the desk"),
                KioskMessage::tr("Our staff will help you."),
                KioskMessage::tr("Not checked in. Please see the desk.")};
    }
    const QString title = checkIn.outcome == CheckInResult::Outcome::Undated
                              ? KioskMessage::tr("Your visit is saved")
                              : KioskMessage::tr("You are checked in");
    return {.icon = u"check"_s,
            .title = title,
            .detail = checkIn.isDated() ? formatRestrictedDetail(checkIn.view->member) : QString(),
            .summary = checkIn.outcome == CheckInResult::Outcome::Undated
                           ? KioskMessage::tr("Visit saved")
                           : KioskMessage::tr("Checked in"),
            .sound = SoundPlayer::Sound::Success};
}

} // namespace

KioskMessage KioskMessage::fromCheckIn(const CheckInResult &checkIn, Disclosure disclosure)
{
    using enum CheckInResult::Outcome;
    if (checkIn.outcome == Unknown)
        return makeUnknownCode();
    if (checkIn.outcome == Ambiguous && checkIn.needsReaderSetup) {
        return {Severity::Warning, u"question"_s, tr("Is this you?"),
                tr("Tap your name to check in. Staff: set up the badge reader to skip this step."),
                tr("Not checked in: the badge reader needs set-up. Please see the desk.")};
    }
    if (checkIn.outcome == Ambiguous) {
        return {Severity::Warning, u"question"_s, tr("Which of these is you?"),
                tr("More than one member has that code."),
                tr("Not checked in: members share that code. Please see the desk.")};
    }
    if (checkIn.outcome == KeypadDisabled) {
        return {Severity::Warning, u"badge"_s, tr("Please scan your badge"),
                tr("This kiosk does not accept typed numbers."),
                tr("Not checked in. Please scan your badge.")};
    }
    if (checkIn.outcome == CardRevoked) {
        return {Severity::Warning, u"badge"_s, tr("This card was replaced"),
                tr("Scan your new card, or ask at the desk."),
                tr("Not checked in: that card was replaced.")};
    }
    if (disclosure == Disclosure::CheckedInOnly)
        return buildAnonymousMessage(checkIn);

    const QString name = getGivenName(checkIn.view->member.profile.name);
    if (checkIn.outcome == Refused) {
        // The refusal reason is for staff only, since others in the queue can read this.
        return {Severity::Warning, u"members"_s, tr("Please see the desk"),
                tr("Hello %1. Our staff will help you.").arg(name),
                tr("%1 is not checked in. Please see the desk.").arg(name)};
    }
    KioskMessage message{.icon = u"check"_s,
                         .title = tr("Welcome, %1").arg(name),
                         .summary = tr("%1 is checked in").arg(name),
                         .sound = checkIn.outcome == AlreadyCheckedIn
                                      ? SoundPlayer::Sound::Repeat
                                      : SoundPlayer::Sound::Success};
    if (checkIn.outcome == Undated) {
        message.detail = tr("Your visit is saved. It will show once this kiosk's clock is right.");
        message.summary = tr("%1's visit is saved").arg(name);
    } else if (checkIn.outcome == Uncounted) {
        message.detail = tr("You are checked in. This kiosk cannot show your streak just now.");
    } else if (disclosure == Disclosure::GivenName) {
        message.detail =
            tr("You are checked in. %1").arg(formatRestrictedDetail(checkIn.view->member));
        message.sound = SoundPlayer::Sound::Success;
    } else {
        message.detail = formatArrival(checkIn);
        if (checkIn.outcome == AlreadyCheckedIn)
            message.title = tr("Hello again, %1").arg(name);
        else if (checkIn.view->stats.totalVisits > 1)
            message.title = tr("Welcome back, %1").arg(name);
    }
    return message;
}

KioskMessage KioskMessage::fromGuessLimitedCheckIn(const CheckInResult &checkIn)
{
    KioskMessage message = fromCheckIn(checkIn, Disclosure::CheckedInOnly);
    if (checkIn.isDated()) {
        message.detail =
            tr("For privacy, typed numbers show less for a few minutes. %1").arg(message.detail);
    }
    return message;
}

KioskMessage KioskMessage::makeUnknownCode()
{
    return {Severity::Warning, u"question"_s, tr("We don't know that badge or number"),
            tr("Try again, or ask at the desk."), tr("Unknown badge or number")};
}

KioskMessage KioskMessage::makeSaveFailure(const Error &error)
{
    return {Severity::Failure, u"warning"_s, tr("Not checked in. Please see the desk."),
            error.message, tr("A check-in was not saved. Please see the desk.")};
}

KioskMessage KioskMessage::makeSaveInProgress()
{
    return {
        .severity = Severity::Warning, .icon = u"clock"_s, .summary = tr("Saving, one moment…")};
}

theme::ColorRole KioskMessage::getBackgroundColorRole() const
{
    using theme::Colors;
    constexpr std::array colorRoles{&Colors::accent, &Colors::rewardBackground,
                                    &Colors::dangerBackground};
    return colorRoles.at(static_cast<size_t>(severity));
}

theme::ColorRole KioskMessage::getTextColorRole() const
{
    using theme::Colors;
    constexpr std::array colorRoles{&Colors::onAccent, &Colors::reward, &Colors::danger};
    return colorRoles.at(static_cast<size_t>(severity));
}

} // namespace daymark
