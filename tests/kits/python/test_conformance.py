from pathlib import Path
from xml.etree import ElementTree

import durative
import numpy as np
import pandas
import pytest

CASES = sorted((Path(__file__).parents[2] / "fixtures/conformance").rglob("*.levels.csv"))


def test_the_cases_are_found():
    assert len(CASES) == 13


@pytest.mark.parametrize("levels", CASES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_run_matches(levels):
    name, preset, *_ = levels.name.split(".")
    run = durative.load(levels.with_name(f"{name}.der.xml")).run(preset=preset, rate=30 if name == "edges" else 4)
    expected = pandas.read_csv(levels, index_col="time")
    assert list(run) == list(expected)
    np.testing.assert_allclose(run.to_pandas().reset_index(), expected.reset_index(), rtol=0, atol=1e-6)

    fired = pandas.read_csv(levels.with_name(f"{name}.{preset}.activations.csv"))
    assert [f"{one.dimension}[{one.target}]".removesuffix("[]") for one in run.activations] == list(fired.dimension)
    assert [one.strength for one in run.activations] == pytest.approx(list(fired.strength), abs=1e-6)
    if (path := levels.with_name(f"{name}.{preset}.states.csv")).exists():
        states = pandas.read_csv(path, keep_default_na=False)
        assert [(one.target, one.state) for one in run.states] == list(zip(states.target, states.state, strict=True))


def test_a_world_matches():
    path = CASES[0].parent / "format2/companion.der.xml"
    her = durative.load(path).world().spawn("p")
    for event in ElementTree.parse(path).find("script"):
        her.world.advance(float(event.get("at").replace("1.25min", "75")) - her.world.time)
        if event.tag == "release":
            her.release(event.get("name"))
        else:
            tell = her.hold if event.get("held") else her.send
            tell(
                event.get("name"),
                float(event.get("intensity", 1)),
                target=event.get("target"),
                cause=event.get("cause"),
            )
    her.world.advance(118 - her.world.time)
    for name, level in pandas.read_csv(path.with_name("companion.p.levels.csv"), index_col="time").loc[118].items():
        assert her.level(*name.rstrip("]").split("[")) == pytest.approx(level, abs=1e-4)
