#pragma once

#include "core/live/run/take.h"
#include "viewers/playback/renames.h"

#include <QObject>

#include <map>

namespace durative {

/// A press near the end of a script lengthens it, so that the answer is seen.
inline constexpr Micros afterLastPress = 10 * microsPerSecond;

/// What was done by hand, or asked for from outside. Each script has a take of its own, which goes by the script's
/// name; the live take has none.
class Takes : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const Take& of(const std::string& script) const { return *shared(script); }
    [[nodiscard]] const std::shared_ptr<Take>& shared(const std::string& script) const;
    /// Of those that are not empty.
    [[nodiscard]] std::vector<std::string> scripts() const;
    /// As much of one as suits the character now.
    [[nodiscard]] Script script(const std::string& script, const Character& character) const;
    /// The same, to be stored.
    [[nodiscard]] Script stored(const std::string& script, const Character& character) const;
    /// The rest of it: the events that the character, as it is now, has no use for.
    [[nodiscard]] std::vector<Event> idle(const std::string& script, const Character& character) const;

    /// The live take began under this preset, whichever is chosen from now on. Only the first call counts.
    void pinLiveStart(const Character& character, const std::string& preset);
    /// Marks the live take.
    void mark(Micros at);
    /// Any change but that of a live run's own orders, which only add to the end.
    void rewrite(const std::string& script, const std::function<void(Take&)>& change);
    /// Until the next press, it can be brought back.
    void clear(const std::string& script);
    [[nodiscard]] bool canRestore(const std::string& script) const;
    void restore(const std::string& script);
    void clearAll();
    /// Follows an edit of the character. With `sparesLive`, the live run keeps the names that it was played with.
    void followRenames(const Renames& renames, bool sparesLive);

    /// Otherwise what is stored of a typed line is the impulse that it became.
    void setKeepsWords(bool keeps) { _keepsWords = keeps; }
    [[nodiscard]] bool keepsWords() const { return _keepsWords; }

signals:
    /// Before the live take is cleared, or goes with its character.
    void liveTakeEnding();
    /// Before that, and before any other change to what it holds already.
    void liveTakeChanging();
    void rewritten(const std::string& script);
    /// After that, and after each order.
    void changed();

private:
    void endLiveRun();
    /// Of an event of the live take.
    void takePresentNames(Event& event) const;

    mutable std::map<std::string, std::shared_ptr<Take>> _takes;
    std::map<std::string, Take> _cleared;
    /// Sets at time 0 that the live take begins with, wherever it is not played by its live run.
    std::vector<Event> _liveStart;
    /// Those that the live take was spared, each with the time of its last event then.
    std::vector<std::pair<Micros, Renames>> _sparedRenames;
    bool _keepsWords = false;
};

/// Where a name is gone but its element is still there, takes the element's new name. Returns whether it did.
template <class Named>
bool followRename(std::string& name, const std::vector<Named>& before, const std::vector<Named>& after) {
    const Named* was = findNamed(after, name) ? nullptr : findNamed(before, name);
    const Named* is = was ? findByNode(after, was->origin.node) : nullptr;
    if (!is || findNamed(before, is->name)) // after a reload, another element may have its id
        return false;
    name = is->name;
    return true;
}

} // namespace durative
