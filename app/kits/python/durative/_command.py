"""What the `durative` command does for this package: check, sweep, fit and calibrate."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from durative._library import HOME, BadValueError, DurativeError
from durative._run import Table

if TYPE_CHECKING:
    import pandas

PROGRAM = HOME / "bin" / "durative"
Data: TypeAlias = "str | os.PathLike[str] | Mapping[str, ArrayLike] | pandas.DataFrame"


@dataclass(frozen=True)
class Verdict:
    """It is true where the contract holds. The lists are those of `durative check --json`."""

    holds: bool
    violations: list[dict[str, Any]]
    failed_expectations: list[dict[str, Any]]
    warnings: list[dict[str, Any]]

    def __bool__(self) -> bool:
        return self.holds


def flags(options: Mapping[str, object]) -> list[str]:
    """`time_unit="ms"` becomes `--time-unit=ms`, and `from_` becomes `--from`. A list repeats its flag."""
    given = []
    for name, value in options.items():
        flag = "--" + name.strip("_").replace("_", "-")
        if value is True:
            given.append(flag)
        elif value is not None and value is not False:
            given += [f"{flag}={one}" for one in (value if isinstance(value, list | tuple) else [value])]
    return given


def command(name: str, path: Path, options: Mapping[str, object], hidden: str = "", *more: Path) -> tuple[int, str]:
    """The exit status and the output. `hidden` is a temporary folder, which messages should not name."""
    words = [str(PROGRAM), name, *flags(options), "--", str(path), *map(str, more)]
    done = subprocess.run(words, capture_output=True, stdin=subprocess.DEVNULL)
    output, remarks = (text.decode(errors="replace").replace(hidden, "").strip() for text in (done.stdout, done.stderr))
    if done.returncode not in (0, 1) or (done.returncode == 1 and not output):
        raise (BadValueError if done.returncode == 2 else DurativeError)(remarks or f"durative {name} was ended")
    if remarks and name != "check":
        warnings.warn(remarks, stacklevel=3)
    return done.returncode, output


def verdict_of(status: int, output: str) -> Verdict:
    report = json.loads(output)
    return Verdict(status == 0, report["violations"], report["failed_expectations"], report["warnings"])


def table_of(output: str) -> Table:
    header, *rows = csv.reader(output.splitlines())
    return Table({name: np.array([float(row[i] or "nan") for row in rows]) for i, name in enumerate(header)})


def _write(data: "Mapping[str, ArrayLike] | pandas.DataFrame", path: Path) -> None:
    if isinstance(data, Mapping):
        columns: Iterable[Iterable[object]] = [np.asarray(column).tolist() for column in data.values()]
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([list(data), *zip(*columns, strict=True)])
    else:
        frame = data.reset_index(drop=not any(data.index.names))
        for name in frame.select_dtypes("timedelta"):
            frame[name] = frame[name].dt.total_seconds()
        frame.to_csv(path, index=False)


def file_of(data: Data, spare: Path) -> Path:
    """Its own, or else `spare`, which it is written to."""
    if isinstance(data, str | os.PathLike):
        return Path(data)
    _write(data, spare)
    return spare


def fit(data: Data, **options: object) -> Any:
    """Fits a decay, an envelope or a sigmoid to a file, a data frame or columns by their names.

    The options are the flags of `durative fit`, such as `y="anger", group="participant"`, and the result is its JSON.
    """
    with tempfile.TemporaryDirectory() as folder:
        path = file_of(data, Path(folder, "data.csv"))
        return json.loads(command("fit", path, {**options, "json": True}, folder + os.sep)[1])


def main() -> NoReturn:
    os.execv(PROGRAM, ["durative", *sys.argv[1:]])
