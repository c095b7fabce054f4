#pragma once

#include "core/base/limits.h"
#include "core/document/xml/xml.h"
#include "core/live/run/live_run.h"
#include <filesystem>

namespace durative {

/// Writes a live run's take to a script file while it grows. After each call the file is whole, and replays the run.
/// When the character changes, and before a file holds more than a script may, the take goes on in the next, which
/// begins with the levels as they are.
class Recorder {
public:
    /// The script begins with the sets of the preset, which may be null. Nothing is written yet.
    Recorder(std::filesystem::path path, const Preset* preset, std::size_t eventsAFile = limits::events / 10 * 9);

    [[nodiscard]] const std::filesystem::path& path() const { return _path; }
    [[nodiscard]] bool hasMadeFile() const { return _head.empty(); }
    /// All before this place has been written.
    [[nodiscard]] Take::Place written() const { return _written; }
    /// Why the file lacks something; empty while it does not.
    [[nodiscard]] const std::string& problem() const { return _problem; }

    /// Otherwise a line that is heard is written as the impulse that it became.
    void setKeepsWords(bool keeps) { _keepsWords = keeps; }
    /// Adds what has happened since. Where that fails the file stays as it was, and a later call makes up for it.
    void catchUp(const LiveRun& run);

private:
    void begin(std::span<const Event> sets);
    void append(const std::string& elements);

    std::filesystem::path _firstPath;
    std::filesystem::path _path;
    std::size_t _eventsAFile;
    /// What the file begins with, until it has been made.
    std::string _head;
    /// Where the closing tag is.
    std::uintmax_t _end = 0;
    bool _keepsWords = false;
    Take::Place _written;
    /// How much had been written when this file began.
    std::size_t _before = 0;
    std::size_t _marks = 0;
    std::optional<std::size_t> _characterChanges;
    std::string _problem;
};

/// `wanted`, unless a take or a script is there already: then the first of NAME-2.xml, NAME-3.xml... that is free.
std::filesystem::path freeTakePath(const std::filesystem::path& wanted);

/// Turns each line that is heard into the impulse that it becomes, or into nothing.
void dropWords(std::vector<Event>& events, const Character& character);

/// The events, lines, poses and marks of a take's script as elements, in time order.
std::vector<XmlNode> elementsOf(const Script& taken);

} // namespace durative
