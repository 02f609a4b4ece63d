#pragma once

#include "models/store/Changes.h"

#include <QMultiHash>

namespace daymark::sqlite {

/// Scans in arrival order, with lookup by member. Most connections rarely look up, so it searches
/// linearly until that has cost as much as building the index.
class ScanList
{
public:
    [[nodiscard]] const QList<Scan> &getScans() const { return m_scans; }
    [[nodiscard]] QList<Scan> findByMember(MemberId member);

    void append(const QList<Scan> &scans) { m_scans += scans; }
    /// Keeps the first @p size scans.
    void truncateScans(qsizetype size);

private:
    QList<Scan> m_scans;
    QMultiHash<MemberId, qsizetype> m_index; ///< Covers the first m_index.size() scans.
    qsizetype m_searchedCount = 0;
};

} // namespace daymark::sqlite
