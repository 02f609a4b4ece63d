#include "tests/support/TestRunner.h"

#include <QMap>
#include <QMetaMethod>
#include <QTest>

#include <memory>
#include <stdexcept>

using namespace Qt::StringLiterals;

namespace daymark::test {

namespace {

using InstanceFactory = QObject *(*)();

struct TestFailure : std::runtime_error
{
    using std::runtime_error::runtime_error;

    QString testFunction = QString::fromLatin1(QTest::currentTestFunction());
};

QMap<QString, InstanceFactory> &getRegistry()
{
    static QMap<QString, InstanceFactory> registry;
    return registry;
}

/// Returns the test functions of @p metaObject that are declared after @p failedFunction.
QStringList listFunctionsAfter(const QMetaObject &metaObject, const QString &failedFunction)
{
    QStringList functions;
    for (int index = metaObject.methodOffset(); index < metaObject.methodCount(); ++index) {
        const QString name = QString::fromLatin1(metaObject.method(index).name());
        if (!name.endsWith("_data"_L1) && !name.endsWith("TestCase"_L1) && name != "init"_L1
            && name != "cleanup"_L1)
            functions.append(name);
    }
    const qsizetype failedIndex = functions.indexOf(failedFunction);
    return failedIndex < 0 ? QStringList() : functions.sliced(failedIndex + 1);
}

/// Qt 6.4 ends qExec() on an exception, so a run of the whole class resumes on a new instance.
bool runTestClass(InstanceFactory createInstance, const QStringList &arguments)
{
    const bool runsWholeClass = arguments.size() == 1;
    QStringList remainingFunctions;
    for (bool isFirstRun = true;; isFirstRun = false) {
        const std::unique_ptr<QObject> instance(createInstance());
        try {
            return QTest::qExec(instance.get(), arguments + remainingFunctions) == 0 && isFirstRun;
        } catch (const TestFailure &failure) {
            remainingFunctions = listFunctionsAfter(*instance->metaObject(), failure.testFunction);
            if (!runsWholeClass || remainingFunctions.isEmpty())
                return false;
        }
    }
}

} // namespace

void failTest(const QString &message, std::source_location location)
{
    if (QTest::currentTestFunction())
        QTest::qFail(qPrintable(message), location.file_name(), static_cast<int>(location.line()));
    throw TestFailure(u"%1:%2: %3"_s.arg(QString::fromUtf8(location.file_name()))
                          .arg(location.line())
                          .arg(message)
                          .toStdString());
}

bool registerTestClass(const QMetaObject &metaObject, InstanceFactory createInstance)
{
    getRegistry().insert(QString::fromLatin1(metaObject.className()), createInstance);
    return true;
}

int runRegisteredTests(QStringList arguments)
{
    QStringList classNames = getRegistry().keys();
    if (arguments.size() > 1) {
        if (!classNames.contains(arguments[1])) {
            qCritical("usage: %s [CLASS [OPTION...] [FUNCTION...]], where CLASS is one of: %s",
                      qPrintable(arguments[0]), qPrintable(classNames.join(u' ')));
            return 2;
        }
        classNames = {arguments.takeAt(1)};
    }
    bool hasPassed = true;
    for (const QString &className : std::as_const(classNames))
        hasPassed &= runTestClass(getRegistry().value(className), arguments);
    return hasPassed ? 0 : 1;
}

} // namespace daymark::test
