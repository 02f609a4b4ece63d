#include "ui/setup/TimeZoneComboBox.h"

#include "models/rules/Site.h"

#include <QAbstractItemView>
#include <QCompleter>

namespace daymark {

namespace {

QString formatZoneId(const QByteArray &zoneId)
{
    return QString::fromUtf8(zoneId).replace(u'_', u' ');
}

} // namespace

TimeZoneComboBox::TimeZoneComboBox(QWidget *parent)
    : QComboBox(parent)
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    for (const QList ids = QTimeZone::availableTimeZoneIds(); const QByteArray &id : ids) {
        // The other ids are fixed offsets, which have no daylight saving transitions.
        if (id.contains('/') || id == "UTC")
            addItem(formatZoneId(id));
    }
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->popup()->setStyleSheet(
        QStringLiteral("QListView { border: 1px solid palette(highlight); }"));

    const QString systemZoneName = formatZoneId(QTimeZone::systemTimeZoneId());
    setCurrentIndex(findText(systemZoneName));
    setEditText(systemZoneName);
}

Result<QTimeZone> TimeZoneComboBox::getTimeZone() const
{
    QString name = currentText().simplified();
    const QModelIndexList matches =
        model()->match(model()->index(0, 0), Qt::DisplayRole, name, 2, Qt::MatchContains);
    if (matches.size() == 1)
        name = matches.first().data().toString();
    return parseZone(name.replace(u' ', u'_'));
}

} // namespace daymark
