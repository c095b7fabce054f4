import re

import durative
import pandas
import pytest


@pytest.fixture
def examples(source):
    return source / "resources/examples"


def test_a_data_frame_gives_people_and_their_characters(examples):
    participant = durative.load(examples / "participant.der.xml")
    data = pandas.read_csv(examples / "study.csv")
    found = participant.calibrate(data, "happiness", "happiness", scale="0:100", hold_out=0.3)
    assert found.time_unit == "trials"
    assert found.group["parameters"]["happiness.decay"] == pytest.approx(3, abs=0.6)
    assert found.held_out["character"] < min(found.held_out["ar1"], found.held_out["mean"])
    assert len(found.to_pandas()) == 24 * 4
    rest = found.people["P07"]["parameters"]["happiness.rest"]
    assert found.character("P07").run("the study")["happiness"][0] == pytest.approx(rest, abs=1e-5)
    with pytest.raises(LookupError, match="P99"):
        found.character("P99")


def test_the_manual_goes_from_a_table_to_two_panels(source, examples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "Agg")
    code = re.search(r"```python\n(.*?)```", (source / "docs/guides/figures.md").read_text(), re.DOTALL)[1]
    names = {}
    exec(code.replace("/usr/share/durative/examples", str(examples)), names)
    assert (tmp_path / "happiness.pdf").read_bytes().startswith(b"%PDF")
    assert len(names["right"].collections[0].get_segments()) == 24
