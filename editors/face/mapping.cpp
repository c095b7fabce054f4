#include "editors/face/mapping.h"
#include "core/document/edit/face_edits.h"
#include "core/face/pose/still_poses.h"

namespace durative {

namespace {

std::vector<std::string> namesWithSides(const FaceControl& control) {
    if (control.kind != FaceControl::Kind::Unit)
        return {control.name};
    return {control.name, control.name + "_L", control.name + "_R"};
}

} // namespace

bool belongsTo(const Binding& binding, const FaceControl& control) {
    const FaceControl* own = findNamed(faceControls(), binding.control);
    return own && own->kind == control.kind && own->index == control.index;
}

std::vector<const FaceControl*> listedControls() {
    std::vector<const FaceControl*> controls;
    for (const FaceControl& control : faceControls())
        if (control.side == Side::Both)
            controls.push_back(&control);
    return controls;
}

std::vector<Binding> bindingsOf(const FaceControl& control, std::span<const Binding> bindings) {
    std::vector<Binding> own;
    std::ranges::copy_if(bindings, std::back_inserter(own),
                         [&](const Binding& any) { return belongsTo(any, control); });
    return own;
}

void mapControl(TreeEdit& edit, const Avatar& avatar, const FaceControl& control, std::span<const Binding> bindings) {
    const bool hasAutomatic = !bindingsOf(control, automaticBindings(avatar)).empty();
    for (const std::string& name : namesWithSides(control)) {
        std::vector<Binding> named;
        std::ranges::copy_if(bindings, std::back_inserter(named),
                             [&](const Binding& any) { return any.control == name; });
        if (named.empty() && name == control.name && hasAutomatic)
            named.emplace_back(); // drives nothing, and so ends the automatic ones of both sides
        setBindings(edit, name, named);
    }
}

void unmapControl(TreeEdit& edit, const FaceControl& control) {
    for (const std::string& name : namesWithSides(control))
        setBindings(edit, name, {});
}

Pose poseOf(const FaceControl& control) {
    if (control.kind == FaceControl::Kind::Emotion)
        return poseOf(builtInExpressions()[control.index], false, 1);
    Pose pose;
    if (control.kind == FaceControl::Kind::Viseme)
        pose.visemes.at(control.index) = 1;
    else
        pullUnit(pose, actionUnits.at(control.index).number, 1);
    return pose;
}

} // namespace durative
