#include "app/window/Options.h"
#include "models/backup/BackupService.h"
#include "models/core/Language.h"
#include "models/core/Tr.h"
#include "models/site/Demo.h"
#include "storage/files/FileTableReader.h"
#include "storage/services/ServiceContainer.h"
#include "storage/sharing/SyncService.h"
#include "storage/site/ErasurePurgeService.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QDir>
#include <QLoggingCategory>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextStream>

using namespace Qt::StringLiterals;
using namespace daymark;

namespace {

Result<DemoSite> prepareDemo(const QTemporaryDir &temporaryDirectory,
                             const DataDirectory &dataDirectory, const Clock &clock)
{
    if (!temporaryDirectory.isValid()) {
        return makeFailure(Error::Kind::Io,
                           Tr::tr("No folder for the demo can be made in %1: %2")
                               .arg(QDir::tempPath(), temporaryDirectory.errorString()));
    }
    return createDemoSite(dataDirectory, clock);
}

int runApplication(const Options &options)
{
    QSettings settings(u"daymark"_s, u"window"_s);
    const std::optional<Preferences> saved = Preferences::readSettings(settings);
    if (!saved)
        qCWarning(eventLog) << "Ignoring the preferences, which a newer Daymark wrote";
    const bool shouldSaveSettings = saved && !options.isDemo; // A demo persists nothing.
    Preferences preferences = saved.value_or(Preferences());
    if (options.scheme)
        preferences.scheme = options.scheme;
    if (!options.language.isEmpty())
        preferences.language = options.language;
    setLanguage(preferences.language);

    const SystemClock clock;
    std::optional<QTemporaryDir> temporaryDirectory;
    if (options.isDemo)
        temporaryDirectory.emplace(QDir::temp().filePath(u"daymark-demo-XXXXXX"_s));
    const ServiceContainer container(
        temporaryDirectory ? temporaryDirectory->path() : options.dataDirectory, clock);
    const LocalDataDirectory &dataDirectory = container.getDirectory();
    const Services &services = container.getServices();
    const Result<DemoSite> demo =
        temporaryDirectory ? prepareDemo(*temporaryDirectory, dataDirectory, clock) : DemoSite();
    if (!demo) {
        QTextStream(stderr) << "daymark: " << demo.error().message << '\n';
        return 1;
    }

    theme::applyScheme(preferences.scheme.value_or(theme::getDesktopScheme()));
    const FileTableReader tableReader;
    Backend backend(services, clock);
    BackupService backups(services.backups);
    QObject::connect(&backend, &Backend::storeChanged, &backups,
                     &BackupService::requestMaintenance);
    const ErasurePurgeService erasurePurge(dataDirectory);
    std::optional<sync::SyncService> sync;
    // Demo members and the public demo password must never be sent to a server.
    if (!options.isDemo)
        sync.emplace(dataDirectory).attachBackend(backend);
    MainWindow window(backend, tableReader, preferences);
    if (shouldSaveSettings) {
        QObject::connect(&window, &MainWindow::preferencesChanged, &settings,
                         [&settings](const Preferences &changedPreferences) {
                             changedPreferences.writeSettings(settings);
                         });
    }
    if (options.isDemo)
        window.setHint([&demo] { return demo->formatHint(); });
    backend.runJob(
        Backend::WorkQueue::CheckIn, &window, [](const Context &) { return Result<>(); },
        [](const Result<> &opened) {
            if (opened)
                qCInfo(eventLog) << "Ready for scans";
        });
    if (options.isKioskMode) {
        window.showLockedDown();
        return QApplication::exec();
    }

    window.showWindowed(settings.value("geometry"_L1).toByteArray());
    const int exitCode = QApplication::exec();
    if (shouldSaveSettings)
        settings.setValue("geometry"_L1, window.saveGeometry());
    return exitCode;
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName(u"daymark"_s); // Also sets the window class.
    const std::variant<Options, int> options = [&] {
        // Help and usage errors are printed without a display connection.
        const QCoreApplication headless(argc, argv);
        applyLocaleTranslations();
        return parseOptions(QCoreApplication::arguments());
    }();
    if (const int *exitCode = std::get_if<int>(&options))
        return *exitCode;

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(u"daymark"_s);
    QApplication::setWindowIcon(QIcon(u":/icons/daymark.svg"_s));
    // Qt's uncategorised warnings quote the text that caused them, which may be a member's name.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
    qCInfo(eventLog) << "Started version" << DAYMARK_VERSION;
    return runApplication(*std::get_if<Options>(&options));
}
