#include "app/studio/batch_figure.h"
#include "app/studio/main_window.h"
#include "app/studio/message_bar.h"
#include "app/studio/options.h"
#include "app/studio/scene_workspace.h"
#include "app/studio/show_commands.h"
#include "app/studio/termination.h"
#include "app/studio/view_commands.h"
#include "editors/arena/arena_session.h"
#include "editors/research/research_panel.h"
#include "editors/research/study.h"
#include "viewers/face/face_renderer.h"
#include "viewers/face/own_display.h"
#include "viewers/figures/figure_export.h"
#include "viewers/film/camera_work.h"
#include "viewers/playback/shown_scene.h"
#include "viewers/theme/text.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

namespace durative {
namespace {

constexpr int badStudioInput = 2;

/// Runs `next` once the background work has ended and what it caused has been drawn.
void whenSettled(QObject* context, const std::function<void()>& next, int quietRounds = 0) {
    QTimer::singleShot(2, context, [=] {
        if (LatestJob::allIdle() && quietRounds >= 3)
            next();
        else
            whenSettled(context, next, LatestJob::allIdle() ? quietRounds + 1 : 0);
    });
}

bool saveScreenshot(QWidget& window, const QString& path) {
    try {
        savePicture(window.grab().toImage(), path);
        return true;
    } catch (const FileError& error) {
        std::cerr << error.what() << '\n';
        return false;
    }
}

/// That of the file, or one of its character, with what the flags say. Nothing where the studio should open.
std::optional<Show> kioskShowOf(const StudioOptions& options) {
    QString report;
    Show show = holdsShow(options.file) ? openShowFile(options.file, report)
                                        : Show{nativePath(options.file.isEmpty() ? kioskExample : options.file)};
    if (!options.isKiosk && (!show.kiosk || options.workspace != "author"))
        return std::nullopt;
    std::cerr << report.toStdString();
    KioskSetUp& setUp = show.kiosk ? *show.kiosk : show.kiosk.emplace();
    setUp.attract = options.attract ? options.attract : setUp.attract;
    setUp.patience = options.patience.value_or(setUp.patience);
    show.preset = options.preset ? options.preset->toStdString() : show.preset;
    show.memory = options.memory ? nativePath(*options.memory) : show.memory;
    show.care = options.care && !options.care->trimmed().isEmpty() ? options.care->toStdString() : show.care;
    return show;
}

int runKiosk(const StudioOptions& options, Show show) {
    KioskOptions kioskOptions = options.kiosk;
    std::optional<BookmarkKeeper> keeper;
    if (holdsShow(options.file) && !options.isBatch()) {
        kioskOptions.secret = keeper.emplace(options.file).secret();
        kioskOptions.restart = QApplication::arguments().mid(1);
    }
    Kiosk kiosk(std::move(show), kioskOptions);
    runBeforeTermination([&kiosk] { kiosk.leave(); });
    kiosk.connectAlso(options.connections);
    if (options.size) {
        kiosk.setGeometry({{}, *options.size});
        kiosk.show();
        kiosk.activateWindow();
    } else {
        kiosk.fill(*kiosk.screen());
    }
    if (options.screenshot) {
        kiosk.playback().playhead().setPlaying(false);
        whenSettled(&kiosk,
                    [&] { QApplication::exit(saveScreenshot(kiosk, *options.screenshot) ? 0 : badStudioInput); });
    }
    return QApplication::exec();
}

/// Opens what the command line names, one step after another.
class Startup : public QObject {
public:
    Startup(MainWindow& window, StudioOptions options)
        : QObject(&window), _window(window), _options(std::move(options)) {
        _printing =
            connect(&window.messages(), &MessageBar::told, this, [this](Severity severity, const QString& details) {
                std::cerr << details.trimmed().toStdString() << '\n';
                _failed = _failed || severity == Severity::Error;
            });
        window.docks().switchTo(_options.plot ? "research" : _options.workspace);
        window.view().setComparison(_options.comparison);
        QStringList files{_options.file.isEmpty() ? firstExample : _options.file};
        if (!holdsCharacterOrScript(files.front()))
            files.prepend(firstExample);
        window.files().open(files, [this] { openArena(); });
    }

private:
    void openScene() {
        _window.playback().playhead().setPlaying(false); // so that the work can settle
        if (!holdsScene(_options.file))
            _window.docks().switchTo("scene");
        whenSettled(this, [this] {
            if (!_failed)
                attempt(tr("The scene cannot be shown as it was asked for"), [this] { choosePath(); });
            _failed ? end() : whenSettled(this, [this] { showScene(); });
        });
    }

