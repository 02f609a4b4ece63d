#include "tests/support/sites/LargeSite.h"

#include "models/members/Members.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace daymark::test {

namespace {

QString generateWord(QRandomGenerator &random)
{
    static const QStringList syllables =
        u"ma ri an jo el sa li to be ne ko da mi lu va ren son ber ton ski"_s.split(u' ');
    QString word;
    for (int count = random.bounded(2, 4); count > 0; --count)
        word += syllables.at(random.bounded(static_cast<int>(syllables.size())));
    word[0] = word.at(0).toUpper();
    return word;
}

DaySet generateHistory(QRandomGenerator &random, DayRange range)
{
    const int frequencyClass = random.bounded(10);
    DaySet days;
    for (int word = DaySet::getWordIndex(range.first); word <= DaySet::getWordIndex(range.last);
         ++word) {
        quint64 bits = frequencyClass == 0 ? ~quint64{0} : random.generate64();
        if (frequencyClass >= 7)
            bits &= random.generate64() & random.generate64();
        days.insertWord(word, bits & DaySet::makeRangeMask(word, range));
    }
    return days;
}

} // namespace

QString getMemberNumber(int index)
{
    return QString::number(1'000'000 + index);
}

QList<int> parseSiteSizes()
{
    QList<int> sizes;
    for (const QStringList arguments = QCoreApplication::arguments().mid(1);
         const QString &size : arguments)
        sizes.append(size.toInt());
    return sizes.isEmpty() ? QList{1000, 100'000, 1'000'000} : sizes;
}

void populateSite(const TestSite &site, int memberCount, int dayCount, quint32 seed,
                  void (*customizeProfile)(Profile &, int))
{
    constexpr int batchSize = 20'000;
    QRandomGenerator random(seed);
    for (int first = 0; first < memberCount; first += batchSize) {
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            const Instant now = site.clock.getCurrentTime();
            const Day today = writer.getSite().toDay(now);
            Changes changes;
            for (int index = first; index < std::min(first + batchSize, memberCount); ++index) {
                const QString givenName = generateWord(random);
                Profile profile{getMemberNumber(index), givenName + u' ' + generateWord(random)};
                if (customizeProfile)
                    customizeProfile(profile, index);
                changes.visits.append({requireSuccess(saveProfile(writer, {}, profile, now)),
                                       generateHistory(random, {today - dayCount, today - 1})});
            }
            writer.saveChanges(changes);
            return {};
        }));
    }
}

} // namespace daymark::test
