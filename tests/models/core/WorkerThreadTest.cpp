#include "models/core/WorkerThread.h"

#include "models/backend/Backend.h"
#include "models/backup/BackupService.h"
#include "models/core/Language.h"
#include "models/core/Tr.h"
#include "storage/sharing/SyncService.h"
#include "tests/support/sites/TestSite.h"

#include <QScopeGuard>

#include <semaphore>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

bool isTranslatorChinese()
{
    return Tr::tr("The site needs a name.") != "The site needs a name."_L1;
}

bool isLocaleChinese()
{
    return QLocale().language() == QLocale::Chinese;
}

} // namespace

class WorkerThreadTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { setLanguage(u"en"_s); }

    void verifyQueuedTasksRunInOrderBeforeDestruction()
    {
        QList<int> order;
        std::binary_semaphore taskRelease(0);
        {
            WorkerThread thread;
            thread.postTask([&] { taskRelease.acquire(); });
            thread.postTask([&] { order.append(1); });
            thread.postCoalescedTask([&] { order.append(2); });
            thread.postCoalescedTask([&] { order.append(-1); });
            thread.postTask([&] { order.append(3); });
            taskRelease.release();
        }
        QCOMPARE(order, QList({1, 2, 3}));
    }

    void verifyLanguageSwitchWaitsForRunningTask()
    {
        std::binary_semaphore taskRelease(0);
        WorkerThread thread;
        thread.postTask([&] { taskRelease.acquire(); });
        const bool isSwitched = tryUseLanguage(u"zh_CN"_s);
        taskRelease.release();
        QVERIFY(!isSwitched);
        QVERIFY(!isLocaleChinese() && !isTranslatorChinese());
        setLanguage(u"zh_CN"_s);
        QVERIFY(isLocaleChinese() && isTranslatorChinese());
    }

    /// The reads come from a timer, as those of the sync and backup services do.
    void verifyLanguageSwitchIsAtomicForWorkers()
    {
        std::atomic<int> readCount = 0;
        std::atomic<int> mismatchCount = 0;
        const TestSite site;
        Backend backend(site.services, site.clock);
        BackupService backups(site.services.backups);
        sync::SyncService syncService(site.dataDirectory);
        syncService.attachBackend(backend);

        std::unique_ptr<QTimer> timer;
        WorkerThread thread;
        const auto stopTimer = qScopeGuard([&] { thread.postTask([&] { timer.reset(); }); });
        thread.postTask([&] {
            timer = std::make_unique<QTimer>();
            timer->callOnTimeout([&] {
                const bool wasChinese = isLocaleChinese();
                QThread::msleep(1);
                mismatchCount += wasChinese == isTranslatorChinese() ? 0 : 1;
                ++readCount;
            });
            timer->start(0ms);
        });

        for (int index = 0; index < 20; ++index) {
            backups.requestMaintenance();
            syncService.requestSync();
            backend.runJob(
                Backend::WorkQueue::Background, this,
                [](const Context &context) { return loadMemberView(context, u"unknown"_s); },
                [](const Result<MemberView> &) {});
            setLanguage(index % 2 == 0 ? u"zh_CN"_s : u"en"_s);
            const int previousCount = readCount;
            QVERIFY(QTest::qWaitFor([&] { return readCount > previousCount; }, 60'000));
        }
        QCOMPARE(mismatchCount.load(), 0);
    }
};

DAYMARK_REGISTER_TEST(WorkerThreadTest)
#include "WorkerThreadTest.moc"
