"""The results of runs and sweeps, as plain values."""

from collections.abc import Iterator, Mapping
from ctypes import byref, c_char_p, c_double, c_uint32
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from durative._library import ask, decoded, functions, names

if TYPE_CHECKING:
    import pandas

Column = NDArray[np.float64]


class Table(Mapping[str, Column]):
    """Columns of numbers, by their names."""

    def __init__(self, columns: Mapping[str, Column]) -> None:
        self._columns = dict(columns)

    def __getitem__(self, name: str) -> Column:
        if name not in self._columns:
            raise KeyError(f"there is no column {name!r}; there are {', '.join(self._columns)}")
        return self._columns[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Table)
            and list(self) == list(other)
            and all(np.array_equal(self[name], other[name], equal_nan=True) for name in self)
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(next(iter(self.values()), ()))} rows: {', '.join(self)}>"

    def to_pandas(self) -> "pandas.DataFrame":
        import pandas

        return pandas.DataFrame(self._columns)


class Activation(NamedTuple):
    time: float
    dimension: str
    target: str
    strength: float


class StateChange(NamedTuple):
    time: float
    state: str
    target: str


class Line(NamedTuple):
    time: float
    text: str
    seconds: float


class Run(Table):
    """A script that was played. It has a column for each level, such as `run["anger[player]"]`."""

    def __init__(self, handle: int) -> None:
        samples = c_double * functions["run_sample_count"](handle)

        def copied(address: int) -> Column:
            return np.array(samples.from_address(address))

        levels = functions["run_levels"]
        super().__init__({name: copied(levels(handle, i)) for i, name in enumerate(names("run_column", handle))})
        self.time = copied(functions["run_times"](handle))
        self.activations: list[Activation] = []
        self.states: list[StateChange] = []
        self.lines: list[Line] = []
        kind, time, name, target = c_uint32(), c_double(), c_char_p(), c_char_p()
        for event in range(functions["run_event_count"](handle)):
            value = ask(c_double, "run_event", handle, event, byref(kind), byref(time), byref(name), byref(target))
            if kind.value == 0:
                self.activations.append(Activation(time.value, decoded(name.value), decoded(target.value), value))
            elif kind.value == 1:
                self.states.append(StateChange(time.value, decoded(name.value), decoded(target.value)))
            elif kind.value == 2:
                self.lines.append(Line(time.value, decoded(name.value), value))

    def to_pandas(self) -> "pandas.DataFrame":
        """With the times as its index."""
        return super().to_pandas().set_axis(self.time).rename_axis("time")
