from pathlib import Path

import durative
import pytest


@pytest.fixture
def source():
    return Path(__file__).parents[3]


@pytest.fixture
def mara():
    return durative.load(durative.GALLERY / "companion.der.xml")


@pytest.fixture
def her(mara):
    return mara.world().spawn()