    void choosePath() {
        SceneSession& session = _window.scene().session();
        if (_options.script || _options.preset || _options.select || _options.arena || _options.plot)
            throw std::runtime_error("--script, --preset, --select, --arena and --plot do not go with a scene");
        if (!session.obstacle().isEmpty()) {
            Diagnostics errors;
            for (const Diagnostic& problem : session.problems())
                if (problem.severity == Severity::Error && problem.file.empty())
                    errors.error(problem.origin, problem.message);
            throw std::runtime_error(errors.report(session.document().fileName().toStdString()));
        }
        session.choosePath(pathNamed(session.scene()->choices, _options.choices));
    }

    void showScene() {
        attempt(tr("The scene cannot be shown as it was asked for"), [this] {
            Playback& playback = _window.playback();
            const ShownScene& shown = *playback.scene();
            if (const QString obstacle = _window.scene().session().obstacle(); !obstacle.isEmpty())
                throw std::runtime_error(obstacle.toStdString());
            const std::string name = _options.actor ? _options.actor->toStdString() : shown.actors.front().name;
            const ActedRun* actor = findNamed(shown.actors, name);
            if (!actor)
                throw std::runtime_error("unknown actor " + inQuotes(name) + advice(name, namesOf(shown.actors)));
            const Micros at = timeOption("--at", _options.at.value_or("0"), actor->character->day);
            playback.playhead().seek(at);
            if (!_options.why)
                return;
            const LevelNames names = actor->names();
            playback.followActor(actor - shown.actors.data(),
                                 Probe{names.nameOf(names.require(_options.why->toStdString())), at});
        });
        end();
    }

    void openArena() {
        if (holdsScene(_options.file) || _window.playback().isOfScene() || _options.workspace == "scene")
            return openScene();
        if (_options.actor)
            _window.messages().tell(Severity::Error, tr("That is no scene"), tr("--actor needs a scene"));
        if (_options.arena || _options.workspace == "arena") // opening the character has left it
            _window.docks().switchTo("arena");
        if (_options.arena)
            _window.arena().open(*_options.arena, _options.condition);
        if (!_window.arena().isReading())
            return chooseScript();
        const auto goOn = [this] {
            _window.arena().disconnect(this);
            if (!_options.at && !_options.isBatch())
                return finish();
            _window.playback().playhead().setPlaying(false); // so that the work can settle
            whenSettled(this, [this] { finish(); });
        };
        connect(&_window.arena(), &ArenaSession::started, this, goOn);
        connect(&_window.arena(), &ArenaSession::failed, this, goOn);
    }

    void refuse(const char* what, const QString& name, const std::vector<std::string_view>& known) {
        const std::string given = name.toStdString();
        _window.messages().tell(Severity::Error, tr("There is no such %1").arg(what),
                                _window.document().fileName() + ": unknown " + what + ' ' +
                                    toQt(inQuotes(given) + advice(given, known)));
    }

    void chooseScript() {
        const auto& scripts = _window.playback().character().scripts;
        if (_options.at && !_options.script && !scripts.empty()) // Perform would begin live, with nothing at that time
            _options.script = toQt(scripts.front().name);
        if (_options.script && !_failed) {
            if (findNamed(scripts, _options.script->toStdString())) {
                _window.playback().chooseScript(_options.script->toStdString());
            } else if (QFileInfo::exists(*_options.script)) {
                _window.playback().playhead().setPlaying(false); // so that the work can settle
                _window.files().open({*_options.script}, [this] {
                    whenSettled(this, [this] {
                        _window.playback().playhead().setPlaying(true);
                        finish();
                    });
                });
                return;
            } else {
                refuse("script", *_options.script, namesOf(scripts.all()));
            }
        }
        finish();
    }

