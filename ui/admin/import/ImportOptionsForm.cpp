#include "ui/admin/import/ImportOptionsForm.h"

#include "ui/widgets/Form.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int optionsGridColumnCount = 4;

QGridLayout *createOptionsGrid()
{
    auto *grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    for (int column = 0; column < optionsGridColumnCount; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

/// Creates a combo box below @p caption. Its parent is a new container widget that holds both.
QComboBox *createCaptionedComboBox(const QString &name, const QString &caption, QWidget *parent)
{
    auto *cell = new QWidget(parent);
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *comboBox = new QComboBox;
    comboBox->setObjectName(name);
    comboBox->setAccessibleName(caption);
    comboBox->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QVBoxLayout(cell);
    layout->setContentsMargins({});
    layout->addWidget(new Label(caption, Label::Role::Caption));
    layout->addWidget(comboBox);
    return comboBox;
}

void addOptionsGridCell(QGridLayout *grid, QWidget *cell, qsizetype index)
{
    grid->addWidget(cell, static_cast<int>(index / optionsGridColumnCount),
                    static_cast<int>(index % optionsGridColumnCount));
    cell->show();
}

} // namespace

ImportOptionsForm::ImportOptionsForm(QWidget *parent)
    : QWidget(parent)
    , m_kind(new QComboBox)
    , m_sheet(new QComboBox)
    , m_createMembersCheckBox(new QCheckBox(tr("Add people who are not members")))
    , m_encoding(new QComboBox)
    , m_dateOrder(new QComboBox)
    , m_month(widgets::createDateEdit())
    , m_marksGrid(createOptionsGrid())
    , m_columnsGrid(createOptionsGrid())
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    addKindFields();
    addEncodingField();
    addDateFields();
    addForm(u"marks"_s, tr("What do these marks mean?"), m_marksGrid->parentWidget());
    addColumnFields();
    resetOptions();
}

Form *ImportOptionsForm::addForm(const QString &key, const QString &label, QWidget *input,
                                 const QString &hint)
{
    auto *form = new Form;
    form->addField(key, label, input, hint);
    layout()->addWidget(form);
    return m_forms[key] = form;
}

void ImportOptionsForm::addKindFields()
{
    m_kind->setObjectName(u"kind"_s);
    m_kind->setAccessibleName(tr("What the file holds"));
    // In the order of ImportKind.
    m_kind->addItems({tr("A roster of members"), tr("A record of visits")});
    m_sheet->setObjectName(u"sheet"_s);
    m_sheet->setAccessibleName(tr("Sheet"));
    m_sheet->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sheet->setMinimumContentsLength(14);
    m_createMembersCheckBox->setObjectName(u"createMembers"_s);
    m_fileOptionsRow = widgets::createRow({m_kind, m_sheet, m_createMembersCheckBox, nullptr});
    layout()->addWidget(m_fileOptionsRow);

    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        m_selectedKind = static_cast<ImportKind>(index);
        m_options.mapping.clear();
        emit optionsChanged();
    });
    connect(m_sheet, &QComboBox::activated, this, [this] {
        m_options.sheet = m_sheet->currentData().toString();
        m_options.mapping.clear();
        emit optionsChanged();
    });
    connect(m_createMembersCheckBox, &QCheckBox::clicked, this, [this](bool checked) {
        m_options.shouldCreateMembers = checked;
        emit optionsChanged();
    });
}

void ImportOptionsForm::addEncodingField()
{
    m_encoding->setPlaceholderText(tr("Choose the language of the computer that saved it"));
    for (const auto &[language, name] : {std::pair(tr("Western European"), u"windows-1252"_s),
                                         {tr("Central European"), u"windows-1250"_s},
                                         {tr("Chinese, simplified"), u"GB18030"_s},
                                         {tr("Chinese, traditional"), u"Big5"_s},
                                         {tr("Japanese"), u"Shift_JIS"_s},
                                         {tr("Korean"), u"windows-949"_s},
                                         {tr("Cyrillic"), u"windows-1251"_s},
                                         {tr("Greek"), u"windows-1253"_s},
                                         {tr("Turkish"), u"windows-1254"_s},
                                         {tr("Hebrew"), u"windows-1255"_s},
                                         {tr("Arabic"), u"windows-1256"_s},
                                         {tr("Baltic"), u"windows-1257"_s},
                                         {tr("Thai"), u"windows-874"_s},
                                         {tr("Older Mac"), u"macintosh"_s}}) {
        m_encoding->addItem(u"%1 (%2)"_s.arg(language, name), name);
    }
    addForm(u"encoding"_s, tr("Encoding"), m_encoding,
            tr("Check that the names below look right."));
    connect(m_encoding, &QComboBox::activated, this, [this] {
        m_options.encoding = m_encoding->currentData().toString();
        emit optionsChanged();
    });
}

