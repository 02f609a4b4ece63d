#include "storage/sqlite/visits/VisitTiles.h"

#include "models/core/Tr.h"

#include <QtEndian>

namespace daymark::sqlite {

namespace {

constexpr int rowsPerTile = 64;
constexpr int wordsPerTile = 7;
constexpr int wordBytes = sizeof(quint64);
constexpr int rowBytes = wordsPerTile * wordBytes;
constexpr int tileBytes = rowsPerTile * rowBytes;

constexpr qint64 makeTileKey(int tileRange, quint32 block)
{
    return qint64{tileRange} << 32 | block;
}

constexpr quint32 getTileBlock(Row row)
{
    return static_cast<quint32>(row) / rowsPerTile;
}

constexpr int getTileOffset(Row row, int wordIndex = 0)
{
    return static_cast<int>(static_cast<quint32>(row) % rowsPerTile) * rowBytes
           + wordIndex % wordsPerTile * wordBytes;
}

} // namespace

VisitTiles::ChunkReader::ChunkReader(VisitTiles &tiles, DayRange days)
    : m_owner(tiles)
{
    for (const QList words = tiles.getWordIndexes(); const int wordIndex : words) {
        if (DaySet::makeRangeMask(wordIndex, days) == 0)
            continue;
        if (m_tileRanges.empty() || m_tileRanges.back().index != wordIndex / wordsPerTile)
            m_tileRanges.push_back({.index = wordIndex / wordsPerTile, .firstWord = wordIndex});
        m_tileRanges.back().lastWord = wordIndex;
    }
    if (m_tileRanges.empty())
        return;
    for (int wordIndex = m_tileRanges.front().firstWord; wordIndex <= m_tileRanges.back().lastWord;
         ++wordIndex)
        m_masks.push_back(DaySet::makeRangeMask(wordIndex, days));
    m_words.resize(m_masks.size());
}

void VisitTiles::ChunkReader::loadChunk(Row firstRow)
{
    constexpr quint32 blockCount = rowsPerChunk / rowsPerTile;
    for (TileRange &tileRange : m_tileRanges) {
        tileRange.tiles.assign(blockCount, {});
        const qint64 key = makeTileKey(tileRange.index, getTileBlock(firstRow));
        auto resultSet = m_owner.m_database.runQuery(
            "SELECT tile, bits FROM visit_tiles WHERE tile >= ? AND tile < ?", key,
            key + blockCount);
        while (resultSet.fetchNextRow()) {
            if (const auto bits = resultSet.getValue<QByteArray>(1);
                m_owner.validateSize(bits, tileBytes))
                tileRange.tiles[resultSet.getValue<quint32>(0) % blockCount] = bits;
        }
    }
}

void VisitTiles::ChunkReader::readVisits(Row row, DaySet &days)
{
    const int firstWordIndex = m_tileRanges.empty() ? 0 : m_tileRanges.front().firstWord;
    for (const TileRange &tileRange : m_tileRanges) {
        const QByteArray &tile = tileRange.tiles[getTileBlock(row) % (rowsPerChunk / rowsPerTile)];
        for (int wordIndex = tileRange.firstWord; wordIndex <= tileRange.lastWord; ++wordIndex) {
            const quint64 bits =
                tile.isEmpty()
                    ? 0
                    : qFromLittleEndian<quint64>(tile.data() + getTileOffset(row, wordIndex));
            m_words[wordIndex - firstWordIndex] = bits & m_masks[wordIndex - firstWordIndex];
        }
    }
    days.assignWords(firstWordIndex, m_words);
}

VisitTiles::VisitTiles(Database &database)
    : m_database(database)
{}

DaySet VisitTiles::readDays(Row row)
{
    DaySet days;
    auto tileRanges = m_database.runQuery("SELECT era, substr(bits, ?, ?) FROM visit_eras "
                                          "CROSS JOIN visit_tiles ON tile = (era << 32 | ?)",
                                          getTileOffset(row) + 1, rowBytes, getTileBlock(row));
    while (tileRanges.fetchNextRow()) {
        const int firstWord = tileRanges.getValue<int>(0) * wordsPerTile;
        const auto bits = tileRanges.getValue<QByteArrayView>(1);
        if (!validateSize(bits, rowBytes))
            break;
        for (int wordIndex = 0; wordIndex < wordsPerTile; ++wordIndex)
            days.insertWord(firstWord + wordIndex,
                            qFromLittleEndian<quint64>(bits.data() + wordIndex * wordBytes));
    }
    return days;
}

std::vector<quint64> VisitTiles::readWords(int wordIndex, qsizetype rowCount)
{
    std::vector<quint64> words(rowCount);
    const int tileRange = wordIndex / wordsPerTile;
    auto tiles =
        m_database.runQuery("SELECT tile, bits FROM visit_tiles WHERE tile >= ? AND tile < ?",
                            makeTileKey(tileRange, 0), makeTileKey(tileRange + 1, 0));
    while (tiles.fetchNextRow()) {
        const quint32 firstRow = tiles.getValue<quint32>(0) * rowsPerTile;
        const auto bits = tiles.getValue<QByteArrayView>(1);
        if (!validateSize(bits, tileBytes))
            break;
        for (quint32 row = firstRow; row < firstRow + rowsPerTile && row < words.size(); ++row)
            words[row] =
                qFromLittleEndian<quint64>(bits.data() + getTileOffset(Row{row}, wordIndex));
    }
    return words;
}

QList<int> VisitTiles::getWordIndexes()
{
    QList<int> wordIndexes;
    for (const QList tileRanges =
             m_database.queryColumn<int>("SELECT era FROM visit_eras ORDER BY era");
         const int tileRange : tileRanges) {
        for (int wordIndex = 0; wordIndex < wordsPerTile; ++wordIndex)
            wordIndexes.append(tileRange * wordsPerTile + wordIndex);
    }
    return wordIndexes;
}

void VisitTiles::addVisits(const QList<std::pair<Row, DaySet>> &visits)
{
    updateBits(visits, true);
}

void VisitTiles::removeVisits(const QList<std::pair<Row, DaySet>> &visits)
{
    updateBits(visits, false);
}

void VisitTiles::updateBits(const QList<std::pair<Row, DaySet>> &visits, bool shouldSet)
{
    std::map<qint64, QByteArray> tiles; // The tiles of the current block.
    std::optional<quint32> block;
    for (const auto &[row, days] : visits) {
        if (std::exchange(block, getTileBlock(row)) != getTileBlock(row))
            storeTiles(std::exchange(tiles, {}));
        const DayRange bounds =
            days.getBounds().getIntersection({Day::getMinDay(), Day::getMaxDay()});
        for (int wordIndex = DaySet::getWordIndex(bounds.first);
             wordIndex <= DaySet::getWordIndex(bounds.last); ++wordIndex) {
            if (days.getWord(wordIndex) == 0)
                continue;
            const qint64 key = makeTileKey(wordIndex / wordsPerTile, *block);
            QByteArray &tile = tiles[key];
            if (tile.isEmpty())
                tile = loadTile(key);
            char *bits = tile.data() + getTileOffset(row, wordIndex);
            const auto oldBits = qFromLittleEndian<quint64>(bits);
            qToLittleEndian(shouldSet ? oldBits | days.getWord(wordIndex)
                                      : oldBits & ~days.getWord(wordIndex),
                            bits);
        }
    }
    storeTiles(tiles);
}

QByteArray VisitTiles::loadTile(qint64 tile)
{
    const std::optional bits =
        m_database.queryValue<QByteArray>("SELECT bits FROM visit_tiles WHERE tile = ?", tile);
    if (bits && validateSize(*bits, tileBytes))
        return *bits;
    m_database.executeStatement("INSERT OR IGNORE INTO visit_eras VALUES (? >> 32)", tile);
    return {tileBytes, '\0'};
}

void VisitTiles::storeTiles(const std::map<qint64, QByteArray> &tiles)
{
    for (const auto &[tile, bits] : tiles) {
        m_database.executeStatement("INSERT INTO visit_tiles VALUES (?, ?) "
                                    "ON CONFLICT DO UPDATE SET bits = excluded.bits",
                                    tile, bits);
    }
}

bool VisitTiles::validateSize(QByteArrayView bits, qsizetype expectedSize)
{
    if (bits.size() != expectedSize)
        m_database.latchCorruptionError(Tr::tr("a block of visits has the wrong size"));
    return bits.size() == expectedSize;
}

} // namespace daymark::sqlite
