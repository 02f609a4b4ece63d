#include "ui/theme/SoundPlayer.h"

#include <QDataStream>
#include <QProcess>

#include <array>
#include <cmath>
#include <numbers>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int sampleRate = 22'050;

struct Note
{
    double hertz;
    double seconds;
};

QByteArray generateSamples(SoundPlayer::Sound sound)
{
    // Indexed by Sound.
    static const std::array<QList<Note>, 3> noteSequences{{{{659, 0.09}, {784, 0.09}, {1047, 0.26}},
                                                           {{659, 0.12}, {659, 0.16}},
                                                           {{392, 0.22}, {262, 0.4}}}};
    QByteArray samples;
    QDataStream stream(&samples, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    for (const auto &[hertz, seconds] : noteSequences.at(static_cast<size_t>(sound))) {
        for (int index = 0; index < qRound(seconds * sampleRate); ++index) {
            const double time = static_cast<double>(index) / sampleRate;
            // A note that starts or ends at full amplitude produces a click.
            const double amplitude = std::min(time / 0.005, 1.) * (1 - time / seconds);
            stream << static_cast<qint16>(16'000 * amplitude
                                          * std::sin(2 * std::numbers::pi * hertz * time));
        }
    }
    return samples;
}

} // namespace

SoundPlayer::SoundPlayer(QObject *parent)
    : QObject(parent)
    , m_process(new QProcess(this))
{
    connect(m_process, &QProcess::finished, this, &SoundPlayer::handleProcessFinished);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit playbackFailed(
                tr("Sounds need the program aplay. Install the package alsa-utils."));
    });
}

SoundPlayer::~SoundPlayer()
{
    m_process->disconnect(this);
    m_process->close();
}

void SoundPlayer::playSound(Sound sound)
{
    if (m_process->state() != QProcess::NotRunning) {
        m_queuedSound = sound;
        return;
    }
    m_process->start(u"aplay"_s, {u"--quiet"_s, u"--file-type=raw"_s, u"--format=S16_LE"_s,
                                  u"--rate=%1"_s.arg(sampleRate)});
    if (m_process->state() == QProcess::NotRunning)
        return;
    m_process->write(generateSamples(sound));
    m_process->closeWriteChannel();
}

void SoundPlayer::handleProcessFinished(int exitCode)
{
    if (exitCode != 0)
        emit playbackFailed(
            tr("No sound could be played. Check this machine's speakers and sound card."));
    if (const std::optional<Sound> next = std::exchange(m_queuedSound, {}))
        playSound(*next);
}

} // namespace daymark
