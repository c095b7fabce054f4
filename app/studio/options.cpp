#include "app/studio/options.h"
#include "editors/research/figure_file.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"

#include "core/document/xml/typed_values.h"
#include "viewers/figures/figure_export.h"
#include <QCommandLineParser>

namespace durative {
namespace {

template <class Enum>
std::optional<Enum> choiceOf(const QCommandLineParser& parser, const char* name,
                             const std::vector<std::string_view>& choices) {
    if (!parser.isSet(name))
        return std::nullopt;
    return static_cast<Enum>(typedChoice(std::string("--") + name, parser.value(name).toStdString(), choices));
}

QString atOption(const QString& text) {
    timeOption("--at", text, 1); // a slip is told before any window opens
    return text;
}

QSize sizeOption(const QString& text) {
    const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
    if (size.expandedTo({640, 480}).boundedTo({8192, 8192}) != size)
        throw std::runtime_error("--size cannot be " + inQuotes(text.toStdString()) +
                                 "; give from 640x480 to 8192x8192");
    return size;
}

QSizeF plotSizeOption(const QString& text) {
    const QSizeF size(text.section('x', 0, 0).toDouble(), text.section('x', 1).toDouble());
    for (const double side : {size.width(), size.height()})
        if (std::isnan(side) || side < leastFigureMillimetres || side > mostFigureMillimetres)
            throw std::runtime_error("--plot-size cannot be " + inQuotes(text.toStdString()) +
                                     "; give millimetres, from 50x50 to 600x600");
    return size;
}

void checkKioskFlags(const QCommandLineParser& parser) {
    const bool isKiosk = parser.isSet("kiosk");
    const QStringList ofKiosk{"attract", "idle", "record", "keep-words", "memory", "care"};
    const QStringList ofStudio{"workspace", "script", "compare",     "select", "show",  "why",    "at",
                               "plot",      "set",    "export-plot", "add-to", "arena", "choose", "actor"};
    for (const QString& flag : isKiosk ? ofStudio : ofKiosk)
        if (parser.isSet(flag))
            throw std::runtime_error("--" + flag.toStdString() +
                                     (isKiosk ? " does not go with --kiosk" : " needs --kiosk"));
    if (parser.isSet("keep-words") && !parser.isSet("record") && !parser.isSet("memory"))
        throw std::runtime_error("--keep-words needs --record or --memory, which say where to keep them");
}

Connections connectionOptions(const QCommandLineParser& parser) {
    Connections connections{
        .vmcNames = choiceOf<FaceNames>(parser, "vmc-names", {faceNamesWords.begin(), faceNamesWords.end()})
                        .value_or(FaceNames::Vrm0),
        .subject = parser.isSet("subject") ? parser.value("subject").toStdString() : usualLiveLinkSubject};
    for (std::size_t i = 0; i < channelWords.size(); ++i)
        if (parser.isSet(channelWords[i]))
            connections.endpoints[i] = parseEndpoint(parser.value(channelWords[i]).toStdString());
    return connections;
}

} // namespace

Micros timeOption(const std::string& flag, const QString& text, double day) {
    const double seconds = typedNumber(text, day).value_or(-1);
    if (seconds < 0 || seconds > limits::magnitude)
        throw std::runtime_error(flag + " cannot be " + inQuotes(text.toStdString()) +
                                 "; give a number of seconds, such as 12.5, or a time such as 2min");
    return toMicros(seconds);
}

StudioOptions parseStudioOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("The studio of Durative: emotions that last, for virtual characters.");
    parser.addPositionalArgument(
        "FILE",
        "A character file (default: the actor example), an avatar for it, a scene, a show, or a folder of characters.",
        "[FILE]");
    parser.addOptions(
        {{{"h", "help"}, "Show this help."},
         {"version", "Show the version."},
         {"workspace", "author, perform, face, research, arena, cast or scene.", "W"},
         {"theme", "system, light or dark.", "T"},
         {"script", "One of the character's scripts, or a script file.", "S"},
         {"preset", "The preset to start from.", "P"},
         {"arena", "Watch an arena: latching, pet, tag, forage or a file.", "NAME"},
         {"condition", "One of that arena's conditions (default: its first).", "NAME"},
         {"choose", "Take this option of a scene or a script; give one for each choice (default: the first).",
          "OPTION"},
         {"actor", "The actor of a scene whom --why is about (default: the first).", "NAME"},
         {"compare", "How to plot the presets: single, overlaid or stacked.", "C"},
         {"select", "Select a dimension, an effect as IMPULSE/DIMENSION, or a line by its id.", "NAME"},
         {"show",
          "An editor: graph, matrix, personality, tuning, people, states, mind, expressions, signals, look or body.",
          "V"},
         {"why", "Explain this dimension's level at the time of --at.", "NAME"},
         {"at", "Open paused at this time.", "SECONDS"},
         {"size", "The size of the window, such as 1366x768.", "WxH"},
         {"plot",
          "A study or a figure: runs, response, plane, sweep, fit, calibrate, arena, figure1, figure3 or figure4.",
          "P"},
         {"set", "Change one of its settings. May be repeated.", "NAME=VALUE"},
         {"export-plot", "Save the figure as .pdf, .svg, .png or .csv, then quit. Needs no display.", "FILE"},
         {"add-to", "Add it as a part to a .figure.xml file, which is made if need be, then quit.", "FILE"},
         {"title", "Above that figure or part.", "TEXT"},
         {"plot-size", "Of that figure, in millimetres (default: 160x100).", "WxH"},
         {"kiosk", "Run full screen for visitors, with no editors. Ctrl+Shift+Alt+Q ends it."},
         {"attract", "The kiosk's script for when nobody is there, or none (default: attract, else the first).", "S"},
         {"idle", "How long the kiosk waits for a visitor before it calms down (default: 45).", "SECONDS"},
         {"record", "Record the kiosk's day in this folder.", "FOLDER"},
         {"keep-words", "Record what visitors type too, and not only the impulses that it became."},
         {"memory", "Keep the kiosk's memories and feelings towards people in this file.", "FILE"},
         {"care", "What the kiosk answers to a line about harming oneself.", "TEXT"},
         {"attach", "Attach to a running game, which usually listens on port 7411.", "[HOST:]PORT"},
         {"listen", "Take orders over OSC. A port alone listens to this computer only.", "[HOST:]PORT"},
         {"send", "Send levels and activations over OSC.", "HOST:PORT"},
         {"vmc", "Send the face over VMC.", "HOST:PORT"},
         {"vmc-names", "vrm0, vrm1 or arkit (default: vrm0).", "N"},
         {"live-link", "Send the face as Live Link Face does.", "HOST:PORT"},
         {"subject", "Its subject's name (default: DER).", "NAME"},
         {"page", "Serve a remote control for a phone. A port alone serves this computer only.", "[HOST:]PORT"},
         {"screenshot", "Save a picture of the window, then quit.", "PNG"}});
    if (!parser.parse(arguments))
        throw std::runtime_error(parser.errorText().toStdString() + " See --help.");
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    if (parser.positionalArguments().size() > 1)
        throw std::runtime_error("give one character file; a script goes after --script");
    if (parser.isSet("condition") && !parser.isSet("arena"))
        throw std::runtime_error("--condition needs --arena");
    if (parser.isSet("add-to") && (!isFigureFile(parser.value("add-to")) || parser.isSet("screenshot")))
        throw std::runtime_error("--add-to needs a name that ends in .figure.xml, and does not go with --screenshot");
    for (const char* flag : {"script", "preset", "plot", "add-to"})
        if (parser.isSet("arena") && parser.isSet(flag))
            throw std::runtime_error(std::string("--") + flag + " does not go with --arena");

