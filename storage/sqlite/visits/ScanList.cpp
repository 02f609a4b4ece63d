#include "storage/sqlite/visits/ScanList.h"

namespace daymark::sqlite {

namespace {
constexpr qsizetype linearSearchesPerIndexBuild = 64;
}

QList<Scan> ScanList::findByMember(MemberId member)
{
    const qsizetype unindexedCount = m_scans.size() - m_index.size();
    m_searchedCount += unindexedCount;
    if (m_searchedCount > linearSearchesPerIndexBuild * unindexedCount) {
        while (m_index.size() < m_scans.size())
            m_index.insert(m_scans.at(m_index.size()).member, m_index.size());
        m_searchedCount = 0;
    }
    QList<Scan> found;
    for (auto [entry, end] = std::as_const(m_index).equal_range(member); entry != end; ++entry)
        found.append(m_scans.at(*entry));
    std::copy_if(m_scans.cbegin() + m_index.size(), m_scans.cend(), std::back_inserter(found),
                 [member](const Scan &scan) { return scan.member == member; });
    return found;
}

void ScanList::truncateScans(qsizetype size)
{
    if (size == 0)
        *this = {};
    while (m_index.size() > size)
        m_index.remove(m_scans.at(m_index.size() - 1).member, m_index.size() - 1);
    m_scans.resize(size);
}

} // namespace daymark::sqlite
