#pragma once

#include "core/document/edit/references.h"
#include "editors/document/document.h"
#include "viewers/playback/playback.h"

#include <QPointF>

class QLineEdit;

// Edits that several panels make. Each is one undo step.

namespace durative {

/// Sets a field of some elements to what the user typed; nothing typed means the default.
/// Returns why that was refused, or nothing.
QString setTyped(Document& document, const std::vector<NodeId>& ids, std::string_view field, const QString& typed);

/// The same for the text of a reply, with its tags.
QString setTypedReply(Document& document, NodeId reply, const QString& markup);

/// Lets the document count what is typed into a field as unsaved until it is entered, unless it would be refused.
/// `enter` makes the edit for a text, and must change no widget.
void followTyping(Document& document, QLineEdit* field, const std::function<void(const QString&)>& enter);

/// What a field that names things can be: the declared names of one or two sorts, or its choices.
QStringList namesOffered(const Document& document, const Field& field);

/// A number of this field, to three digits. A time has a unit, which is days where the file states it so.
QString numberText(const Document& document, NodeId element, const Field& field, double value);

/// For a tooltip: these words, and under them the element's description if it has one. Empty without either.
QString describedToolTip(const Document& document, NodeId element, const QString& words = {});

/// Wires an impulse or a valence to a dimension, and selects the new effect.
void wireEffect(Document& document, const Playback& playback, const Effect& source, const Dimension& dimension,
                std::optional<double> gain = {});

/// Selects the new influence.
void wireInfluence(Document& document, const std::string& from, NodeId effect, FilterTarget on = FilterTarget::Peak,
                   std::optional<double> gain = {});

/// The script that is playing, as the document has it now; null for none.
const Script* playingScript(const Document& document, const Playback& playback);

/// The dimension that a command should start from: the one asked about, else the selected one or that of the selected
/// wire or bound, else the first that is bounded, else the first emotion. The document must have one.
const Dimension& dimensionInMind(const Document& document, const Playback& playback);

/// Where new events go: into the playing script or its chosen option, or where none plays, a script that this adds.
NodeId holderOfNewEvents(TreeEdit& edit, const Document& document, const Playback& playback);

/// Adds an event there, and selects it.
void addToScript(Document& document, const Playback& playback, const QString& undoText, Micros at,
                 const XmlNode& element);
/// The same for a line without words, and a pose without action units.
void addLineToScript(Document& document, const Playback& playback, Micros at);
void addPoseToScript(Document& document, const Playback& playback, Micros at);

/// Moves the selected events of the playing script a step across in time, or up or down in value.
void nudgeEvents(Document& document, const Playback& playback, QPointF direction, Qt::KeyboardModifiers modifiers);

/// Makes a change, and states the colour of each dimension that would otherwise get another one from it.
void changeKeepingColors(TreeEdit& edit, const Character& before, const Document::Change& change);

} // namespace durative
