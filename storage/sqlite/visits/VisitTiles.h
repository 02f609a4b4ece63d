#pragma once

#include "models/core/DaySet.h"
#include "storage/sqlite/records/MemberRows.h"

#include <map>

namespace daymark::sqlite {

/// The visit bits, in tiles of 64 members by 448 days: ten years of one member take nine page
/// reads, and one day of all members is a scan of adjacent pages.
class VisitTiles
{
public:
    /// Reads the tiles of `rowsPerChunk` adjacent rows, in the tile ranges that overlap a range of
    /// days.
    class ChunkReader
    {
    public:
        static constexpr quint32 rowsPerChunk = 2048;

        ChunkReader(VisitTiles &tiles, DayRange days);

        /// Loads the chunk that starts at @p firstRow, which is a multiple of `rowsPerChunk`.
        void loadChunk(Row firstRow);
        /// Sets @p days to the visits of @p row within the range.
        void readVisits(Row row, DaySet &days);

    private:
        struct TileRange
        {
            int index = 0;
            int firstWord = 0;
            int lastWord = 0;
            std::vector<QByteArray> tiles; ///< A missing tile is an empty array.
        };

        VisitTiles &m_owner;
        std::vector<TileRange> m_tileRanges;
        /// Starts at the first word of the first tile range, like m_words.
        std::vector<quint64> m_masks;
        std::vector<quint64> m_words;
    };

    explicit VisitTiles(Database &database);

    [[nodiscard]] DaySet readDays(Row row);
    /// Returns DaySet word @p wordIndex of each of the first @p rowCount rows.
    [[nodiscard]] std::vector<quint64> readWords(int wordIndex, qsizetype rowCount);
    /// Returns the indexes of the words that have tiles, ascending.
    [[nodiscard]] QList<int> getWordIndexes();

    /// Sets the bits of @p visits, reading and writing each tile once if they are sorted by row.
    void addVisits(const QList<std::pair<Row, DaySet>> &visits);
    /// Clears the bits of @p visits, like addVisits().
    void removeVisits(const QList<std::pair<Row, DaySet>> &visits);

private:
    void updateBits(const QList<std::pair<Row, DaySet>> &visits, bool shouldSet);
    [[nodiscard]] QByteArray loadTile(qint64 tile);
    void storeTiles(const std::map<qint64, QByteArray> &tiles);
    [[nodiscard]] bool validateSize(QByteArrayView bits, qsizetype expectedSize);

    Database &m_database;
};

} // namespace daymark::sqlite
