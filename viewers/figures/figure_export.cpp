#include "viewers/figures/figure_export.h"
#include "core/io/files.h"
#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <qcustomplot.h>

namespace durative {

namespace {

constexpr double millimetresAnInch = 25.4;
/// The layout's pixels.
constexpr int unitsAnInch = 96;

/// Qt's SVG does not clip, so what is outside the axis must not be drawn.
Figure trimmedTo(Figure figure, double from, double to) {
    for (FigurePanel& panel : figure.panels) {
        for (FigureCurve& curve : panel.curves) {
            const bool isJoined = curve.style <= FigureCurve::Style::Faint;
            std::vector<FigurePoint> kept;
            const FigurePoint* last = nullptr;
            for (const FigurePoint& point : *curve.points) {
                for (const double edge : {from, to})
                    if (isJoined && last && last->x < edge && edge < point.x)
                        kept.push_back({edge, std::lerp(last->y, point.y, (edge - last->x) / (point.x - last->x))});
                if (from <= point.x && point.x <= to)
                    kept.push_back(point);
                last = &point;
            }
            curve.points = sharedPoints(std::move(kept));
        }
    }
    return figure;
}

void paintFigure(QPaintDevice& device, double scale, QCustomPlot& plot, QSize units) {
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.scale(scale, scale);
    plot.toPainter(&painter, units.width(), units.height());
}

QByteArray pictureOf(QCustomPlot& plot, const QString& format, QSizeF millimetres) {
    constexpr int dotsAnInch = 300;
    const QSizeF inches = millimetres / millimetresAnInch;
    const QSize units = (inches * unitsAnInch).toSize();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == "pdf") {
        QPdfWriter page(&bytes);
        page.setCreator("Durative");
        page.setResolution(unitsAnInch);
        page.setPageSize(QPageSize(millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        page.setPageMargins({});
        paintFigure(page, 1, plot, units);
    } else if (format == "svg") {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(unitsAnInch);
        drawing.setSize(units);
        drawing.setViewBox(QRect({}, units));
        drawing.setTitle("Figure");
        drawing.setDescription("Made with Durative");
        paintFigure(drawing, 1, plot, units);
    } else {
        QImage image((inches * dotsAnInch).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        paintFigure(image, static_cast<double>(dotsAnInch) / unitsAnInch, plot, units);
        image.setDotsPerMeterX(qRound(dotsAnInch * 1000 / millimetresAnInch));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.save(&bytes, "png");
    }
    return bytes.data();
}

} // namespace

void exportFigure(const Figure& figure, const FigureScales& scales, QSizeF millimetres, const QString& path) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (!QStringList{"pdf", "svg", "png", "csv"}.contains(format))
        throw std::runtime_error(path.toStdString() + ": end the name in .pdf, .svg, .png or .csv");
    if (figure.isEmpty())
        throw std::runtime_error(figure.note.toStdString());
    AtomicFile file(QFile::encodeName(path).toStdString());
    if (format == "csv") {
        writeFigureCsv(figure, [&file](std::string_view text) { file.write(text); });
    } else {
        QCustomPlot plot;
        layOutFigure(plot, scales.xRange ? trimmedTo(figure, scales.xRange->first, scales.xRange->second) : figure,
                     scales, printTheme());
        file.write(pictureOf(plot, format, millimetres).toStdString());
    }
    file.commit();
}

} // namespace durative
