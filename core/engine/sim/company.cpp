#include "core/engine/sim/company.h"

#include "core/base/limits.h"

namespace durative {

Company::Company(const Network& network) {
    _members.reserve(network.people.size());
    for (const Network::KnownPerson& person : network.people)
        _members.push_back({person.name, nameKey(person.name)});
}

Target Company::find(NameKey key) const {
    const auto found = std::ranges::find(_members, key, &Member::key);
    return found == _members.end() ? nobody : static_cast<Target>(found - _members.begin());
}

Company::Meeting Company::meet(const Trigger& trigger, const Network& network) {
    if (trigger.targetKey() == 0 || network.directed.empty())
        return {};
    const Meeting meeting = admit(trigger.source->target, trigger.targetKey(), network);
    _members[meeting.target].lastMet = ++_meetings;
    if (trigger.kind == EventKind::Impulse)
        _facing = meeting.target;
    return meeting;
}

Company::Meeting Company::admit(const std::string& name, NameKey key, const Network& network) {
    if (const Target known = find(key); known != nobody)
        return {known};
    Member newcomer{name, key};
    auto place = _members.end();
    if (_members.size() < limits::people) {
        place = _members.insert(place, std::move(newcomer));
    } else {
        place = std::ranges::min_element(_members.begin() + std::ssize(network.people), place, {}, &Member::lastMet);
        *place = std::move(newcomer);
    }
    const auto target = static_cast<Target>(place - _members.begin());
    _facing = _facing == target ? nobody : _facing;
    return {target, true};
}

std::vector<Target> Company::continueFrom(const Company& earlier, const Network& network) {
    *this = Company(network);
    _meetings = earlier._meetings;
    std::vector<Target> places(size(), nobody);
    for (Target was = 0; was < std::ssize(earlier._members) && !network.directed.empty(); ++was) {
        // Where two would get one name, it stays with the first, since declared people come before strangers.
        const auto isTaken = [&](const std::string& wanted) {
            const Target known = find(nameKey(wanted));
            return known != nobody && places[known] != nobody;
        };
        const std::string& saved = earlier._members[was].name;
        const std::string present = network.formerNames.present("person", saved);
        const std::string& name = isTaken(present) ? saved : present;
        if (isTaken(name))
            continue;
        const Target is = admit(name, nameKey(name), network).target;
        _members[is].lastMet = earlier._members[was].lastMet;
        _facing = was == earlier._facing ? is : _facing;
        places.resize(size(), nobody);
        places[is] = was;
    }
    return places;
}

bool Company::isConsistent() const {
    return _members.size() <= limits::people && _facing >= nobody && _facing < std::ssize(_members) &&
           std::ranges::count(_members, 0U, &Member::key) == 0;
}

} // namespace durative