    void finish() {
        Playback& playback = _window.playback();
        if (_options.preset && !_failed) {
            if (findNamed(playback.character().presets, _options.preset->toStdString()))
                playback.choosePreset(_options.preset->toStdString());
            else
                refuse("preset", *_options.preset, namesOf(playback.character().presets));
        }
        if (!_options.choices.empty() && !_failed)
            attempt(tr("There is no such path"), [&] {
                const Script script = playback.script() ? *playback.script() : Script();
                const Path path = pathNamed(script.choices(), _options.choices);
                playback.changeScriptPath([&](ChosenPath& chosen) { chosen.take(script, path); });
            });
        if (_options.at || _options.isBatch() || _options.plot) {
            playback.playhead().setPlaying(false);
            playback.playhead().seek(timeOption("--at", _options.at.value_or("0"), playback.character().day));
        }
        if (_options.select && !_failed)
            select(*_options.select);
        if (_options.why && !_failed)
            askWhy(*_options.why);
        _window.command(_options.view)->trigger();
        if (_options.plot)
            whenSettled(this, [this] { showPlot(); });
        else
            end();
    }

    void askWhy(const QString& level) {
        Playback& playback = _window.playback();
        const Character& character = playback.character();
        const auto [name, person] = splitLevelName(level.toStdString(), character);
        std::vector<std::string_view> known = namesOf(character.dimensions);
        std::ranges::copy(namesOf(character.mind.groups), std::back_inserter(known));
        if (std::ranges::count(known, name) == 0)
            return refuse("dimension", level.section('[', 0, 0), known);
        std::vector<std::string_view> people = namesOf(character.people);
        const auto addTargetsOf = [&people](const std::vector<Event>& events) {
            std::ranges::transform(events, std::back_inserter(people), &Event::target);
        };
        for (const Preset& preset : character.presets)
            addTargetsOf(preset.sets);
        if (playback.script())
            addTargetsOf(playback.script()->events);
        std::erase(people, "");
        std::ranges::sort(people);
        people.erase(std::unique(people.begin(), people.end()), people.end());
        if (!person.empty() && std::ranges::count(people, person) == 0)
            return refuse("person", toQt(person), people);
        playback.setProbe(Probe{level.toStdString(), playback.playhead().time()});
    }

    void showPlot() {
        _window.command(_options.plot->command)->trigger();
        Study& study = _window.research().study();
        study.set(_options.settings);
        whenSettled(this, [this, &study] {
            if (!_failed)
                attempt(tr("The figure was not made"), [&] {
                    study.check();
                    study.complete();
                });
            whenSettled(this, [this] { end(); });
        });
    }

    void attempt(const QString& failure, const std::function<void()>& work) {
        _window.messages().attempt(Severity::Error, failure, work);
    }

    void end() {
        attempt(tr("Remote control did not start"), [this] { _window.remote().open(_options.connections); });
        if (_options.game)
            _window.game().attach(*_options.game);
        if (_window.remote().isOn() && !holdsShow(_options.file))
            _window.command("remote")->trigger();
        if (_options.isBatch())
            return whenSettled(this, [this] { writeAndQuit(); });
        disconnect(_printing);
        if (!_failed)
            _window.diskWatch().offerDrafts();
    }

    /// A dimension, its effect as IMPULSE/DIMENSION, or a line by its id.
    void select(const QString& wanted) {
        for (const Dimension& dimension : _window.document().character()->dimensions) {
            if (toQt(dimension.name) == wanted)
                return _window.document().select({dimension.origin.node});
            for (const Effect& effect : dimension.effects)
                if (toQt(effect.impulse + '/' + dimension.name) == wanted)
                    return _window.document().select({effect.origin.node});
        }
        for (const Script& script : _window.document().character()->scripts)
            for (const Line& line : script.lines)
                if (toQt(line.id) == wanted)
                    return _window.document().select({line.origin.node});
        refuse("dimension or effect", wanted, namesOf(_window.document().character()->dimensions));
    }

