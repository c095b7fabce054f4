#include "app/cli/run_flags.h"

#include "app/cli/terminal.h"
#include "core/base/output_guard.h"
#include "core/base/paths.h"
#include "core/document/scene/scene_xml.h"
#include "core/formats/tables/text_decoding.h"

#include <fmt/format.h>

namespace durative {
namespace {

Path choosePath(Choices choices, const std::string& file, const std::vector<std::string>& names) {
    try {
        return pathNamed(choices, names);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", file, error.what()));
    }
}

} // namespace

void namingFile(const std::string& path, const std::function<void(const Progress&)>& work) {
    try {
        withProgress(work);
    } catch (const EndlessLoop& loop) {
        throw std::runtime_error(fmt::format("{}:{}: {}", path, loop.origin.line, loop.what()));
    }
}

bool isSceneFile(const std::string& path) {
    return kindOfFile(pathFromUtf8(path)) == sceneKind;
}

std::shared_ptr<const Scene> loadScene(const std::string& path) {
    Diagnostics diagnostics;
    Scene scene;
    if (const std::optional<XmlNode> document = parseXml(readXmlFile(pathFromUtf8(path)), diagnostics))
        scene = readScene(*document, pathFromUtf8(path), diagnostics);
    reportOrThrow(diagnostics, path);
    return std::make_shared<const Scene>(std::move(scene));
}

std::size_t chooseActor(const Scene& scene, const std::string& path, const std::optional<std::string>& name) {
    if (!name && scene.actors.size() == 1)
        return 0;
    if (!name)
        throw std::runtime_error(
            fmt::format("{}: say whom this is about with --actor: {}", path, fmt::join(namesOf(scene.actors), " or ")));
    if (const Actor* actor = findNamed(scene.actors, *name))
        return actor - scene.actors.data();
    throw std::runtime_error(
        fmt::format("{}: unknown actor {}{}", path, inQuotes(*name), advice(*name, namesOf(scene.actors))));
}

std::vector<Flag> RunFlags::before(std::vector<Flag> others) {
    others.insert(others.begin(), {{"CHARACTER", &file, "", "A character file, or a scene", isRequired},
                                   scriptFlag(script),
                                   presetFlag(preset),
                                   actorFlag(actor),
                                   {"--choose", &options, "OPTION",
                                    "Take this option; give one for each choice (default: the first)"}});
    return others;
}

StagedScene RunFlags::stage() const {
    if (script || preset)
        throw std::runtime_error(
            fmt::format("{}: a scene is its own script, and names its actors' presets; leave out --{}", file,
                        script ? "script" : "preset"));
    const std::shared_ptr<const Scene> scene = loadScene(file);
    const Path path = choosePath(scene->choices, file, options);
    StagedScene staged;
    namingFile(file, [&](const Progress& progress) { staged = Stage(scene)(path, progress); });
    return staged;
}

RunSpec RunFlags::runOf(Character character, Script taken) const {
    refuseIf(actor.has_value(), "this is a character, and not a scene; leave out --actor", file);
    choosePreset(character, file, preset);
    if (const Path path = choosePath(taken.choices(), file, options); taken.branches)
        taken = scriptOn(taken, path);
    return {std::make_shared<const Character>(std::move(character)), std::make_shared<const Script>(std::move(taken)),
            preset.value_or("")};
}

std::filesystem::path RunFlags::characterFolder() const {
    if (!isSceneFile(file))
        return pathFromUtf8(file).parent_path();
    Diagnostics toldOnLoading;
    const std::filesystem::path path = pathFromUtf8(file);
    const Scene scene = readScene(parseXml(readXmlFile(path), toldOnLoading).value(), path, toldOnLoading);
    return scene.actors[chooseActor(scene, file, actor)].file.parent_path();
}

RunSpec RunFlags::load() const {
    if (isSceneFile(file)) {
        const StagedScene staged = stage();
        return staged.runs[chooseActor(*staged.scene, file, actor)];
    }
    Character character = loadCharacter(file);
    Script taken = takeScript(character, file, script);
    return runOf(std::move(character), std::move(taken));
}

} // namespace durative