void ImportOptionsForm::addDateFields()
{
    m_month->setDisplayFormat(tr("MMMM yyyy"));
    m_month->setCalendarPopup(false);
    m_month->setDate(QDate::currentDate());
    m_month->setObjectName(u"firstMonth"_s);
    Button *useMonthButton = widgets::createButton(u"useMonth"_s, tr("Use this month"));
    QWidget *month = widgets::createRow({m_month, useMonthButton, nullptr});
    month->setFocusProxy(m_month);
    const auto useMonth = [this] {
        m_options.month = m_month->date().addDays(1 - m_month->date().day());
        emit optionsChanged();
    };
    connect(addForm(u"month"_s, tr("The month of the first column"), month), &Form::formSubmitted,
            this, useMonth);
    connect(useMonthButton, &Button::clicked, this, useMonth);

    m_dateOrder->setPlaceholderText(tr("Choose the order"));
    // In the order of DateOrder.
    m_dateOrder->addItems({tr("Day first: 31/12/2026"), tr("Month first: 12/31/2026")});
    addForm(u"dateOrder"_s, tr("Dates"), m_dateOrder);
    connect(m_dateOrder, &QComboBox::activated, this, [this](int index) {
        m_options.dateOrder = static_cast<DateOrder>(index);
        emit optionsChanged();
    });
}

void ImportOptionsForm::addColumnFields()
{
    QWidget *columns = m_columnsGrid->parentWidget();
    for (const QList fields =
             getImportFields(ImportKind::Members) + getImportFields(ImportKind::Visits);
         const ImportField field : fields) {
        if (m_columns.contains(field))
            continue;
        QComboBox *comboBox = createCaptionedComboBox("column-"_L1 + getImportFieldKey(field),
                                                      getImportFieldLabel(field), columns);
        connect(comboBox, &QComboBox::activated, this, [this, comboBox, field] {
            m_options.mapping.insert(field, comboBox->currentData().toString());
            emit optionsChanged();
        });
        m_columns.insert(field, comboBox);
    }
    columns->setFocusProxy(m_columns.first());
    addForm(u"mapping"_s, tr("Which column holds what?"), columns);
}

void ImportOptionsForm::addMarkField(const QString &mark)
{
    QComboBox *comboBox = createCaptionedComboBox("mark-"_L1 + mark, tr("“%1”").arg(mark), this);
    comboBox->parentWidget()->findChild<Label *>()->setRole(Label::Role::Heading);
    comboBox->setPlaceholderText(tr("Choose"));
    comboBox->addItem(tr("A visit"), true);
    comboBox->addItem(tr("No visit"), false);
    addOptionsGridCell(m_marksGrid, comboBox->parentWidget(), m_marks.size());
    const QList<QComboBox *> comboBoxes = m_marksGrid->parentWidget()->findChildren<QComboBox *>();
    setTabOrder(comboBoxes.value(comboBoxes.size() - 2, m_dateOrder), comboBox);
    if (m_marks.size() == m_options.marks.size())
        m_marksGrid->parentWidget()->setFocusProxy(comboBox);
    m_marks.insert(mark, comboBox->parentWidget());
    connect(comboBox, &QComboBox::activated, this, [this, comboBox, mark] {
        m_options.marks.insert(mark, comboBox->currentData().toBool());
        if (m_options.marks.size() == m_marks.size())
            emit optionsChanged();
    });
}

void ImportOptionsForm::resetOptions()
{
    m_options = {};
    m_selectedKind.reset();
    m_createMembersCheckBox->setChecked(false);
    m_encoding->setCurrentIndex(-1);
    m_dateOrder->setCurrentIndex(-1);
    m_marksGrid->parentWidget()->setFocusProxy(nullptr);
    qDeleteAll(std::exchange(m_marks, {}));
    for (Form *form : std::as_const(m_forms))
        form->hide();
    m_fileOptionsRow->hide();
    hide();
}

void ImportOptionsForm::setFilePreview(const FilePreview &filePreview)
{
    for (Form *form : std::as_const(m_forms))
        form->clearError();
    m_kind->setCurrentIndex(static_cast<int>(filePreview.kind));
    m_sheet->clear();
    for (const QString &sheet : filePreview.sheets)
        m_sheet->addItem(tr("Sheet: %1").arg(sheet), sheet);
    m_sheet->setCurrentIndex(m_sheet->findData(filePreview.sheet));
    m_sheet->setVisible(filePreview.sheets.size() > 1);
    m_createMembersCheckBox->setVisible(filePreview.kind == ImportKind::Visits);
    showColumns(filePreview);
    m_fileOptionsRow->show();
    show();
}

void ImportOptionsForm::showColumns(const FilePreview &filePreview)
{
    const QList<ImportField> fields = getImportFields(filePreview.kind);
    for (const auto &[field, comboBox] : m_columns.asKeyValueRange()) {
        comboBox->clear();
        comboBox->addItem(tr("None"), QString());
        for (const QString &heading : filePreview.headings)
            comboBox->addItem(heading, heading);
        comboBox->setCurrentIndex(
            std::max(0, comboBox->findData(filePreview.mapping.value(field))));
        m_columnsGrid->removeWidget(comboBox->parentWidget());
        if (fields.contains(field))
            addOptionsGridCell(m_columnsGrid, comboBox->parentWidget(), fields.indexOf(field));
        else
            comboBox->parentWidget()->hide();
    }
}

bool ImportOptionsForm::promptForError(const Error &error, const QStringList &unknownMarks)
{
    Form *form = m_forms.value(getFieldKey(error.field));
    if (!form)
        return false;
    for (const QString &mark : unknownMarks) {
        if (!m_marks.contains(mark))
            addMarkField(mark);
    }
    form->show();
    show();
    form->showError(error);
    return true;
}

void ImportOptionsForm::promptForColumns()
{
    Form *form = m_forms.value(u"mapping"_s);
    form->show();
    form->focusField(u"mapping"_s);
}

bool ImportOptionsForm::hasVisiblePrompt() const
{
    return std::ranges::any_of(m_forms, &Form::isVisible);
}

} // namespace daymark
