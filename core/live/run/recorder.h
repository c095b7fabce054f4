#pragma once

#include "core/document/xml/xml.h"
#include "core/live/run/take.h"
#include <filesystem>

namespace durative {

/// Writes a take to a script file while it grows. After each call the file is whole, and replays the performance.
class Recorder {
public:
    /// The script begins with the sets of the preset, which may be null. Nothing is written yet.
    Recorder(std::filesystem::path path, const Preset* preset);

    [[nodiscard]] const std::filesystem::path& path() const { return _path; }
    /// All before this time has been written.
    [[nodiscard]] Micros writtenUntil() const { return _until; }
    /// Whether the take has gained nothing in the time that is written.
    [[nodiscard]] bool agreesWith(const Take& take) const { return take.countBefore(_until) <= _count; }

    /// Otherwise a line that is heard is written as the impulse that it became.
    void setKeepsWords(bool keeps) { _keepsWords = keeps; }
    /// Adds the new marks, and what starts before `time` and is not written yet. Throws `FileError`, after which the
    /// file is as it was and a later call makes up for this one.
    void writeUntil(const Take& take, const Character& character, Micros time);

private:
    void append(const std::string& elements);

    std::filesystem::path _path;
    /// What the file begins with, until it has been made.
    std::string _head;
    /// Where the closing tag is.
    std::uintmax_t _end = 0;
    std::size_t _marks = 0;
    bool _keepsWords = false;
    Micros _until = 0;
    std::size_t _count = 0;
};

/// `wanted`, unless a take or a script is there already: then the first of NAME-2.xml, NAME-3.xml... that is free.
std::filesystem::path freeTakePath(const std::filesystem::path& wanted);

/// Turns each line that is heard into the impulse that it becomes, or into nothing.
void dropWords(std::vector<Event>& events, const Character& character);

/// The events, lines, poses and marks of a take's script as elements, in time order.
std::vector<XmlNode> elementsOf(const Script& taken);

} // namespace durative
