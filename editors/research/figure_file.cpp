#include "editors/research/figure_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/document/edit/outline.h"
#include "editors/document/opened_file.h"
#include "viewers/theme/text.h"

#include <QDir>

namespace durative {
namespace {

constexpr std::array pathKeys{"recording", "data", "events", "library", "file"};

template <class Change>
StudySettings withPaths(StudySettings settings, Change change) {
    for (const char* key : pathKeys)
        if (!settings.value(key).isEmpty())
            settings[key] = change(settings[key]);
    return settings;
}

XmlNode elementIn(const std::string& text) {
    Diagnostics none;
    return rootElement(parseXml(text, none).value_or(XmlNode()));
}

XmlNode partElement(const FigurePart& part, const PartRecipe& recipe, const QString& path) {
    XmlNode element{.gap = XmlNode::Gap::BlankLine,
                    .text = "part",
                    .attributes = {{"plot", allPlots()[static_cast<std::size_t>(recipe.study)].name}}};
    if (!part.title.isEmpty())
        element.setAttribute("title", part.title.toStdString());
    if (const auto& range = part.scales.xRange) {
        element.setAttribute("from", formatNumber(range->first));
        element.setAttribute("to", formatNumber(range->second));
    }
    const auto relative = [&path](const QString& file) {
        return path.isEmpty() ? file : QFileInfo(path).absoluteDir().relativeFilePath(file);
    };
    for (const auto& [key, value] : withPaths(recipe.settings, relative).toStdMap())
        element.children.push_back(
            {.text = "setting", .attributes = {{"key", key.toStdString()}, {"value", value.toStdString()}}});
    for (const auto& [label, text] : part.wording.toStdMap())
        element.children.push_back(
            {.text = "reword", .attributes = {{"label", label.toStdString()}, {"as", text.toStdString()}}});
    element.children.push_back(
        {.text = "run",
         .attributes = {{"preset", recipe.source.preset}, {"duration", formatTime(recipe.source.duration)}},
         .children = {elementIn(recipe.source.characterXml), elementIn(recipe.source.scriptXml)}});
    return element;
}

class FigureReader {
public:
    explicit FigureReader(QString path) : _path(std::move(path)) {}

    [[noreturn]] void refuse(const XmlNode& element, const std::string& why) const {
        throw std::runtime_error(_path.toStdString() + ':' + std::to_string(element.origin.line) + ": " + why);
    }

    [[nodiscard]] double number(const XmlNode& element, const char* name, double usual, double least,
                                double most) const {
        const std::optional<double> given = element.attribute(name) ? parseNumber(textOf(element, name)) : usual;
        if (!given || *given < least || *given > most)
            refuse(element,
                   std::string(name) + " must be a number from " + formatNumber(least) + " to " + formatNumber(most));
        return *given;
    }

    [[nodiscard]] bool flag(const XmlNode& element, const char* name, bool usual) const {
        const std::string given = element.attribute(name) ? asciiLower(textOf(element, name))
                                  : usual                 ? "true"
                                                          : "false";
        if (given != "true" && given != "false")
            refuse(element, std::string(name) + " must be true or false");
        return given == "true";
    }

    void readPart(const XmlNode& element, ComposedFigure& figure) const {
        const StudyPlot* plot = findNamed(allPlots(), textOf(element, "plot"));
        if (!plot)
            refuse(element, "unknown plot " + inQuotes(textOf(element, "plot")) +
                                advice(textOf(element, "plot"), namesOf(allPlots())));
        FigurePart part{.title = toQt(textOf(element, "title"))};
        PartRecipe recipe{plot->study, plot->settings};
        for (const XmlNode& child : element.children) {
            if (child.isElement("setting"))
                recipe.settings[toQt(textOf(child, "key"))] = toQt(textOf(child, "value"));
            else if (child.isElement("reword"))
                part.wording[toQt(textOf(child, "label"))] = toQt(textOf(child, "as"));
            else if (child.isElement("run"))
                recipe.source = readRun(child);
            else if (child.type == XmlNode::Type::Element)
                refuse(child,
                       "unknown element " + inQuotes(child.text) + advice(child.text, {"setting", "reword", "run"}));
        }
        if (recipe.source.characterXml.empty() || recipe.source.scriptXml.empty())
            refuse(element, "a part needs a <run> with a character and a script");
        recipe.settings = withPaths(recipe.settings, [this](const QString& file) {
            return QFileInfo(_path).absoluteDir().absoluteFilePath(file);
        });
        const StudyForm form(recipe.settings);
        part.scales = {form.logX, form.logY};
        if (element.attribute("to")) {
            const double from = number(element, "from", 0, -limits::magnitude, limits::magnitude);
            part.scales.xRange = {from, number(element, "to", 0, from, limits::magnitude)};
        }
        figure.add(std::move(part), std::move(recipe));
    }

private:
    [[nodiscard]] StoredRun readRun(const XmlNode& element) const {
        StoredRun run{.preset = textOf(element, "preset"),
                      .duration = toMicros(number(element, "duration", 30, 0, limits::magnitude))};
        for (const XmlNode& child : element.children)
            if (child.isElement("character") || child.isElement("script"))
                (child.isElement("script") ? run.scriptXml : run.characterXml) =
                    writeXml({.type = XmlNode::Type::Document, .children = {child}});
        return run;
    }

