import gc
import pickle
import socket

import durative
import numpy as np
import pytest


def test_a_companion_feels_explains_and_answers(her):
    her.send("betrayal", target="Иля", cause="the sold route")
    her.world.advance(2)
    assert (her.state("Иля"), her.state("Bren"), her.people()) == ("furious", "warm", ["player", "Bren", "Иля"])
    assert her.levels("Иля")["trust"] == her.level("trust") == pytest.approx(-0.7)
    assert her.why("trust", "Иля") == (0, {"the sold route": pytest.approx(-0.7)})
    assert her.why("trust", "Bren") == (0.6, {})
    assert 'anger towards "Иля", mostly over "the sold route"' in her.describe()
    assert her.world.activations() == [(her, 0, "scowl", "", 1)]
    assert her.reply("betrayal", target="Иля").text == "I trusted you."
    assert her.reply("camp") is None
    assert her.hear("I hate you\0\ud800", speaker="player").impulse == "insult"
    assert her.hear("It is Tuesday") is None


def test_a_face_scowls_and_speaks(her):
    her.send("betrayal")
    assert her.say("Father", 2) == pytest.approx(2)
    openings = []
    for _ in range(8):
        her.world.advance(0.1)
        openings.append(her.face("vrm1").shapes["aa"])
    assert max(openings) > 0.3
    assert her.face(idle=False).shapes["browDownLeft"] > 0.4
    assert her.face(idle=False).yaw == 0 != her.face().yaw


def test_a_take_replays(mara, her):
    her.start_take()
    her.hold("combat", cause="wolves")
    her.world.advance(3)
    her.release("combat")
    her.set_level("trust", 0.4, target="player", over=1)
    her.world.advance(2)
    run = mara.run(her.take())
    assert run.time[-1] == 5
    assert (run["fear"][-1], run["trust[player]"][-1]) == pytest.approx((her.level("fear"), 0.4), abs=1e-5)


def test_a_crowd_takes_arrays(mara):
    world = mara.world(threads=2)
    assert world.levels("fear").shape == (0,)
    slots = world.spawn_many(5)
    world.send_all(slots[1:3], "combat", [0.5, 1])
    world.send_all(slots == 4, "combat")
    world.send_all([], "combat")
    world.advance(0.5)
    fear = world.levels("fear")
    np.testing.assert_allclose(fear, [0, 0.35, 0.7, 0, 0.7], atol=1e-6)
    world[2].remove()
    world.spawn_many(10_000)
    assert fear[2] > 0 == world.levels("fear")[2]
    assert [one.slot for one in world][:3] == [0, 1, 2]
    saved = world.save()
    world.send_all([world.spawn().slot], "combat")
    world.restore(saved)
    with pytest.raises(durative.BadValueError, match="not slots"):
        world.send_all([len(world)], "combat")


def test_a_mind_takes_news(source):
    def spawned(name):
        return durative.load(source / f"resources/examples/{name}.der.xml").world().spawn()

    pet = spawned("pet")
    pet.set_present(["Bob", "kitchen"])
    pet.send("kick", target="Bob")
    pet.world.advance(0.5)
    assert pet.stance("Bob") == "flee"
    pet.forget()
    pet.interrupt()
    assert pet.pursued_drive() is None

    planner = (
        durative.parse("""<character><impulse name="joy"/><impulse name="distress"/>
        <dimension name="glad" decay="never"><effect impulse="joy" gain="0.1"/></dimension>
        <goals><goal name="job" desirability="1" undesirability="1" likelihood="0.1"/></goals></character>""")
        .world()
        .spawn()
    )
    planner.set_goal_likelihood("job", 0.5)
    planner.set_goal_outcome("job", True, by="Ann")
    planner.world.advance(2)
    assert planner.level("glad") > 0 and len(planner.why("glad").causes) == 1
    for tell in planner.set_fact, planner.set_step_outcome, planner.set_step_probability:
        with pytest.raises(LookupError, match="'rain'"):
            tell("rain", True)


def test_errors_are_pythons_own(mara, her, tmp_path):
    with pytest.raises(LookupError, match="did you mean 'insult'"):
        her.send("insut")
    with pytest.raises(ValueError, match="intensity cannot be 2"):
        her.send("insult", 2)
    with pytest.raises(TypeError, match="a number, not 'much'"):
        her.send("insult", "much")
    with pytest.raises(TypeError, match="a text, not 42"):
        her.send("insult", target=42)
    with pytest.raises(ValueError, match="number cannot be -1"):
        her.world.spawn_many(-1)
    with pytest.raises(ValueError, match="not slots"):
        her.world.send_all([7], "gift")
    with pytest.raises(LookupError, match="preset"):
        her.world.spawn("tired")
    with pytest.raises(ValueError, match="damaged"):
        her.restore(her.save()[:-1])
    with pytest.raises(FileNotFoundError):
        durative.load(tmp_path / "none.xml")
    with pytest.raises(ValueError, match="character:1"):
        durative.parse("<character><dimension/></character>")
    with pytest.raises(KeyError, match=r"anger\[player\]"):
        mara.run()["anger"]
    her.remove()
    assert len(her.world) == 0
    with pytest.raises(durative.UnknownNameError, match="removed"):
        her.level("fear")


def test_an_instance_pickles_with_its_family_traits_and_causes(tmp_path):
    (tmp_path / "люди").mkdir()
    base = tmp_path / "base.xml"
    base.write_bytes((durative.GALLERY / "companion.der.xml").read_bytes())
    (tmp_path / "люди/mara.xml").write_text('<character name="Mara" extends="../base.xml"/>')
    her = durative.load(tmp_path / "люди/mara.xml").with_traits(temper=1).world().spawn()
    gc.collect()
    her.send("insult", target="player", cause="a joke")
    base.unlink()
    copy = pickle.loads(pickle.dumps(her))
    for one in her, copy:
        one.world.advance(9)
    assert copy.world.character.traits["temper"] == 1
    assert copy.levels() == her.levels()
    assert copy.describe() == her.describe() and "a joke" in copy.describe()
    assert copy.world.character.sweep({"anger.decay": (2, 4, 2)})["anger.decay"].tolist() == [2, 4]


def test_a_reload_finds_names_again(her):
    her.send("combat")
    her.world.advance(0.5)
    her.world.reload(durative.parse('<character><dimension name="dread" was="fear" decay="1"/></character>'))
    assert her.level("fear") == her.level("dread") == pytest.approx(0.7)


def test_an_edit_from_the_studio_acts_at_the_next_step(her, source):
    world = her.world
    her.set_name("Mara by the fire")
    with world.link(port=0) as link, socket.create_connection(("127.0.0.1", link.port), timeout=10) as studio:
        studio.sendall((source / "tests/kits/edit.request").read_bytes())
        assert b"Mara by the fire" in studio.recv(4096)
        with pytest.raises(durative.DurativeError, match="cannot listen"):
            world.link(port=link.port)
    world.advance(0)
    assert her.level("glee") == 0.5
    assert pickle.loads(pickle.dumps(world)).character.dimensions == ("glee",)
