"""Runs durative.exe under Wine and the given Linux build side by side, in the folder of the Windows kit."""

import math
import re
import shutil
import subprocess
import sys
from pathlib import Path

NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")


def output(program, words, given=""):
    done = subprocess.run([*program, *words], input=given.encode(), capture_output=True, timeout=120, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode().replace("\r\n", "\n")


def require_alike(found, expected, what):
    numbers = zip(NUMBER.findall(found), NUMBER.findall(expected), strict=False)
    if NUMBER.sub("#", found) != NUMBER.sub("#", expected) or not all(
        math.isclose(float(one), float(other), rel_tol=1e-5, abs_tol=1e-6) for one, other in numbers
    ):
        sys.exit(f"{what} gave\n{found[:1000]}\nand not\n{expected[:1000]}")


def main():
    windows, linux = ["wine", "durative.exe"], [sys.argv[1]]
    cases = sorted(Path("conformance").rglob("*.levels.csv"))
    assert len(cases) == 13
    for case in cases:
        name, preset = case.name.split(".")[:2]
        words = [
            "run",
            str(case.with_name(f"{name}.der.xml")),
            "--preset",
            preset,
            "--rate",
            "30" if name == "edges" else "4",
        ]
        require_alike(output(windows, words)[1], case.read_text(encoding="utf-8"), case)

    her = shutil.copy("gallery/companion.der.xml", "Юлия 試.der.xml")
    Path("оценки.csv").write_text("t;é\n" + "".join(f"{t};{0.9**t:.3f}\n" for t in range(30)), encoding="cp1252")
    for status, words, given in [
        (0, ["check", her], ""),
        (0, ["run", her, "--rate", "0.001", "-o", "итог.csv"], ""),
        (0, ["sweep", "examples/actor.der.xml", "--vary", "anger.decay=1:8:3"], ""),
        (0, ["fit", "оценки.csv", "--y", "é"], ""),
        (0, ["appraise"], "I hate you\n"),
        (0, ["serve", her, "--stdio", "--clock", "manual"], '{"impulse":"insult","target":"Иля"}\n{"advance":1}\n'),
        (2, ["check", "нет.der.xml"], ""),
    ]:
        found, expected = output(windows, words, given), output(linux, words, given)
        require_alike("".join(found[1:]), "".join(expected[1:]), words)
        assert found[0] == expected[0] == status, (words, found)
    print("durative.exe gives what durative does.")


main()
