#pragma once

#include "storage/sqlite/connection/Database.h"

namespace daymark {

class LocalDataDirectory;

/// Retries sqlite::purgeErasedPages() with exponential back-off, on a connection of its own.
/// An instance belongs to one thread.
class ErasurePurger
{
public:
    struct Attempt
    {
        bool isPending = false;
        std::chrono::milliseconds nextDelay{}; ///< Until the next call of attemptPurge().
    };

    /// @p dataDirectory must outlive this.
    explicit ErasurePurger(const LocalDataDirectory &dataDirectory)
        : m_dataDirectory(dataDirectory)
    {}

    /// `isPending` is false if the database cannot be opened.
    Attempt attemptPurge();

private:
    const LocalDataDirectory &m_dataDirectory;
    std::unique_ptr<sqlite::Database> m_database;
    std::chrono::milliseconds m_retryDelay{};
};

} // namespace daymark
