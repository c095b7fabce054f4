#include "core/base/utf8.h"
#include "core/capi/world_checks.h"
#include "core/face/pose/phonemes.h"
#include "core/face/rig/rig.h"
#include "core/face/rig/shape_weights.h"
#include "core/model/words.h"

struct durative_rig : durative::Rig {};

namespace durative {
namespace {

static_assert(static_cast<int>(FaceNames::Vrm1) == DURATIVE_SHAPES_VRM1 &&
              static_cast<int>(FaceNames::Arkit) == DURATIVE_SHAPES_ARKIT);

[[noreturn]] void refuseUnwatchedFace() {
    throw ApiError(DURATIVE_NOT_WATCHED, "this face is not watched; call durative_watch_face first");
}

Pose watchedPose(const GameWorld& world, Slot slot, bool idleMotion) {
    const std::optional<Pose> pose = world.pose(slot, idleMotion);
    if (!pose)
        refuseUnwatchedFace();
    return *pose;
}

durative_head headOf(const Pose& pose) {
    return {static_cast<float>(pose.yaw), static_cast<float>(pose.pitch), static_cast<float>(pose.roll)};
}

/// Empty for an unknown naming, and where memory has run out.
std::vector<ShapeWeight> shapesAtRest(std::uint32_t naming) noexcept {
    std::vector<ShapeWeight> shapes;
    if (naming < faceNamesWords.size())
        guarded(nullptr, [&] { shapes = shapeWeights({}, static_cast<FaceNames>(naming)); });
    return shapes;
}

} // namespace
} // namespace durative

using namespace durative;

uint32_t durative_action_unit_count() {
    return actionUnits.size();
}

uint32_t durative_action_unit_number(uint32_t unit) {
    return unit < actionUnits.size() ? actionUnits[unit].number : 0;
}

const char* durative_action_unit_name(uint32_t unit) {
    return unit < actionUnits.size() ? actionUnits[unit].name.data() : nullptr;
}

durative_status durative_watch_face(durative_world* world, durative_instance instance, int watch,
                                    durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) { world->watchFace(slot, watch != 0); });
}

durative_status durative_action_units(const durative_world* world, durative_instance instance,
                                      durative_unit_weight* weights, size_t count, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireArray(weights, count, "weights");
        const Pose pose = watchedPose(*world, slot, false);
        std::fill_n(weights, count, durative_unit_weight{});
        for (std::size_t unit = 0; unit < std::min(count, actionUnits.size()); ++unit)
            weights[unit] = {static_cast<float>(pose.units[2 * unit]), static_cast<float>(pose.units[2 * unit + 1])};
    });
}

uint32_t durative_shape_count(uint32_t naming) {
    return shapesAtRest(naming).size();
}

const char* durative_shape_name(uint32_t naming, uint32_t shape) {
    const std::vector<ShapeWeight> shapes = shapesAtRest(naming);
    return shape < shapes.size() ? shapes[shape].name.data() : nullptr;
}

durative_status durative_face_shapes(const durative_world* world, durative_instance instance, uint32_t naming, int idle,
                                     float* weights, size_t count, durative_head* head, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireIndex(naming, faceNamesWords.size(), "naming");
        requireArray(weights, count, "weights");
        const Pose pose = watchedPose(*world, slot, idle != 0);
        const std::vector<ShapeWeight> shapes = shapeWeights(pose, static_cast<FaceNames>(naming));
        for (std::size_t shape = 0; shape < count; ++shape)
            weights[shape] = shape < shapes.size() ? shapes[shape].weight : 0;
        giveIfWanted(head, headOf(pose));
    });
}

durative_status durative_set_idle_seed(durative_world* world, durative_instance instance, uint32_t seed,
                                       durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) { world->setIdleSeed(slot, seed); });
}

durative_status durative_rig_create(const durative_character* character, const char* shapes, durative_rig** rig,
                                    durative_error* error) {
    constexpr double mostShapes = 10'000;
    return guarded(error, [&] {
        const Appearance& appearance = required(character, "character").loaded->character.appearance;
        durative_rig*& result = required(rig, "rig");
        const std::vector<std::string> names = linesIn(&required(shapes, "shapes"));
        requireWithin(static_cast<double>(names.size()), 0, mostShapes, "the number of shapes");
        result = new durative_rig{rigOfNames(names, {}, appearance.bindings)};
    });
}

void durative_rig_destroy(durative_rig* rig) {
    delete rig;
}

int durative_rig_drives(const durative_rig* rig, uint32_t shape) {
    return rig && shape < rig->avatar()->shapes.size() &&
           std::ranges::count(rig->bindings(), rig->avatar()->shapes[shape].name, &Binding::shape) > 0;
}

durative_status durative_rig_shapes(const durative_world* world, durative_instance instance, const durative_rig* rig,
                                    int idle, float* weights, size_t count, durative_head* head,
                                    durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireArray(weights, count, "weights");
        const Pose pose = watchedPose(*world, slot, idle != 0);
        std::vector<float> all = required(rig, "rig").weights(pose);
        all.resize(count);
        std::ranges::copy(all, weights);
        giveIfWanted(head, headOf(pose));
    });
}

durative_status durative_say(durative_world* world, durative_instance instance, const char* line, double seconds,
                             double* length, durative_error* error) {
    constexpr double longestLine = 3600;
    return withInstance(world, instance, error, [&](Slot slot) {
        requireWithin(static_cast<double>(letterCount(&required(line, "line"))), 0, limits::lineLetters,
                      "the number of letters");
        requireWithin(seconds, 0, longestLine, "seconds");
        LiveFace* const face = world->faceOf(slot);
        if (!face)
            refuseUnwatchedFace();
        Line spoken{.text = plainLine(line, limits::lineLetters)};
        spoken.words = timedWords(spoken.text, 1);
        const double stretch = seconds > 0 && spoken.length() > 0 ? seconds / toSeconds(spoken.length()) : 1;
        for (Word& word : spoken.words)
            for (Micros* time : {&word.start, &word.stop})
                *time = toMicros(toSeconds(*time) * stretch);
        face->say(spelledLips(spoken), world->engine().now());
        giveIfWanted(length, toSeconds(spoken.length()));
    });
}
