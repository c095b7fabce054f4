#include "viewers/figures/figure_export.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <qcustomplot.h>

namespace durative {

namespace {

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

QByteArray pictureOf(const QPicture& printed, const QString& format, QSizeF millimetres) {
    constexpr int dotsAnInch = 300;
    const QSizeF inches = millimetres / millimetresAnInch;
    const QSize units = (inches * unitsAnInch).toSize();
    const auto paintOn = [&printed](QPaintDevice& device, double pixelsAnInch) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::LosslessImageRendering); // of a map's cells
        paintPrinted(painter, printed, pixelsAnInch);
    };
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == "pdf") {
        QPdfWriter page(&bytes);
        page.setCreator("Durative");
        page.setResolution(unitsAnInch);
        page.setPageSize(QPageSize(millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        page.setPageMargins({});
        paintOn(page, unitsAnInch);
    } else if (format == "svg") {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(unitsAnInch);
        drawing.setSize(units);
        drawing.setViewBox(QRect({}, units));
        drawing.setTitle("Figure");
        drawing.setDescription("Made with Durative");
        paintOn(drawing, unitsAnInch);
    } else {
        QImage image((inches * dotsAnInch).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        paintOn(image, dotsAnInch);
        image.setDotsPerMeterX(qRound(dotsAnInch * 1000 / millimetresAnInch));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.save(&bytes, "png");
    }
    return bytes.data();
}

} // namespace

QPicture printedFigure(const Figure& figure, const FigureScales& scales, QSizeF millimetres) {
    constexpr double leastForLegendBeside = 130; // millimetres
    const QSize units = (millimetres / millimetresAnInch * unitsAnInch).toSize();
    QCustomPlot plot;
    layOutFigure(plot, scales.xRange ? trimmedTo(figure, scales.xRange->first, scales.xRange->second) : figure, scales,
                 printTheme(),
                 millimetres.width() < leastForLegendBeside ? std::optional(units.width()) : std::nullopt);
    QPicture printed;
    QCPPainter painter(&printed);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    plot.toPainter(&painter, units.width(), units.height());
    painter.end();
    return printed;
}

void paintPrinted(QPainter& painter, const QPicture& printed, double pixelsAnInch) {
    // Qt scales a picture by the ratio of the two resolutions, which this undoes.
    const double scale = pixelsAnInch / unitsAnInch;
    painter.scale(scale * printed.logicalDpiX() / painter.device()->logicalDpiX(),
                  scale * printed.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, printed);
}

std::function<void(const Progress&)> figureWriter(const Figure& figure, const FigureScales& scales, QSizeF millimetres,
                                                  const QString& path) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (!QStringList{"pdf", "svg", "png", "csv"}.contains(format))
        throw std::runtime_error(path.toStdString() + ": end the name in .pdf, .svg, .png or .csv");
    if (figure.isEmpty())
        throw std::runtime_error(figure.note.toStdString());
    const QPicture printed = format == "csv" ? QPicture() : printedFigure(figure, scales, millimetres);
    return [=](const Progress& progress) {
        AtomicFile file(pathFromUtf8(path.toStdString()));
        const TextSink sink = [&file](std::string_view text) { file.write(text); };
        if (format == "csv")
            writeFigureCsv(figure, sink, progress);
        else
            sink(pictureOf(printed, format, millimetres).toStdString());
        if (progress)
            progress(1);
        file.commit();
    };
}

void exportFigure(const Figure& figure, const FigureScales& scales, QSizeF millimetres, const QString& path) {
    figureWriter(figure, scales, millimetres, path)({});
}

} // namespace durative
