#pragma once

#include <QObject>

#include <optional>

class QProcess;

namespace daymark {

/// Plays short sounds through ALSA's `aplay`, which works with both a desktop's sound server and a
/// kiosk's sound card. The sounds differ in melody, not only in pitch.
class SoundPlayer : public QObject
{
    Q_OBJECT

public:
    enum class Sound {
        Success, ///< Ascending notes.
        Repeat,  ///< One note, twice.
        Failure, ///< Low, descending notes.
    };

    explicit SoundPlayer(QObject *parent = nullptr);
    ~SoundPlayer() override;

    /// Plays @p sound asynchronously. Of the sounds requested during playback, only the last is
    /// played afterwards.
    void playSound(Sound sound);

signals:
    void playbackFailed(const QString &reason);

private:
    void handleProcessFinished(int exitCode);

    QProcess *m_process;
    std::optional<Sound> m_queuedSound;
};

} // namespace daymark
