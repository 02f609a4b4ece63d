#include "models/core/Language.h"

#include "models/core/WorkerThread.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QLocale selectLocale(const QString &code)
{
    const QLocale systemLocale = QLocale::system();
    // The system locale gives the English-speaking region, and so the date order. A service starts
    // with the C locale, whose time format includes seconds.
    if (code.isEmpty() ? systemLocale.language() != QLocale::C
                       : systemLocale.language() == QLocale(code).language())
        return systemLocale;
    return QLocale(code.isEmpty() || code == "en"_L1 ? u"en_GB"_s : code);
}

void installTranslators()
{
    const auto translatorName = u"language"_s;
    qDeleteAll(qApp->findChildren<QTranslator *>(translatorName));
    if (QLocale().language() != QLocale::Chinese)
        return;
    // Qt's own catalogue translates its file dialog and context menus.
    for (const QString &file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm"_L1,
          u":/translations/daymark_zh_CN.qm"_s}) {
        auto *translator = new QTranslator(qApp);
        translator->setObjectName(translatorName);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

/// Also the longest time for which trying to change the language delays a check-in.
constexpr std::chrono::milliseconds workerPauseTimeout{50};

} // namespace

QList<Language> getLanguages()
{
    return {{u"en"_s, u"English"_s}, {u"zh_CN"_s, u"简体中文"_s}};
}

bool tryUseLanguage(const QString &code)
{
    const auto switchLanguage = [&] {
        QLocale::setDefault(selectLocale(code));
        installTranslators();
    };
    return WorkerThread::tryRunExclusively(switchLanguage, workerPauseTimeout);
}

void setLanguage(const QString &code)
{
    while (!tryUseLanguage(code)) {
    }
}

void applyLocaleTranslations()
{
    while (!WorkerThread::tryRunExclusively(installTranslators, workerPauseTimeout)) {
    }
}

} // namespace daymark
