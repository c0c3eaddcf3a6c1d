#include "ui/figures/figure_dialog.h"

#include "ui/figures/figure_painter.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/strings.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

namespace rfs::ui {

namespace {

class FigurePreview final : public QWidget {
public:
    explicit FigurePreview(std::function<const Figure&()> figure) : m_figure(std::move(figure))
    {
        setMinimumSize(520, 320);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Figure& figure = m_figure();
        const QSizeF natural(figure.width, figure.height);
        const QSizeF fitted =
            natural.scaled(QSizeF(size().shrunkBy({8, 8, 8, 8})).boundedTo(2.2 * natural), Qt::KeepAspectRatio);
        QPainter painter(this);
        painter.fillRect(rect(), Qt::white);
        painter.translate((width() - fitted.width()) / 2, (height() - fitted.height()) / 2);
        paintFigure(painter, figure, fitted);
    }

private:
    std::function<const Figure&()> m_figure;
};

} // namespace

FigureDialog::FigureDialog(const QList<FigureSource*>& sources, QWidget* parent)
    : QDialog(parent), m_choice(new QComboBox),
      m_status(plainLabel(tr("PDF, SVG and TikZ are vector drawings. CSV has the numbers.")))
{
    setWindowTitle(tr("Export a figure"));
    describe(m_choice, "figureChoice", tr("Figure"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_status->setObjectName("figureStatus");
    for (const FigureSource* source : sources) {
        m_choice->addItem(qs(m_exhibits.emplace_back(source->exhibit()).title));
    }
    auto* preview =
        new FigurePreview([this]() -> const Figure& { return *m_exhibits[m_choice->currentIndex()].figure; });
    preview->setAccessibleName(tr("Preview of the figure"));
    connect(m_choice, &QComboBox::currentIndexChanged, preview, qOverload<>(&QWidget::update));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_choice);
    layout->addWidget(preview, 1);
    layout->addWidget(m_status);
    QDialogButtonBox* buttons = addButtons(this);
    const QStringList titles{tr("&PDF…"), tr("&SVG…"), tr("P&NG…"), tr("&TikZ…"), tr("CS&V…")};
    for (int index = 0; index < titles.size(); ++index) {
        QPushButton* button = buttons->addButton(titles[index], QDialogButtonBox::ActionRole);
        button->setObjectName(figureFormats()[index]);
        connect(button, &QPushButton::clicked, this, [this, button] { save(button->objectName()); });
    }
    QPushButton* copy = buttons->addButton(tr("Cop&y"), QDialogButtonBox::ActionRole);
    copy->setObjectName("copyFigure");
    addKey(copy, QKeySequence::Copy);
    connect(copy, &QPushButton::clicked, this, [this] {
        copyFigure(m_exhibits[m_choice->currentIndex()]);
        m_status->setText(tr("Copied to the clipboard."));
    });
    resize(760, 560);
}

void FigureDialog::save(const QString& format)
{
    const Exhibit& exhibit = m_exhibits[m_choice->currentIndex()];
    choosePath(this, Pick::NewFile, tr("Export as %1").arg(format.toUpper()), qs(exhibit.name) + "." + format,
               [this, &exhibit](const QString& file) {
                   try {
                       writeFigure(exhibit, file.toStdString());
                       m_status->setText(tr("Wrote %1.").arg(file));
                   } catch (const InputError& error) {
                       showError(this, qs(error.what()));
                   }
               });
}

} // namespace rfs::ui
