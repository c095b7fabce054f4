"""A character's parameters, fitted to people's events and ratings."""

import csv
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy

from durative._library import UnknownNameError

if TYPE_CHECKING:
    import pandas
    from matplotlib.axes import Axes

    from durative._character import Character


class Calibration:
    """Times are in the data's unit. An interval is None where the data do not determine the parameter."""

    def __init__(self, report: dict[str, Any], fitted: str, characters: Callable[[int], "Character"]) -> None:
        self.time_unit: str = report["time_unit"]
        self._unit_seconds: float = report["unit_seconds"]
        self.group: dict[str, Any] = report["population"]
        """The usual person's `parameters`, `intervals` and `doubts`, and the `spreads` between people."""
        self.people: dict[str, dict[str, Any]] = {person["group"]: person for person in report["groups"]}
        """The same of each person, by name."""
        self.held_out: dict[str, Any] | None = report.get("held_out")
        """The errors `character`, `mean` and `ar1`, and what each `saw`."""
        self.dimensions: dict[str, Any] = report["dimensions"]
        self._fitted = list(csv.DictReader(fitted.splitlines()))
        self._characters = characters

    def __repr__(self) -> str:
        return f"<Calibration of {len(self.people)} people: {', '.join(self.group['parameters'])}>"

    def character(self, person: str | int | None = None) -> "Character":
        """One of the people, or the group. Its script "the study" has the events."""
        return self._characters(0 if person is None else 1 + self._place(person))

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each person and parameter."""
        import pandas

        columns = ["person", "parameter", "estimate", "low", "high", "doubt"]
        return pandas.DataFrame(
            [
                [person, name, *self._estimate(own, name), own["doubts"].get(name, "")]
                for person, own in self.people.items()
                for name in own["parameters"]
            ],
            columns=columns,
        )

    def plot_person(self, axes: "Axes", person: str | int, dimension: str | None = None) -> None:
        """Draws someone's ratings over the level of their character, with matplotlib."""
        dimension = dimension or next(iter(self.dimensions))
        spelt = list(dict.fromkeys(row["group"] for row in self._fitted))[self._place(person)]
        rows = [row for row in self._fitted if (row["group"], row["dimension"]) == (spelt, dimension)]
        if "noise" in self.dimensions[dimension]:  # which a diary without events lacks
            seconds = max(float(rows[-1]["time"]) * self._unit_seconds, 1)
            character = self.character(person)
            run = character.run(character.scripts[-1], rate=4000 / seconds)
            level = numpy.interp(
                run[dimension], self.dimensions[dimension]["range"], self.dimensions[dimension]["scale"]
            )
            axes.plot(run.time / self._unit_seconds, level, lw=0.8, label="character")
        else:
            axes.axhline(float(rows[0]["fitted"]), lw=0.8, label="rest")
        for held_out, label, fill in (("0", "ratings", "black"), ("1", "held out", "white")):
            if rated := [row for row in rows if row["rating"] and row["held_out"] == held_out]:
                points = [float(row["time"]) for row in rated], [float(row["rating"]) for row in rated]
                axes.plot(*points, "o", color="black", markerfacecolor=fill, markersize=3, label=label)
        time = "trial" if self.time_unit == "trials" else f"time ({self.time_unit})"
        axes.set(xlabel=time, ylabel=self.dimensions[dimension]["column"])
        axes.legend(
            frameon=False,
            loc="lower left",
            bbox_to_anchor=(0, 1),
            ncols=3,
            borderaxespad=0,
            fontsize="small",
            handlelength=1,
            columnspacing=1,
        )

    def plot_forest(self, axes: "Axes", parameter: str) -> None:
        """Draws everybody's estimate and interval in order, with the group's as a band."""
        from matplotlib import ticker

        if parameter not in self.group["parameters"]:
            raise UnknownNameError(f"{parameter!r} was not free; these were: {', '.join(self.group['parameters'])}")
        rows = sorted(self._estimate(own, parameter) for own in self.people.values() if own["intervals"][parameter])
        places = range(1, len(rows) + 1)
        axes.hlines(places, [row[1] for row in rows], [row[2] for row in rows], lw=0.8)
        axes.plot([row[0] for row in rows], places, "o", markersize=2)
        value, low, high = self._estimate(self.group, parameter)
        axes.axvspan(low, high, color="0.85", zorder=0)
        axes.axvline(value, color="black", lw=0.8, ls="--")
        is_time = parameter.rpartition(".")[2] in ("decay", "onset", "sustain")
        axes.set(
            xlabel=f"{parameter} ({self.time_unit})" if is_time else parameter, ylabel="people, in order", yticks=[]
        )
        if is_time:
            axes.set_xscale("log")
            axes.xaxis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5)))
            axes.xaxis.set(major_formatter="{x:g}", minor_formatter=ticker.NullFormatter())

    def _place(self, person: str | int) -> int:
        if str(person) not in self.people:
            raise UnknownNameError(f"there is no person {person!r}")
        return list(self.people).index(str(person))

    @staticmethod
    def _estimate(own: dict[str, Any], name: str) -> tuple[float, float, float]:
        interval = own["intervals"][name]
        return (own["parameters"][name], *interval) if interval else (math.nan,) * 3
