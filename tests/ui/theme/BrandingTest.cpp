#include "models/site/Logo.h"
#include "tests/support/sites/TestSite.h"
#include "ui/theme/Accent.h"
#include "ui/theme/LogoImage.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

class BrandingTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyEveryAccentMeetsMinimumContrast()
    {
        QCOMPARE(theme::computeContrastRatio(Qt::black, Qt::white), 21.);
        for (const auto scheme : {theme::Scheme::Light, theme::Scheme::Dark}) {
            for (int index = 0; index < 16 * 16 * 16; ++index) {
                const QColor requestedAccent(index / 256 * 17, index / 16 % 16 * 17,
                                             index % 16 * 17);
                const theme::Colors colors =
                    theme::applyAccent(theme::getStandardColors(scheme), requestedAccent);
                QList<std::pair<QColor, QColor>> pairs{{colors.accent, colors.card},
                                                       {colors.accent, colors.backgroundColor},
                                                       {colors.onAccent, colors.accent},
                                                       {colors.textColor, colors.heat[0]}};
                for (size_t level = 0; level < colors.heat.size(); ++level)
                    pairs.append({colors.onHeat.at(level), colors.heat.at(level)});
                for (const auto &[textColor, backgroundColor] : std::as_const(pairs))
                    QVERIFY2(theme::computeContrastRatio(textColor, backgroundColor) >= 4.5,
                             qPrintable(requestedAccent.name()));
                for (size_t level = 1; level < colors.heat.size(); ++level) {
                    QVERIFY(theme::computeContrastRatio(colors.heat.at(level), colors.card)
                            > theme::computeContrastRatio(colors.heat.at(level - 1), colors.card));
                }
            }
        }
    }

    void verifyAccentRequiresHexColorCode()
    {
        const TestSite site;
        const auto setAccent = [&](const QString &accent) {
            return changeSettings(site.getContext(),
                                  [&](SiteSettings &settings) { settings.accentColor = accent; });
        };
        QCOMPARE(requireSuccess(setAccent(u" 1D5FD1"_s)).settings.accentColor, u"#1d5fd1");
        VERIFY_FAILS(setAccent(u"blue"_s), Invalid, u"hexadecimal");
        QVERIFY(requireSuccess(setAccent({})).settings.accentColor.isEmpty());
    }

    void verifyLogoIsDownscaledAndMetadataIsStripped()
    {
        const TestSite site;
        QImage noise(900, 400, QImage::Format_ARGB32);
        QRandomGenerator random(1);
        for (int index = 0; index < 900 * 400; ++index)
            noise.setPixel(index % 900, index / 900, random.generate());
        noise.setText(u"Author"_s, u"Somebody"_s);
        const QString path = site.directory.filePath(u"misnamed.jpg"_s);
        QVERIFY(noise.save(path, "png"));

        const UndoableChange logoChange =
            requireSuccess(setLogo(site.getContext(), requireSuccess(theme::encodeLogo(path))));
        const QByteArray storedLogo = requireSuccess(loadLogo(site.getContext()));
        QVERIFY(storedLogo.size() <= maxLogoBytes);
        QVERIFY(!storedLogo.contains("Somebody"));
        QVERIFY(theme::decodeLogo(storedLogo).width() > 200);
        requireSuccess(undoChange(site.getContext(), logoChange));
        QVERIFY(requireSuccess(loadSite(site.getContext())).settings.logoDigest.isEmpty());
    }

    void verifyInvalidImageIsRejected()
    {
        const QTemporaryDir directory;
        QFile file(directory.filePath(u"logo.png"_s));
        VERIFY_FAILS(theme::encodeLogo(file.fileName()), Invalid, u"No such file");
        QVERIFY(file.open(QFile::WriteOnly | QFile::Unbuffered));
        file.write("Dear members");
        VERIFY_FAILS(theme::encodeLogo(file.fileName()), Invalid, u"not a PNG or JPEG");
        QVERIFY(file.resize(17 << 20));
        VERIFY_FAILS(theme::encodeLogo(file.fileName()), Invalid, u"16 MiB");

        QImage oversizedImage(6000, 5000, QImage::Format_Mono);
        oversizedImage.fill(0);
        QVERIFY(oversizedImage.save(file.fileName()));
        VERIFY_FAILS(theme::encodeLogo(file.fileName()), Invalid, u"25 megapixels");
    }
};

DAYMARK_REGISTER_TEST(BrandingTest)
#include "BrandingTest.moc"
