#include "editors/document/overlay.h"
#include "core/analysis/contract/contract.h"
#include "viewers/face/face_model.h"

#include <QFileInfo>

namespace durative {
namespace {

struct OverlaidFiles {
    std::vector<Companion> companions;
    bool holdsDescendant = false;
};

std::string overlaidName(const OpenedFile& file, const std::string& openName, const Progress& progress) {
    const Character& character = file.character;
    const std::string name = character.name.empty() || character.name == openName
                                 ? QFileInfo(file.path).baseName().toStdString()
                                 : character.name;
    const std::vector<RunVerdict> verdicts = checkContract(contractRuns(character), progress);
    const auto broken = std::ranges::count_if(requirementsOf(character, verdicts), &Requirement::isBroken);
    return broken == 0 ? name : name + " (" + std::to_string(broken) + " broken)";
}

} // namespace

Overlay::Overlay(Document& document, Playback& playback) : _document(document), _playback(playback) {
    connect(&document, &Document::opened, this, [this] { show({}); });
    connect(&document, &Document::changed, this, [this] {
        if (_followsEdits && !_paths.isEmpty() && _document.isValid())
            read();
    });
    connect(&_reader, &LatestJob::failed, this, [this](const QString& message) {
        show({});
        emit failed(message);
    });
}

void Overlay::show(const QStringList& paths) {
    _paths = paths.mid(0, Lineup::mostPresets);
    _reader.cancel();
    if (_paths.isEmpty())
        _playback.changeLineup([](Lineup& lineup) { lineup.companions = {}; });
    else
        read();
    emit pathsChanged();
}

void Overlay::read() {
    _followsEdits = true; // until they are read, any of them may be a descendant
    _reader.start(
        [paths = _paths, location = _document.location(), text = _document.text(), readOther = _document.reader(),
         openName = _document.character()->name](const Progress& progress) {
            OverlaidFiles files;
            const auto readBase = [&](const std::filesystem::path& base) {
                const bool isOpen = absolutePath(QFile(base).fileName()) == location;
                files.holdsDescendant = files.holdsDescendant || isOpen;
                return isOpen ? text : readOther(base);
            };
            for (const QString& path : paths) {
                OpenedFile file = openBytes(readOther(nativePath(path)), path, {}, progress, readBase);
                if (!file.tree || file.isScript() || file.diagnostics.hasErrors())
                    throw std::runtime_error(
                        (file.isScript() ? tr("%1: this is a script; choose characters").arg(path) : file.report(path))
                            .toStdString());
                std::string name = overlaidName(file, openName, progress);
                Appearance& look = file.character.appearance; // it is shown away from its own folder
                look.avatar = avatarPath(look, QFileInfo(path).dir()).toStdString();
                files.companions.push_back(
                    {std::move(name), std::make_shared<const Character>(std::move(file.character))});
            }
            return files;
        },
        [this](OverlaidFiles files) {
            _followsEdits = files.holdsDescendant;
            _playback.changeLineup([&](Lineup& lineup) { lineup.companions = std::move(files.companions); });
        });
}

} // namespace durative
