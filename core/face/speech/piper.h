#pragma once

#include "core/face/speech/synthesis.h"

// Piper's neural voices, which users install for themselves.

namespace durative {

/// Where a voice's two files go: NAME.onnx and NAME.onnx.json. `DURATIVE_VOICES` names another folder.
std::filesystem::path piperFolder();

/// The names of those that are there, in order, such as en_US-ljspeech-medium.
std::vector<std::string> piperVoices();

/// The wanted voice, if it is installed and speaks the line's language. Else, for any language but English, the first
/// that does. Empty for none.
std::string piperVoiceFor(const Line& line, const std::string& wanted);

/// A sentence where that voice is not installed, and else nothing.
std::string absentVoiceWarning(const std::string& wanted);

/// Runs `piper`, and finds the words in its sound with `program`. Where they are not found, all start as one.
/// Throws `std::runtime_error`.
Synthesis speakWithPiper(const std::filesystem::path& program, const std::string& voice, const Line& line);

/// Higher by a factor, and shorter by as much.
Synthesis repitched(Synthesis synthesis, double factor);

} // namespace durative
