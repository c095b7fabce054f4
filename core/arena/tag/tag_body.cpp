#include "core/arena/tag/tag_body.h"

#include "core/arena/schemas.h"
#include "core/arena/tag/ground.h"

#include <numbers>
#include <utility>

namespace durative {
namespace {

// In the order of their names.
enum class TagSense { It, Chased, SeesRival, FacesRival, RivalDistance };
enum class TagAct { Chase, Flee, Tease, TakeCover, Crouch, Search, Hunt, TurnRound, LookAbout, Stroll };

// Shares of the top speed.
constexpr double strollingPace = 0.22;
constexpr double turningPace = 0.3;
constexpr double walkingPace = 0.5;
constexpr double trottingPace = 0.8;

/// In radians a second.
constexpr double glancingSpin = 3;
/// In metres: near enough to a spot to be there.
constexpr double arrivalReach = 0.7;

} // namespace

std::vector<std::string> tagSenses() {
    return {"it", "chased", "sees rival", "faces rival", "rival distance"};
}

std::vector<std::string> tagActs() {
    return {"chase", "flee", "tease", "take cover", "crouch", "search", "hunt", "turn round", "look about", "stroll"};
}

TagBody::TagBody(World& world, Thing& self, Whereabouts& known, bool isChased)
    : _world(world), _self(self), _known(known), _isChased(isChased) {
    _known.isCrouching = false;
    _self.seeks = noThing;
    _self.avoids = noThing;
    _self.route.clear();
}

double TagBody::sense(std::size_t sense) const {
    constexpr double viewCosine = 0.5;
    const Spot rivalAt = _known.rivalAt.value_or(_self.at);
    switch (static_cast<TagSense>(sense)) {
    case TagSense::It:
        return _self.isMarked;
    case TagSense::Chased:
        return _isChased;
    case TagSense::SeesRival:
        return _known.seesRival;
    case TagSense::FacesRival:
        return _known.seesRival && glm::dot(directionOf(_self.heading), directionTo(_self.at, rivalAt)) > viewCosine;
    case TagSense::RivalDistance:
        break;
    }
    return _known.rivalAt ? glm::distance(_self.at, rivalAt) : glm::length(_world.size());
}

TickResult TagBody::act(std::size_t act, Micros age) {
    switch (static_cast<TagAct>(act)) {
    case TagAct::Chase:
        return chase();
    case TagAct::Flee:
        return flee();
    case TagAct::Tease:
        return tease();
    case TagAct::TakeCover:
        return takeCover(age == 0);
    case TagAct::Crouch:
        return crouch();
    case TagAct::Search:
        return search(age == 0, walkingPace);
    case TagAct::Hunt:
        return search(age == 0, trottingPace);
    case TagAct::TurnRound:
        return turnRound(age == 0);
    case TagAct::LookAbout:
        _self.heading += glancingSpin * std::cos(std::numbers::pi * toSeconds(age)) * _world.stepSeconds();
        break;
    case TagAct::Stroll:
        _urge += strollingPace * (wander(_world, _self) + avoidWalls(_world, _self, 4));
        break;
    }
    return TickResult::Running;
}

TickResult TagBody::chase() {
    if (!_known.rivalAt)
        return TickResult::Failed;
    const Spot trail = *_known.rivalAt;
    if (!_known.seesRival && glm::distance(_self.at, trail) < 2 * arrivalReach) {
        _known.rivalAt.reset();
        return TickResult::Failed;
    }
    _urge += directionTo(_self.at, trail);
    if (_known.seesRival)
        _self.seeks = _known.rival;
    else
        _self.route = {trail};
    return TickResult::Running;
}

TickResult TagBody::flee() {
    if (!_known.rivalAt)
        return TickResult::Failed;
    _urge += escape(_world, _self, *_known.rivalAt);
    _self.avoids = _known.rival;
    return TickResult::Running;
}

TickResult TagBody::tease() {
    constexpr double orbit = 3;
    if (!_known.rivalAt)
        return TickResult::Failed;
    const Spot inwards = directionTo(_self.at, *_known.rivalAt);
    const double pull = std::clamp(glm::distance(_self.at, *_known.rivalAt) - orbit, -1.0, 1.0);
    const Spot side{-inwards.y, inwards.x};
    const double way = glm::dot(side, directionOf(_self.heading)) < 0 ? -1 : 1;
    _urge += trottingPace * pull * inwards + walkingPace * (1 - std::abs(pull) / 2) * way * side;
    _self.seeks = _known.rival;
    return TickResult::Running;
}

TickResult TagBody::takeCover(bool isFirst) {
    const Spot threat = _known.rivalAt.value_or(_self.at);
    if (isFirst)
        _known.obstacle = bestCover(_world, _self, threat, _known.obstacle);
    const Thing* cover = _world.find(_known.obstacle);
    if (!cover)
        return TickResult::Failed;
    const Spot spot = spotBehind(_world, *cover, _self, threat);
    if (glm::distance(_self.at, spot) < arrivalReach)
        return TickResult::Succeeded;
    _urge += moveRound(_self, *cover, spot);
    _hugged = cover->id;
    _self.avoids = _known.rival;
    _self.route = {spot};
    return TickResult::Running;
}

/// It creeps round its cover, to keep that between itself and its rival.
TickResult TagBody::crouch() {
    const Thing* cover = _world.find(_known.obstacle);
    if (!cover || !isWithin(_self, *cover, 2 * arrivalReach))
        return TickResult::Failed;
    const Spot spot = spotBehind(_world, *cover, _self, _known.rivalAt.value_or(2.0 * cover->at - _self.at));
    if (glm::distance(_self.at, spot) > arrivalReach)
        _urge += walkingPace * moveRound(_self, *cover, spot);
    _hugged = cover->id;
    _known.isCrouching = true;
    _self.avoids = _known.rival;
    return TickResult::Running;
}

/// Looks behind another obstacle than the last, picked by chance.
TickResult TagBody::search(bool isFirst, double pace) {
    if (isFirst) {
        std::size_t obstacles = 0;
        const ThingId last = std::exchange(_known.obstacle, noThing);
        for (const Thing& thing : _world.things()) {
            if (thing.kind == ThingKind::Obstacle && thing.id != last && _self.random.below(++obstacles) == 0) {
                _known.obstacle = thing.id;
                _known.searchSpot = spotBehind(_world, thing, _self, _self.at);
            }
        }
    }
    const Thing* obstacle = _world.find(_known.obstacle);
    if (!obstacle)
        return TickResult::Failed;
    if (glm::distance(_self.at, _known.searchSpot) < arrivalReach)
        return TickResult::Succeeded;
    _urge += pace * moveRound(_self, *obstacle, _known.searchSpot);
    _hugged = obstacle->id;
    _self.route = {_known.searchSpot};
    return TickResult::Running;
}

TickResult TagBody::turnRound(bool isFirst) {
    constexpr double alignedCosine = 0.95;
    if (_known.rivalAt)
        _known.facing = directionTo(_self.at, *_known.rivalAt);
    else if (isFirst)
        _known.facing = -directionOf(_self.heading);
    if (glm::dot(directionOf(_self.heading), _known.facing) > alignedCosine)
        return TickResult::Succeeded;
    _urge += turningPace * _known.facing;
    _self.avoids = _known.rival;
    return TickResult::Running;
}

void TagBody::steer() {
    constexpr double elbowRoom = 1;
    const double pace = std::min(glm::length(_urge), 1.0);
    Spot clear = avoidWalls(_world, _self, elbowRoom / 2);
    for (const Thing& other : _world.things())
        if (other.isSolid() && other.id != _self.id && other.id != _hugged && other.id != _self.seeks &&
            isWithin(_self, other, elbowRoom))
            clear += skirt(_self, other, elbowRoom);
    const Spot sum = _urge + pace * clear;
    _self.urge = pace * directionTo({}, sum);
}

} // namespace durative