    QString _path;
};

} // namespace

void ComposedFigure::add(FigurePart part, PartRecipe recipe) {
    if (recipes.size() == Composition::mostParts)
        throw std::runtime_error("a figure has " + std::to_string(Composition::mostParts) + " parts at the most");
    recipe.settings =
        withPaths(recipe.settings, [](const QString& file) { return QFileInfo(file).absoluteFilePath(); });
    // A part that begins a new row makes the page longer, unless someone has given it a height of their own.
    const std::size_t rows = recipes.size() / composition.style.columns;
    if (QSizeF& page = composition.style.millimetres;
        recipes.size() % composition.style.columns == 0 &&
        page.height() == static_cast<double>(rows) * usualComposedMillimetres.height())
        page.setHeight(std::min(page.height() + usualComposedMillimetres.height(), mostFigureMillimetres));
    composition.parts.push_back(std::move(part));
    recipes.push_back(std::move(recipe));
}

void ComposedFigure::move(std::size_t part, int places) {
    const auto moveIn = [part, places](auto& all) {
        if (places == 0)
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(part));
        else if (const std::size_t other = part + places; other < all.size())
            std::swap(all[part], all[other]);
    };
    moveIn(composition.parts);
    moveIn(recipes);
}

XmlNode figureDocument(const ComposedFigure& figure, const QString& path) {
    const PrintStyle& style = figure.composition.style;
    XmlNode root{.text = "figure",
                 .attributes = {{"format", "1"},
                                {"width", formatNumber(style.millimetres.width())},
                                {"height", formatNumber(style.millimetres.height())},
                                {"columns", std::to_string(style.columns)},
                                {"font", style.font.toStdString()},
                                {"points", formatNumber(style.points)},
                                {"dashes", style.dashes ? "true" : "false"},
                                {"grey", style.grey ? "true" : "false"}}};
    for (std::size_t i = 0; i < figure.recipes.size(); ++i)
        root.children.push_back(partElement(figure.composition.parts[i], figure.recipes[i], path));
    return {.type = XmlNode::Type::Document, .children = {std::move(root)}};
}

ComposedFigure figureInDocument(const XmlNode& document, const QString& path) {
    const FigureReader reader(path);
    const XmlNode& root = rootElement(document);
    if (!root.isElement("figure"))
        reader.refuse(root, "this is not a figure, which begins with <figure>");
    if (reader.number(root, "format", 1, 1, limits::magnitude) > 1)
        reader.refuse(root, "this figure is of a newer format; update Durative");
    const PrintStyle usual;
    const auto side = [&](const char* name, double own) {
        return reader.number(root, name, own, leastFigureMillimetres, mostFigureMillimetres);
    };
    ComposedFigure figure;
    figure.composition.style = {
        {side("width", usual.millimetres.width()), side("height", usual.millimetres.height())},
        qRound(reader.number(root, "columns", usual.columns, 1, Composition::mostParts)),
        toQt(textOf(root, "font")),
        reader.number(root, "points", usual.points, PrintStyle::leastPoints, PrintStyle::mostPoints),
        reader.flag(root, "dashes", usual.dashes),
        reader.flag(root, "grey", usual.grey)};
    for (const XmlNode& child : root.children) {
        if (child.isElement("part"))
            reader.readPart(child, figure);
        else if (child.type == XmlNode::Type::Element)
            reader.refuse(child, "unknown element " + inQuotes(child.text) + "; a figure holds <part>");
    }
    figure.composition.style.millimetres.setHeight(side("height", figure.composition.style.millimetres.height()));
    return figure;
}

ComposedFigure readFigureFile(const QString& path) {
    Diagnostics diagnostics;
    const std::optional<XmlNode> document = parseXmlOf("figure", readFile(nativePath(path)), diagnostics);
    if (!document)
        throw std::runtime_error(diagnostics.report(path.toStdString()));
    return figureInDocument(*document, path);
}

void makeParts(ComposedFigure& figure, const std::function<void(const QString&)>& warn, const Progress& progress) {
    const auto count = static_cast<double>(figure.recipes.size());
    for (std::size_t i = 0; i < figure.recipes.size(); ++i) {
        const PartRecipe& recipe = figure.recipes[i];
        try {
            figure.composition.parts[i].figure =
                studyFigure(recipe.study, recipe.settings, {specOf(recipe.source), recipe.source, warn},
                            partOf(progress, i / count, (i + 1) / count));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(std::string("part (") + static_cast<char>('a' + i) + "): " + error.what());
        }
    }
}

} // namespace durative
