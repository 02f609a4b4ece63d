#pragma once

#include "models/checkin/CheckIn.h"
#include "ui/theme/SoundPlayer.h"
#include "ui/theme/Theme.h"

#include <QCoreApplication>

namespace daymark {

/// A message that the kiosk shows to a member. Its text is safe for bystanders to read.
struct KioskMessage
{
    Q_DECLARE_TR_FUNCTIONS(daymark::KioskMessage)

public:
    enum class Severity { Success, Warning, Failure };

    Severity severity = Severity::Success;
    QString icon;
    QString title;
    QString detail;
    QString summary; ///< A one-line version, for when the screen shows something else.
    SoundPlayer::Sound sound = SoundPlayer::Sound::Failure;

    /// Contains no more about the member than @p disclosure permits.
    [[nodiscard]] static KioskMessage fromCheckIn(const CheckInResult &checkIn,
                                                  Disclosure disclosure);
    /// Like fromCheckIn(), for a typed number while the GuessLimiter is active.
    [[nodiscard]] static KioskMessage fromGuessLimitedCheckIn(const CheckInResult &checkIn);
    [[nodiscard]] static KioskMessage makeUnknownCode();
    [[nodiscard]] static KioskMessage makeSaveFailure(const Error &error);
    [[nodiscard]] static KioskMessage makeSaveInProgress();

    [[nodiscard]] theme::ColorRole getBackgroundColorRole() const;
    [[nodiscard]] theme::ColorRole getTextColorRole() const;
};

} // namespace daymark
