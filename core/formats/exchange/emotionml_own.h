#pragma once

#include "core/document/xml/xml.h"
#include "core/formats/exchange/remarks.h"
#include "core/model/character.h"

// Events in the elements of our own namespace, which keep what EmotionML has no place for.

namespace durative::emotionml {

/// What an `<emotion>` cannot say of its event. It has no attributes where there is nothing.
XmlNode detailsXml(const Event& event);
/// Fills in those. `at` becomes the part of the time below a millisecond.
void readDetails(const XmlNode& element, Event& event);

/// The whole of an event that a mind was given.
XmlNode givenXml(const Event& event);
Event readGiven(const XmlNode& element, Remarks& remarks);

} // namespace durative::emotionml
