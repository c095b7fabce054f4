"""How long does a grudge last, by pride? The runs are spread over Dask: give a scheduler's address, or none."""

import sys

import durative
from dask.distributed import Client


def days_of_grudge(character: durative.Character, pride: float) -> float:
    run = character.with_traits(pride=pride).run("a week", rate=1)
    return float((run["grudge[Ilya]"] > 0.4).sum() / character.day)


def study(client: Client) -> dict[float, float]:
    mara = durative.load(durative.GALLERY / "companion.der.xml")
    prides = [step / 4 for step in range(-4, 5)]
    days = client.gather(client.map(days_of_grudge, [mara] * len(prides), prides))
    return dict(zip(prides, days, strict=True))


if __name__ == "__main__":
    with Client(sys.argv[1]) if sys.argv[1:] else Client(host="127.0.0.1", dashboard_address=None) as cluster:
        for pride, days in study(cluster).items():
            print(f"pride {pride:+.2f}: {days:.1f} days")
