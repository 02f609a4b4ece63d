#pragma once

#include <QList>
#include <QString>

namespace daymark {

struct Language
{
    QString code; ///< As in the file name of its translation catalogue: "zh_CN".
    QString name; ///< The native name, so that its speakers recognize it in any UI language.
};

[[nodiscard]] QList<Language> getLanguages();

/// Installs the translators, and sets the locale of dates and numbers. An empty @p code selects the
/// system language. Waits until every WorkerThread is idle, and pauses them meanwhile, because Qt's
/// translators and default locale are not safe to replace while another thread reads.
void setLanguage(const QString &code);
/// As setLanguage(), but returns false and changes nothing if a WorkerThread stays busy.
[[nodiscard]] bool tryUseLanguage(const QString &code);

/// Installs translators as setLanguage() does, but for the current default locale, which it does
/// not change.
void applyLocaleTranslations();

} // namespace daymark
