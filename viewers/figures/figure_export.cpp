#include "viewers/figures/figure_export.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "viewers/figures/figure_texts.h"
#include "viewers/theme/text.h"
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

/// Lines of one name are alike in every panel. Many are a family, which is read as a whole.
void giveDashes(Figure& figure) {
    constexpr qsizetype mostPatterns = 7;
    std::vector<FigureCurve*> lines;
    QStringList names;
    for (FigurePanel& panel : figure.panels) {
        for (FigureCurve& curve : panel.curves) {
            if (curve.inLegend &&
                (curve.style == FigureCurve::Style::Line || curve.style == FigureCurve::Style::Trail ||
                 curve.style == FigureCurve::Style::Dashed)) {
                lines.push_back(&curve);
                names << curve.name;
            }
        }
    }
    names.removeDuplicates();
    for (FigureCurve* line : lines)
        if (!figure.key && names.size() <= 2 * mostPatterns)
            line->dash = names.indexOf(line->name) % mostPatterns;
}

Figure asPrinted(const FigurePart& part, const PrintStyle& style) {
    const auto& range = part.scales.xRange;
    Figure figure = range ? trimmedTo(part.figure, range->first, range->second) : part.figure;
    if (style.dashes)
        giveDashes(figure);
    for (QString* label : labelsOf(figure))
        *label = part.wording.value(*label, *label);
    return figure;
}

QColor greyOf(const QColor& color) {
    const int grey = qGray(color.rgb()) * 3 / 4; // darker, since a yellow would else be too faint
    return color == Qt::white ? color : QColor(grey, grey, grey, color.alpha());
}

/// Maps, and families of curves with a key, are in viridis, which reads in grey as it is.
void takeColourOut(QCustomPlot& plot) {
    const auto greyed = [](auto paint) {
        paint.setColor(greyOf(paint.color()));
        return paint;
    };
    const auto greyMarks = [&](auto* marked) {
        if (!marked)
            return;
        QCPScatterStyle style = marked->scatterStyle();
        style.setPen(greyed(style.pen()));
        style.setBrush(greyed(style.brush()));
        marked->setScatterStyle(style);
    };
    for (int i = 0; i < plot.plottableCount(); ++i) {
        QCPAbstractPlottable* drawn = plot.plottable(i);
        drawn->setPen(greyed(drawn->pen()));
        drawn->setBrush(greyed(drawn->brush()));
        greyMarks(qobject_cast<QCPGraph*>(drawn));
        greyMarks(qobject_cast<QCPCurve*>(drawn));
    }
}

void paintPart(QCPPainter& painter, const FigurePart& part, const PrintStyle& style, QSize size) {
    constexpr int leastForLegendBeside = 490; // units
    QCustomPlot plot;
    layOutFigure(plot, asPrinted(part, style), part.scales, printTheme(),
                 size.width() < leastForLegendBeside ? std::optional(size.width()) : std::nullopt);
    if (style.grey && !part.figure.key)
        takeColourOut(plot);
    plot.setViewport({{}, size});
    fitTexts(plot, style.font);
    plot.toPainter(&painter, size.width(), size.height());
}

} // namespace

QPicture printedFigure(const Composition& composition) {
    constexpr double laidOutPoints = 8;
    const PrintStyle& style = composition.style;
    const int count = static_cast<int>(composition.parts.size());
    const int columns = std::clamp(style.columns, 1, std::max(count, 1));
    const int rows = std::max(1, (count + columns - 1) / columns);
    const double scale = style.points / laidOutPoints;
    const QSizeF page = style.millimetres / millimetresAnInch * unitsAnInch / scale;
    const QSize cell(qFloor(page.width() / columns), qFloor(page.height() / rows));
    const QFont font = inFamily(sizedFont(12, QFont::DemiBold), style.font);
    QStringList headings;
    std::vector<int> headingHeights(rows);
    for (int i = 0; i < count; ++i) {
        const QString letter = count > 1 ? QString("(%1) ").arg(QChar('a' + i)) : QString();
        headings << wrapped((letter + composition.parts[i].title).simplified(), font, cell.width() - 8);
        if (!headings.back().isEmpty())
            headingHeights[i / columns] =
                std::max(headingHeights[i / columns], QFontMetrics(font).size(0, headings.back()).height() + 3);
    }

    QPicture printed;
    QCPPainter painter(&printed);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const int above = headingHeights[row];
        painter.save();
        painter.scale(scale, scale);
        painter.translate(i % columns * cell.width(), row * cell.height());
        painter.setFont(font);
        painter.setPen(printTheme().text);
        painter.drawText(QRect(4, 3, cell.width(), above), Qt::TextDontClip, headings[i]);
        painter.translate(0, above);
        paintPart(painter, composition.parts[i], style, cell.shrunkBy({0, above, 0, 0}));
        painter.restore();
    }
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

std::function<void(const Progress&)> figureWriter(const Composition& composition, const QString& path) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (!QStringList{"pdf", "svg", "png", "csv"}.contains(format))
        throw std::runtime_error(path.toStdString() + ": end the name in .pdf, .svg, .png or .csv");
    for (const FigurePart& part : composition.parts)
        if (part.figure.isEmpty())
            throw std::runtime_error(part.figure.note.toStdString());
    if (composition.parts.empty() || (format == "csv" && composition.parts.size() > 1))
        throw std::runtime_error(composition.parts.empty() ? "the figure has no part"
                                                           : "a CSV holds the data of one part; export each by itself");
    const QPicture printed = format == "csv" ? QPicture() : printedFigure(composition);
    return [=](const Progress& progress) {
        AtomicFile file(pathFromUtf8(path.toStdString()));
        const TextSink sink = [&file](std::string_view text) { file.write(text); };
        if (format == "csv")
            writeFigureCsv(composition.parts.front().figure, sink, progress);
        else
            sink(pictureOf(printed, format, composition.style.millimetres).toStdString());
        if (progress)
            progress(1);
        file.commit();
    };
}

} // namespace durative
