#pragma once

#include "models/core/ErrorField.h"

#include <QString>

#include <tl/expected.hpp>

namespace daymark {

/// A specific cause that callers handle, where Error::Kind is too coarse.
enum class ErrorCode {
    None,
    Cancelled,         ///< The user cancelled the job.
    Timeout,           ///< A server or a host lookup did not respond in time.
    UnknownCommand,    ///< Redis lacks a command, or has it renamed.
    MissingPermission, ///< The account on the server lacks a permission.
    ServerFailure,     ///< The server closed the connection or rejected a request.
    SiteMismatch,      ///< The server does not hold the expected site.
    BackupFile,        ///< The cause is in a backup file, and not in the site's database.
};

struct Error
{
    enum class Kind {
        Invalid,   ///< The input is malformed.
        NotFound,  ///< The input refers to nothing that exists.
        Ambiguous, ///< The input has more than one match.
        /// The input is well formed, but the site's rules or state forbid the operation.
        Refused,
        Denied, ///< A password is wrong, or a permission is missing.
        WrongClock,
        Offline,
        Interrupted, ///< The server lost data during an exchange, which must be restarted.
        NoSite,
        DiskFull,
        ReadOnly,
        Locked,
        Damaged,
        NewerFormat,
        Io,
    };

    Kind kind = Kind::Invalid;
    QString message;                     ///< Translated plain text: the cause, then the remedy.
    ErrorField field = ErrorField::None; ///< The input that a form should mark.
    ErrorCode code = ErrorCode::None;
};

template<typename T = void>
class [[nodiscard]] Result : public tl::expected<T, Error>
{
public:
    using tl::expected<T, Error>::expected;
    Result(tl::expected<T, Error> other)
        : tl::expected<T, Error>(std::move(other))
    {}
};

[[nodiscard]] inline tl::unexpected<Error> makeFailure(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

[[nodiscard]] inline tl::unexpected<Error> makeFailure(Error::Kind kind, QString message,
                                                       ErrorField field = ErrorField::None)
{
    return makeFailure({kind, std::move(message), field});
}

[[nodiscard]] inline tl::unexpected<Error> makeFailure(Error::Kind kind, QString message,
                                                       ErrorCode code)
{
    return makeFailure({kind, std::move(message), ErrorField::None, code});
}

} // namespace daymark

/// Returns the error of a Result from the enclosing function, if it holds one.
#define DAYMARK_CHECK(...) DAYMARK_CHECK_NUMBERED(__COUNTER__, __VA_ARGS__)
// The variable is numbered, so that a check nested in a lambda inside another check does not shadow
// it.
#define DAYMARK_CHECK_NUMBERED(number, ...) DAYMARK_CHECK_AS(number, __VA_ARGS__)
#define DAYMARK_CHECK_AS(number, ...)                                                              \
    do {                                                                                           \
        if (const auto &checked##number = (__VA_ARGS__); !checked##number)                         \
            return ::daymark::makeFailure(checked##number.error());                                \
    } while (false)
