#pragma once

#include "core/face/head/sculpt/field.h"
#include "core/face/head/sculpt/rings.h"

namespace durative::sculpt {

/// A point of the skin, folded onto the left half, and where it lies among the features. Masks run from 0 to 1.
struct Site {
    Site(const Field& skull, Vec point, bool brow = false);

    /// A move over the skull, outwards from the midline and up, and then off it by `swell`.
    [[nodiscard]] Vec slide(double out, double up, double swell = 0) const;
    /// Raises the edges of the lids by shares of the opening, and keeps them on the eyeball.
    /// With `shutting` they start from a straight slit.
    [[nodiscard]] Vec lids(double upperShare, double lowerShare, bool shutting = false) const;
    [[nodiscard]] Vec pout(double amount) const { return forward * (amount * facing); }

    [[nodiscard]] double lidCrease() const;
    [[nodiscard]] double nearMouth(double reach) const;
    /// 1 at the mouth's corner, and 0 on the midline.
    [[nodiscard]] double nearCorner(double reach) const;

    const Field& field;
    Vec p;
    /// A brow is no part of the skin: it glides over the lids and ignores them.
    bool onBrow;
    RingPlace eye;
    RingPlace mouth;
    /// Of the angle round the mouth. `upper` and `lower` are the sine on their own lip, and 0 on the other.
    double cosine;
    double sine;
    double upper;
    double lower;
    /// Masks: the front of the head, the nose, and what is clear of the lids.
    double facing;
    double nose;
    double clear;
};

} // namespace durative::sculpt
