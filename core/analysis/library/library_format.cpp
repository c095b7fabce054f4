#include "core/analysis/library/library_format.h"

namespace durative {
namespace {

// SQLite keeps the comments, and shows them with the schema.
constexpr const char* libraryVersion1 = R"sql(
CREATE TABLE entries ( -- runs and sweeps
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  identity TEXT NOT NULL UNIQUE, -- the same in every library that holds this entry
  kind TEXT NOT NULL, -- 'run' or 'sweep'
  name TEXT NOT NULL,
  notes TEXT NOT NULL,
  created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, -- UTC
  version TEXT NOT NULL, -- of Durative
  character TEXT NOT NULL,
  script TEXT NOT NULL,
  preset TEXT,
  duration REAL NOT NULL, -- seconds, as are all times
  rate REAL, -- of a run's levels, in Hz
  character_xml TEXT NOT NULL,
  script_xml TEXT NOT NULL
);
CREATE TABLE levels (
  run INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
  time REAL NOT NULL,
  dimension TEXT NOT NULL,
  level REAL NOT NULL,
  PRIMARY KEY (run, time, dimension)
) WITHOUT ROWID;
CREATE TABLE activations (
  run INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
  number INTEGER NOT NULL, -- in order of firing, from 0
  time REAL NOT NULL,
  dimension TEXT NOT NULL,
  strength REAL NOT NULL,
  PRIMARY KEY (run, number)
) WITHOUT ROWID;
CREATE TABLE plans (
  sweep INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
  variants INTEGER NOT NULL,
  seed INTEGER, -- of random samples; NULL for a grid
  dimension TEXT NOT NULL, -- that is measured
  span_from REAL NOT NULL,
  span_to REAL NOT NULL,
  above REAL NOT NULL, -- the level for time_above
  lowest INTEGER NOT NULL, -- 1 where the peak is the lowest level
  whole_contract INTEGER NOT NULL -- 0 where only the swept run is judged
);
CREATE TABLE axes (
  sweep INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
  axis INTEGER NOT NULL, -- from 0
  parameter TEXT NOT NULL,
  value_from REAL NOT NULL,
  value_to REAL NOT NULL,
  steps INTEGER NOT NULL, -- samples ignore it
  logarithmic INTEGER NOT NULL,
  PRIMARY KEY (sweep, axis)
) WITHOUT ROWID;
CREATE TABLE results (
  sweep INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
  variant INTEGER NOT NULL, -- from 0
  peak REAL NOT NULL,
  time_to_peak REAL NOT NULL,
  half_life REAL, -- NULL where the level is not half way back when the span ends
  area REAL NOT NULL,
  time_above REAL NOT NULL,
  holds INTEGER NOT NULL, -- 1 where the contract holds
  PRIMARY KEY (sweep, variant)
) WITHOUT ROWID;
CREATE TABLE axis_values (
  sweep INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
  variant INTEGER NOT NULL,
  axis INTEGER NOT NULL,
  value REAL NOT NULL,
  PRIMARY KEY (sweep, variant, axis)
) WITHOUT ROWID;
CREATE VIEW runs AS
  SELECT id AS run, name, notes, created, version, character, script, preset, duration, rate
  FROM entries WHERE kind = 'run';
CREATE VIEW sweeps AS
  SELECT sweep, name, notes, created, version, character, script, preset, dimension, variants,
    (SELECT count(*) FROM results WHERE results.sweep = plans.sweep) AS finished
  FROM plans JOIN entries ON id = sweep;
CREATE VIEW variants AS
  SELECT sweep, variant, parameter, value, peak, time_to_peak, half_life, area, time_above, holds
  FROM axis_values JOIN axes USING (sweep, axis) JOIN results USING (sweep, variant);
)sql";

} // namespace

DatabaseFormat libraryFormat() {
    return {.contents = "runs",
            .applicationId = 0x44455272, // "DERr"
            .migrations = {libraryVersion1},
            .patience = std::chrono::seconds(120)};
}

std::string_view programVersion() {
    return DURATIVE_VERSION;
}

} // namespace durative
