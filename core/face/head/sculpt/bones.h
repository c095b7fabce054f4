#pragma once

#include "core/face/head/sculpt/design.h"
#include "core/face/head/sculpt/part.h"

namespace durative::sculpt {

/// The left arm at rest: straight, and a little away from the body. Its palm faces inwards, with the thumb in front.
struct ArmLine {
    explicit ArmLine(const Design& design);

    static constexpr double elbow = 17;
    static constexpr double wrist = 31.5;

    /// In centimetres from the shoulder.
    [[nodiscard]] Vec at(double distance) const { return shoulder + distance * along; }
    /// From the wrist, in the sizes of a youth's hand.
    [[nodiscard]] Vec inHand(double onwards, double forwards, double palmwards = 0) const;
    /// Fingers count from the index. `share` is of the finger's length.
    [[nodiscard]] Vec onFinger(std::size_t finger, double share) const;
    [[nodiscard]] Vec onThumb(double share) const;

    Vec shoulder;
    Vec along;
    double handSize;
};

/// In metres.
Skeleton skeletonOf(const Design& design);

Attachment sharedBy(std::size_t bone, std::size_t other, double otherShare);
/// For a node that is not an arm's.
Attachment attachmentAt(const Part& part, Vec p);

} // namespace durative::sculpt
