#pragma once

#include <QElapsedTimer>
#include <QList>

#include <numeric>

namespace daymark::test {

/// Durations in milliseconds, for benchmarks.
class Timings
{
public:
    template<typename Work>
    void measureDuration(Work operation)
    {
        QElapsedTimer timer;
        timer.start();
        operation();
        addSample(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    void addSample(double milliseconds) { m_samples.append(milliseconds); }

    [[nodiscard]] double getMean() const
    {
        return std::reduce(m_samples.begin(), m_samples.end())
               / static_cast<double>(m_samples.size());
    }
    [[nodiscard]] double getPercentile(int percent) const
    {
        QList<double> sorted = m_samples;
        std::ranges::sort(sorted);
        return sorted.at((sorted.size() - 1) * percent / 100);
    }

private:
    QList<double> m_samples;
};

} // namespace daymark::test