    void writeAndQuit() {
        if (const FigureView& view = _window.research().bench().view; _options.exportedPlot && !_failed)
            attempt(tr("The figure was not made"), [&] {
                figureWriter({{{view.figure(), view.scales(), _options.plotTitle.value_or("")}},
                              {.millimetres = _options.plotMillimetres.value_or(usualFigureMillimetres)}},
                             _options.exportedPlot.value_or(""))({});
            });
        const bool saved = !_options.screenshot || saveScreenshot(_window, *_options.screenshot);
        QApplication::exit(saved && !_failed ? 0 : badStudioInput);
    }

    MainWindow& _window;
    StudioOptions _options;
    QMetaObject::Connection _printing;
    bool _failed = false;
};

/// Without a display, Qt warns of what a desktop would have given it.
void printUnlessAboutTheDesktop(QtMsgType, const QMessageLogContext&, const QString& message) {
    if (!message.startsWith("This plugin does not support") && !message.contains("XDG_RUNTIME_DIR"))
        std::cerr << message.toStdString() << '\n';
}

int runStudio(int argc, char** argv) {
    if (argc > 1 && argv[1] == std::string_view(guardFlag))
        return guardStudio(argc, argv);
    const auto hasFlag = [&](std::string_view flag) {
        return std::any_of(argv, argv + argc, [flag](std::string_view given) { return given.starts_with(flag); });
    };
    const bool headless =
        lacksDisplay() || ((hasFlag("--export-plot") || hasFlag("--add-to")) && !hasFlag("--screenshot"));
    if (headless) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qInstallMessageHandler(printUnlessAboutTheDesktop);
    }
    FaceRenderer::prepareOpenGl();
    const QApplication app(argc, argv);
    QApplication::setOrganizationName("Durative");
    QApplication::setApplicationName("durative-studio");
    QApplication::setApplicationVersion(DURATIVE_VERSION);
    StudioOptions options = parseStudioOptions(QApplication::arguments());
    if (headless && !options.isBatch())
        throw std::runtime_error(
            "there is no display. Start it from a desktop, or connect with ssh -X; `durative run` needs none.");

    // A picture neither depends on the user's settings nor changes them.
    std::optional<QTemporaryDir> scratch;
    if (options.isBatch()) {
        options.size = options.size.value_or(QSize(1366, 768));
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.emplace().path());
    }
    applyTheme(options.theme.value_or(static_cast<ThemeChoice>(std::clamp(QSettings().value("theme").toInt(), 0, 2))));
    if (options.isBatch() && !options.screenshot && !options.arena) { // an agent's run comes from the window's arena
        exportBatchFigure(options);
        return 0;
    }
    if (argc == 1)
        options.file = BookmarkKeeper::interruptedShow();
    if (argc == 1 && options.file.isEmpty())
        options.file = FileCommands::lastFile();
    const bool isFirstStart = argc == 1 && QSettings().allKeys().isEmpty();
    if (std::optional<Show> show = kioskShowOf(options))
        return runKiosk(options, std::move(*show));
    if (!options.isBatch())
        MainWindow::keepWorkOnTermination();
    MainWindow& window = MainWindow::spawn(options.size);
    new Startup(window, std::move(options));
    if (isFirstStart) {
        QSettings().setValue("hasStarted", true);
        QTimer::singleShot(0, window.command("new"), &QAction::trigger);
    }
    const int status = QApplication::exec();
    for (QWidget* left : QApplication::topLevelWidgets())
        if (qobject_cast<MainWindow*>(left))
            left->deleteLater();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return status;
}

} // namespace
} // namespace durative

int main(int argc, char** argv) {
    try {
        return durative::runStudio(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "durative-studio: " << error.what() << '\n';
        return durative::badStudioInput;
    }
}
