#pragma once

#include "core/model/script_parts.h"
#include "viewers/playback/run_set.h"

#include <QSize>
#include <QString>

class QFontMetrics;

// Whom a character deals with, for those who show it or play with it.

namespace durative {

/// Whether the impulse moves a level towards whoever sends it, and whether it does anything when nobody does.
bool reachesSender(const Character& character, const Impulse& impulse);
bool worksWithoutSender(const Character& character, const Impulse& impulse);

/// Those known by then, the declared ones first.
std::vector<std::string> peopleAt(const Moment& moment);

/// A release for each impulse that is held then by nobody, by someone known, or by `also`.
std::vector<Event> releasesAt(const Moment& moment, const std::string& also);

/// The state towards whoever is faced, as "cold towards Ilya" or, where it is no different for others, "calm".
QString stateInWords(const State& state);

/// The name with that state. Where room is short, the state loses its person, and then goes under the name.
QString fittedName(const QString& name, const State& state, const QFontMetrics& metrics, QSize room);

} // namespace durative
