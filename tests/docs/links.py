"""Follows a page's relative links, anchors and pictures."""

import re
from collections import Counter
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from pages import CODE_SPAN, Page, line_at

TARGET = re.compile(r"""\]\(([^)\s]+)[^)]*\)|^\[[^\]]+\]: +(\S+)|(?:src|href)="([^"]+)\"""", re.MULTILINE)


def anchors(page: Page) -> Iterator[str]:
    """As GitHub makes them from the headings."""
    seen: Counter[str] = Counter()
    for heading in re.findall(r"^#+ +(.*)", page.prose, re.MULTILINE):
        anchor = re.sub(r"\]\([^)]*\)|[^\w -]", "", heading.strip().lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def broken_links(page: Page) -> Iterator[str]:
    prose = CODE_SPAN.sub(lambda span: "\n" * span[0].count("\n"), page.prose)
    for link in TARGET.finditer(prose):
        target = urlsplit(link[1] or link[2] or link[3])
        if target.scheme:
            continue
        place = f"{page.path}:{line_at(prose, link.start())}"
        path = page.path.parent / unquote(target.path) if target.path else page.path
        if not path.exists():
            yield f"{place}: there is no file {target.path}"
        elif target.fragment and target.fragment not in anchors(Page(path)):
            yield f"{place}: {path.name} has no heading #{target.fragment}"
