#include "app/cli/members/DayMark.h"

#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

DayMark getDayMark(CalendarDay::Kind kind)
{
    switch (kind) {
    case CalendarDay::Kind::Visited:
        return {u"visited"_s, u'●', Tr::tr("visited")};
    case CalendarDay::Kind::MadeUp:
        return {u"made-up"_s, u'○', Tr::tr("made up")};
    case CalendarDay::Kind::Closed:
        return {u"closed"_s, u'-', Tr::tr("closed")};
    case CalendarDay::Kind::OnHold:
        return {u"on-hold"_s, u'~', Tr::tr("on hold")};
    case CalendarDay::Kind::Missed:
        return {u"missed"_s, u'·', Tr::tr("missed")};
    case CalendarDay::Kind::Blank:
        break;
    }
    return {u"blank"_s, u' '};
}

} // namespace daymark::cli
