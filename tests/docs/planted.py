"""Pages with one mistake each, all of which the test must find."""

from collections.abc import Iterator
from pathlib import Path

from links import broken_links
from manual import Manual
from not_run import NotRun
from pages import Page

SERVE = "durative serve /usr/share/durative/examples/actor.der.xml"
MISTAKES = [
    ("```sh\ndurative run missing.der.xml\n```", "exits with 2, not 0"),
    ("1. In a list:\n\n   ```sh\n   true\n   false\n   ```", ":5: it exits with 1"),
    ("```sh\ntrue   # exits with 1\n```", "exits with 0, not 1"),
    ("```sh\nfalse | cat; true\n```", "exits with 1"),
    ("```sh\nfor each in false true; do\n  $each\ndone\n```", "exits with 1"),
    ("```sh\ndurative run resources/examples/actor.der.xml\n```", "exits with 2"),
    ("```sh\necho 'unfinished\n```", "not a whole command"),
    ("```console\n$ echo one\ntwo\n```", "prints something else"),
    ("```\n$ seq 3\n1\n…\n2\n```", "prints something else"),
    ("```console\n$ echo unshown\n```", "prints something else"),
    ("Save `a.txt`:\n\n```\none\n```\n\n```console\n$ cat a.txt\ntwo\n```", "cat a.txt\none"),
    ("```sh\n./dev unlisted\n```", "exits with 127"),
    ("```sh\n./dev test && false\n```", "exits with 127"),
    ("```sh\necho sudo anything\n```", "does not run 'sudo'"),
    ("```sh\necho --vmc tablet.invalid:39539\n```", "a port of this computer"),
    ("```sh\necho --listen 0.0.0.0:9000\n```", "a port of this computer"),
    (f"```sh\n{SERVE} --listen 9000 --duration 0.5 &\nwait\necho --send 9000\n```", "has already ended"),
    ("```\ndurative run CHARACTER\n    [--speed S]\n```", "'--speed' is not in the help"),
    ("```\ndurative run actor.der.xml\n```", "belongs in an sh block"),
    ("Type this:\n\n    durative run actor.der.xml", "belongs in an sh block"),
    ("Type `durative\nrun actor.der.xml`.", "belongs in an sh block"),
    ("Type `sqlite3 lab.db .tables`.", "belongs in an sh block"),
    ("Use `durative walk`.", "no subcommand 'walk'"),
    ("![A picture](images/missing.png)", "there is no file"),
    ("# Here\n\n[`There`](#there)", "has no heading #there"),
]


def overlooked_mistakes(prefix: Path, listed: Path, scratch: Path) -> Iterator[str]:
    path = scratch / "planted.md"
    for text, complaint in MISTAKES:
        path.write_text(text + "\n", encoding="utf-8")
        page = Page(path)
        found = [*Manual([page], prefix, NotRun(listed)).mistakes(page), *broken_links(page)]
        if len(found) != 1 or complaint not in found[0]:
            yield f"the test should say {complaint!r} of {text!r}, and says {found}"

    (scratch / "list.toml").write_text('[[entry]]\ncommands = ["shown", "gone"]\ncheck = "false"', encoding="utf-8")
    not_run = NotRun(scratch / "list.toml")
    not_run.excuses("shown")
    if len(list(not_run.stale_entries())) != 1 or len(list(not_run.failed_checks(scratch, scratch))) != 1:
        yield "the test overlooks a stale entry, or a check that fails"
