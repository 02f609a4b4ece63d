#include <QCoreApplication>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace {

/// The English catalogue holds only plural forms, which source text cannot express.
void installEnglishPlurals()
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(u":/translations/daymark_en.qm"_s))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)
