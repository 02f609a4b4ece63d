#include "models/core/ErrorKey.h"

using namespace Qt::StringLiterals;

namespace daymark {

QString getErrorKey(Error::Kind kind)
{
    switch (kind) {
    case Error::Kind::Invalid:
        return u"invalid"_s;
    case Error::Kind::NotFound:
        return u"not-found"_s;
    case Error::Kind::Ambiguous:
        return u"ambiguous"_s;
    case Error::Kind::Refused:
        return u"refused"_s;
    case Error::Kind::Denied:
        return u"denied"_s;
    case Error::Kind::WrongClock:
        return u"wrong-clock"_s;
    case Error::Kind::Offline:
        return u"offline"_s;
    case Error::Kind::NoSite:
        return u"no-site"_s;
    case Error::Kind::DiskFull:
        return u"disk-full"_s;
    case Error::Kind::ReadOnly:
        return u"read-only"_s;
    case Error::Kind::Locked:
        return u"locked"_s;
    case Error::Kind::Damaged:
        return u"damaged"_s;
    case Error::Kind::NewerFormat:
        return u"newer-format"_s;
    case Error::Kind::Interrupted:
        return u"interrupted"_s;
    case Error::Kind::Io:
        break;
    }
    return u"io"_s;
}

} // namespace daymark
