#include "ui/results/curve_plot.h"

#include "core/base/containers.h"
#include "core/report/figure_exhibits.h"
#include "ui/shared/theme.h"

#include <QSharedPointer>
#include <Qt>

namespace rfs::ui {

CurvePlot::CurvePlot()
{
    putLegendOnTop();
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    xAxis->setTicker(ticker);
    xAxis->setLabel(tr("Epoch"));
    yAxis->setLabel(tr("Loss"));
    yAxis2->setLabel(tr("Macro-F1 (%)"));
    yAxis2->setVisible(true);
    axisRect()->setMinimumMargins({4, 8, 4, 4});
    setMinimumWidth(320);
}

void CurvePlot::display(const std::vector<Epoch>& curve, int keptEpoch)
{
    clear();
    if (!curve.empty()) {
        offerFigure([=] { return curveExhibit(curve, keptEpoch); });
    }
    const auto addCurve = [&](const QString& name, QCPAxis* axis, double Epoch::*value, const QPen& pen,
                              QCPScatterStyle::ScatterShape shape) {
        QCPGraph* graph = addGraph(xAxis, axis);
        graph->setName(name);
        graph->setPen(pen);
        graph->setScatterStyle({shape, QPen(pen.color()), pen.color(), 5});
        for (const Epoch& epoch : curve) {
            graph->addData(epoch.number, epoch.*value);
        }
    };
    addCurve(tr("Train loss"), yAxis, &Epoch::trainLoss, QPen(kGrey, 1.5, Qt::DotLine), QCPScatterStyle::ssSquare);
    addCurve(tr("Dev loss"), yAxis, &Epoch::devLoss, QPen(textColour(), 1.5, Qt::DashLine),
             QCPScatterStyle::ssTriangle);
    addCurve(tr("Dev F1"), yAxis2, &Epoch::devMacroF1, QPen(measureColour(), 2), QCPScatterStyle::ssDisc);
    yAxis->setRange(0, 1);
    yAxis2->setRange(0, 100);
    rescaleAxes();
    xAxis->setRange(0.5, std::max(keptEpoch > 0 ? 2 : 5, sizeOf(curve)) + 0.5);
    yAxis->setRange(0, yAxis->range().upper * 1.1);
    yAxis2->setRange(std::max(0.0, yAxis2->range().lower - 3), std::min(101.0, yAxis2->range().upper + 3));
    if (keptEpoch > 0) {
        auto* line = new QCPItemStraightLine(this);
        line->point1->setCoords(keptEpoch, 0);
        line->point2->setCoords(keptEpoch, 1);
        line->setPen(mutedColour());
        addText({static_cast<double>(keptEpoch), 0}, tr(" kept "), mutedColour())
            ->setPositionAlignment((2 * keptEpoch > sizeOf(curve) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignBottom);
    }
    replot();
}

} // namespace rfs::ui
