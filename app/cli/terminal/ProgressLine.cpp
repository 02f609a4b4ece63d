#include "app/cli/terminal/ProgressLine.h"

#include "models/platform/Terminal.h"

#include <cstdio>
#include <memory>

namespace daymark::cli {

namespace {

class PercentIndicator
{
public:
    PercentIndicator() = default;
    ~PercentIndicator()
    {
        if (m_percent > 0)
            std::fputs("\r     \r", stderr);
    }
    Q_DISABLE_COPY_MOVE(PercentIndicator)

    void showPercent(int percent)
    {
        if (percent > m_percent)
            std::fprintf(stderr, "\r%3d%%", m_percent = percent);
    }

private:
    int m_percent = 0;
};

} // namespace

Progress createProgressLine()
{
    if (!platform::isStandardErrorTerminal())
        return {};
    return Progress([indicator = std::make_shared<PercentIndicator>()](double fraction) {
        indicator->showPercent(static_cast<int>(fraction * 100));
        return true;
    });
}

} // namespace daymark::cli
