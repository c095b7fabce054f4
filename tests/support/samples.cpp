#include "tests/support/samples.h"

#include "core/base/files.h"
#include "core/document/xml/character_xml.h"

#include <fstream>
#include <random>

namespace durative::test {

QString sourcePath(const QString& relative) {
    return SOURCE_DIR "/" + relative;
}

QString programPath(const QString& name) {
    return PROGRAM_DIR "/" + name;
}

QString actorPath() {
    return sourcePath("resources/examples/actor.der.xml");
}

std::string contentsOf(const QString& path) {
    return readFile(path.toStdString());
}

Character characterFrom(const std::string& xml, const QString& location) {
    Diagnostics diagnostics;
    std::optional<Character> character = parseCharacter(xml, diagnostics, location.toStdString());
    if (!character)
        throw std::runtime_error(diagnostics.report("sample"));
    return std::move(*character);
}

QString galleryPath(const QString& name) {
    return sourcePath("resources/gallery/" + name + ".der.xml");
}

Character actor() {
    return characterFrom(contentsOf(actorPath()));
}

std::string characterXml(const std::string& elements) {
    return "<character format='2'><impulse name='a'/>" + elements + "</character>";
}

Trace traceOf(const Character& character, const Script& script, const std::string& preset) {
    const auto network = compile(character);
    return {network, schedule(*network, script, findNamed(character.presets, preset), script.duration())};
}

Script randomPresses(const Character& character, int count, double gap, unsigned seed) {
    std::mt19937 random(seed);
    Script script{.name = "presses", .statedDuration = toMicros(count * gap)};
    script.events.reserve(count);
    for (int i = 0; i < count; ++i)
        script.events.push_back({.at = toMicros(i * gap),
                                 .name = character.impulses[random() % character.impulses.size()].name,
                                 .value = 0.3 + static_cast<double>(random() % 71) / 100});
    return script;
}

std::string scriptXml(const Script& script) {
    return writeXml(toXml(script));
}

QString Scratch::write(const QString& name, const std::string& bytes) const {
    if (!(std::ofstream(filePath(name).toStdString(), std::ios::binary) << bytes << std::flush))
        throw std::runtime_error("cannot write " + filePath(name).toStdString());
    return filePath(name);
}

QList<QStringList> Finished::rows() const {
    QList<QStringList> all;
    for (const QString& line : out.split('\n', Qt::SkipEmptyParts))
        all.append(line.trimmed().split(','));
    return all;
}

Finished runProgram(const QString& path, const QStringList& arguments, const QProcessEnvironment& environment) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(path, arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Finished runCli(const QStringList& arguments) {
    return runProgram(programPath("durative"), arguments);
}

} // namespace durative::test
