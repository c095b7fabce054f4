#pragma once

#include "core/data/table.h"

#include <span>

namespace durative {

enum class RecordingKind { Plain, OpenFace, LiveLinkFace };

struct Series {
    std::string name;
    /// As the file has them, one for each of the recording's times. NaN where there is none.
    std::vector<double> values;
    /// The value that stands for a level of 1: 5 for OpenFace's own intensities.
    double fullScale = 1;
};

/// The samples of one participant: a stretch of the recording, in time order.
struct Group {
    std::string name;
    std::size_t first = 0;
    std::size_t count = 0;

    /// Its part of the times, or of a series' values.
    [[nodiscard]] std::span<const double> of(const std::vector<double>& all) const {
        return std::span(all).subspan(first, count);
    }
};

struct Recording {
    RecordingKind kind = RecordingKind::Plain;
    /// Empty where rows are counted instead.
    std::string timeName;
    /// In seconds. Dates and timecodes count from each group's earliest.
    std::vector<double> times;
    /// At least one.
    std::vector<Series> series;
    /// The one to show first: a face's smile, else the first that is no counter or identifier.
    std::size_t usual = 0;
    /// In order of first appearance, and none empty. Without a group column there is one, with no name.
    std::vector<Group> groups;

    /// By `findName`. Null for none.
    [[nodiscard]] const Series* find(std::string_view name) const;
};

struct RecordingOptions {
    /// Column names. Without a time column one is looked for.
    std::optional<std::string> time;
    std::optional<std::string> group;
    /// Read only this series, or the usual one for an empty name. A mistyped number in it is then an error.
    std::optional<std::string> only;
    /// Of timecodes, frame numbers, or rows where there is no time column.
    std::optional<double> rateHz;
};

/// Whatever is left out or assumed gets a warning. Gives nothing after an error.
std::optional<Recording> readRecording(const Table& table, const RecordingOptions& options, Diagnostics& diagnostics,
                                       const Progress& progress = {});

} // namespace durative
