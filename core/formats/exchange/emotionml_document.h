#pragma once

#include "core/document/xml/xml.h"
#include "core/formats/exchange/emotionml_clip.h"
#include "core/formats/exchange/emotionml_vocabulary.h"
#include "core/formats/exchange/remarks.h"
#include "core/model/character.h"

// What an EmotionML 1.0 document says, as plain values.

namespace durative::emotionml {

/// A category, dimension, appraisal or action tendency.
struct Descriptor {
    std::string tag;
    std::string name;
    std::optional<Original> original;
    std::optional<double> value;
    /// Empty without a trace.
    std::vector<double> samples;
    double rateHz = 0;
    Origin origin;
};

/// In milliseconds.
struct Timing {
    /// Since 1970.
    std::optional<double> start;
    std::optional<double> end;
    std::optional<double> duration;
    std::string anchorUri;
    bool fromAnchorEnd = false;
    std::optional<double> offset;
    /// What `anchorUri` names of a recording.
    std::optional<Clip> anchorClip;
    /// The clip that expresses the emotion.
    std::optional<Clip> inMedia;

    /// Whether its attributes say when it starts.
    [[nodiscard]] bool isPlaced() const { return start || end || offset || !anchorUri.empty(); }
    [[nodiscard]] bool statesEnd() const { return end || duration || (inMedia && inMedia->end); }
};

struct Emotion {
    std::string id;
    Timing timing;
    std::vector<Descriptor> descriptors;
    /// The label, cause, target, valence and origin of its events. Its `at` is the part below a millisecond.
    Event common;
    /// It holds the levels that an exported run gave, and not what the run was given.
    bool isResult = false;
};

struct Document {
    std::vector<Emotion> emotions;
    /// Of an exported run.
    std::string scriptName;
    std::optional<Micros> duration;
    /// Of an exported run of a mind: the events from which it made the emotions.
    std::optional<std::vector<Event>> given;
    /// That run also depended on what a script of events cannot hold.
    bool isGivenInPart = false;
};

/// Reads `<emotionml>`, a lone `<emotion>`, or the emotions inside a host such as EMMA or SSML. A breach of the
/// specification is an error where it leaves the meaning unclear, and a warning where it does not.
Document readDocument(XmlNode tree, Remarks& remarks);

} // namespace durative::emotionml
