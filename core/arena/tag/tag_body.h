#pragma once

#include "core/arena/behaviour/interpreter.h"
#include "core/arena/world.h"

namespace durative {

/// What an agent in a game of tag knows and is about, from step to step.
struct Whereabouts {
    /// Who is "it", or for that one its quarry; and where it was last seen or heard.
    ThingId rival = noThing;
    std::optional<Spot> rivalAt;
    bool seesRival = false;
    /// The obstacle that it hides behind, or goes to look behind; and for that, the spot.
    ThingId obstacle = noThing;
    Spot searchSpot{};
    /// The heading that it is turning to.
    Spot facing{1, 0};
    bool isCrouching = false;
};

/// The names of what behaviours can sense and do in tag. docs/reference/arena-files.md explains each.
std::vector<std::string> tagSenses();
std::vector<std::string> tagActs();

/// An agent's senses and acts for one step. Acts add motor schemas to its urge, so parallel ones blend.
class TagBody : public Embodiment {
public:
    TagBody(World& world, Thing& self, Whereabouts& known, bool isChased);

    [[nodiscard]] double sense(std::size_t sense) const override;
    TickResult act(std::size_t act, Micros age) override;
    /// After the acts: sets its urge, with what keeps it clear of things.
    void steer();

private:
    TickResult chase();
    TickResult flee();
    TickResult tease();
    TickResult takeCover(bool isFirst);
    TickResult crouch();
    TickResult search(bool isFirst, double pace);
    TickResult turnRound(bool isFirst);

    World& _world;
    Thing& _self;
    Whereabouts& _known;
    bool _isChased;
    Spot _urge{};
    /// An obstacle that it keeps close to on purpose.
    ThingId _hugged = noThing;
};

} // namespace durative