    checkKioskFlags(parser);

    constexpr std::array views{"graph", "matrix",      "personality", "tune", "people", "states",
                               "mind",  "expressions", "signals",     "look", "body"};
    const std::vector<std::string_view> workspaces{"author", "perform", "face", "research", "arena", "cast", "scene"};
    const StudyPlot* plot = nullptr;
    if (parser.isSet("plot") || parser.isSet("set") || parser.isSet("export-plot") || parser.isSet("add-to"))
        plot = &allPlots()[choiceOf<std::size_t>(parser, "plot", namesOf(allPlots())).value_or(0)];
    StudySettings settings = plot ? plot->settings : StudySettings();
    for (const QString& setting : parser.values("set"))
        settings[setting.section('=', 0, 0)] = setting.section('=', 1);
    std::vector<std::string> choices;
    std::ranges::transform(parser.values("choose"), std::back_inserter(choices), &QString::toStdString);
    const auto given = [&](const char* name, auto read) {
        return parser.isSet(name) ? std::optional(read(parser.value(name))) : std::nullopt;
    };
    const auto text = [&](const char* name) { return given(name, std::identity()); };
    return {.file = parser.positionalArguments().value(0),
            .workspace = workspaces[choiceOf<std::size_t>(parser, "workspace", workspaces).value_or(0)],
            .comparison =
                choiceOf<Comparison>(parser, "compare", {"single", "overlaid", "stacked"}).value_or(Comparison::Single),
            .theme = choiceOf<ThemeChoice>(parser, "theme", {"system", "light", "dark"}),
            .script = text("script"),
            .preset = text("preset"),
            .arena = text("arena"),
            .condition = parser.value("condition"),
            .choices = choices,
            .actor = text("actor"),
            .select = text("select"),
            .view = views[choiceOf<std::size_t>(parser, "show",
                                                {"graph", "matrix", "personality", "tuning", "people", "states", "mind",
                                                 "expressions", "signals", "look", "body"})
                              .value_or(0)],
            .why = text("why"),
            .at = given("at", atOption),
            .size = given("size", sizeOption),
            .screenshot = text("screenshot"),
            .plot = plot,
            .settings = settings,
            .exportedPlot = text("export-plot"),
            .composedFigure = text("add-to"),
            .plotTitle = text("title"),
            .plotMillimetres = given("plot-size", plotSizeOption),
            .isKiosk = parser.isSet("kiosk"),
            .attract = given("attract", [](const QString& name) { return name == "none" ? "" : name.toStdString(); }),
            .patience = given(
                "idle", [](const QString& time) { return std::max(timeOption("--idle", time), microsPerSecond); }),
            .memory = text("memory"),
            .care = text("care"),
            .kiosk = {text("record"), parser.isSet("keep-words")},
            .connections = connectionOptions(parser),
            .game = given("attach", [](const QString& address) { return parseEndpoint(address.toStdString()); })};
}

} // namespace durative
