"""Emotions that last, for virtual characters. Begin with `load`."""

from durative._calibration import Calibration
from durative._character import GALLERY, Character, load, parse
from durative._command import Verdict, fit
from durative._instance import Face, Hearing, Instance, Reply, Why
from durative._library import BadValueError, DurativeError, UnknownNameError, version
from durative._link import Link
from durative._run import Activation, Line, Run, StateChange, Table
from durative._world import Fired, World

__all__ = [
    "GALLERY",
    "Activation",
    "BadValueError",
    "Calibration",
    "Character",
    "DurativeError",
    "Face",
    "Fired",
    "Hearing",
    "Instance",
    "Line",
    "Link",
    "Reply",
    "Run",
    "StateChange",
    "Table",
    "UnknownNameError",
    "Verdict",
    "Why",
    "World",
    "fit",
    "load",
    "parse",
]
__version__ = version()
