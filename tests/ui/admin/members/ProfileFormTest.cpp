#include "tests/support/sites/ProfileSamples.h"
#include "tests/support/ui/AdminFixture.h"
#include "ui/admin/shell/AdminConsole.h"

#include <QMetaProperty>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

class ProfileFormTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyInputValidatesSavesAndReloads_data()
    {
        addProfileFieldRows(
            [](const ProfileField &field) { return field.type != ProfileField::Type::Status; });
    }
    void verifyInputValidatesSavesAndReloads()
    {
        const ProfileField &field = fetchProfileField();
        const char *inputName = field.name.data();
        AdminFixture<AdminConsole> console;
        const MemberId id = console.site.addMember(u"1"_s, u"Ora Klein"_s, {u"K1"_s});
        const auto openEditor = [&] {
            console.screen.getSession().openMember(id);
            console.waitUntilIdle();
            console.clickWidget("edit");
        };
        console.screen.openSession({u"Sam"_s, Role::Admin});
        openEditor();
        QCOMPARE(console.requireWidget(inputName)->accessibleName(), field.getLabel());

        console.typeText(inputName, QString(field.maxLength, u'x') + u'@');
        console.clickWidget("save");
        QVERIFY(console.isMarkedInvalid(inputName));

        const QString value = makeSampleValue(field, 0);
        console.typeText(inputName, value);
        console.clickWidget("save");
        QCOMPARE(field.formatValue(console.site.loadView(u"K1"_s).member.profile), value);

        console.backend.checkForChanges();
        console.waitUntilIdle();
        openEditor();
        const QWidget *input = console.requireWidget(inputName);
        QCOMPARE(input->metaObject()->userProperty().read(input).toString(), value);
    }
};

DAYMARK_REGISTER_TEST(ProfileFormTest)
#include "ProfileFormTest.moc"
