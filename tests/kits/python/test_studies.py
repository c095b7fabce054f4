import pickle

import durative
import numpy as np
import pandas
import pytest
from dask.distributed import Client
from durative.samples import study


def test_check_sees_changed_traits(mara):
    assert mara.check()
    verdict = mara.with_traits(pride=1, temper=-1).check(script="on the road")
    assert not verdict and verdict.failed_expectations
    with pytest.raises(ValueError, match="did you mean 'a week'"):
        mara.check(script="a weak")


def test_a_sweep_is_a_table(mara):
    table = mara.sweep({"fear.decay": (1, 4, 3, "log")}, from_=48)
    assert table.to_pandas()["fear.decay"].tolist() == [1, 2, 4]
    assert table["half_life"] == pytest.approx([1, 2, 4], abs=0.01)
    assert pickle.loads(pickle.dumps(table)) == table
    with pytest.raises(ValueError, match="not a list"):
        mara.sweep({"fear.decay": [2, 5, 10]})


def test_a_script_is_a_name_a_text_or_a_file(mara, tmp_path):
    text = '<script duration="2"><impulse at="0" name="combat"/><expect at="1" state="calm"/></script>'
    (tmp_path / "take.xml").write_text(text)
    for script in text, tmp_path / "take.xml", str(tmp_path / "take.xml"):
        assert mara.run(script).time[-1] == 2
        assert not mara.check(script=script)


def by_time_spans(data):
    return pandas.DataFrame({"anger": data["anger"]}, pandas.to_timedelta(data["time"], "s").rename("time"))


@pytest.mark.parametrize("form", [dict, pandas.DataFrame, by_time_spans])
def test_fit_finds_a_half_life(form):
    time = np.arange(40.0)
    anger = 0.1 + 0.8 * 2 ** (-time / 7) + np.random.default_rng(1).normal(0, 0.002, 40)
    anger[5] = np.nan
    with pytest.warns(UserWarning, match=r"^data\.csv:7"):
        fitted = durative.fit(form({"time": time, "anger": anger}), replicates=0)
    assert fitted["parameters"]["half_life"] == pytest.approx(7, abs=0.1)


def aged(world):
    world.advance(5)
    return world


def test_characters_and_worlds_spread_over_dask(mara, her):
    her.send("betrayal", target="Ilya")
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        days = study.study(client)
        far = client.submit(aged, her.world).result()
        with pytest.raises(LookupError, match="unknown script"):
            client.submit(mara.run, "none").result()
    assert days[-1] < days[0] == study.days_of_grudge(mara, 0) < days[1]
    assert far[0].describe() == aged(her.world)[0].describe()


def test_the_readme_runs(source, capsys):
    exec((source / "app/kits/python/README.md").read_text().split("```")[1].removeprefix("python"), {})
    assert 'mostly over "a joke about her sword"' in capsys.readouterr().out
