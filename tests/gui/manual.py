"""Reads README.md and docs/*.md. docs/building.md says what a page's blocks and comments mean."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

BLOCK = re.compile(
    r"(?P<notes>(?:^ *<!--(?:(?!-->).)*-->\n+)*)"
    r"^ *```(?P<kind>[^\n]*)\n(?P<text>.*?)^ *```$",
    re.MULTILINE | re.DOTALL,
)
NOTE = re.compile(r"<!--\s*([a-z ]+):(.*?)-->", re.DOTALL)


@dataclass(frozen=True)
class Block:
    """A fenced block, with the comments that stand just before it."""

    page: Path
    line: int
    kind: str
    text: str
    notes: dict[str, str]

    def __str__(self) -> str:
        return f"{self.page.stem}:{self.line}"


def blocks_of(page: Path) -> list[Block]:
    source = page.read_text(encoding="utf-8")
    return [
        Block(
            page,
            source.count("\n", 0, match.start("kind")) + 1,
            match["kind"].strip(),
            textwrap.dedent(match["text"]),
            {name: value.strip() for name, value in NOTE.findall(match["notes"])},
        )
        for match in BLOCK.finditer(source)
    ]


def prose_of(page: Path) -> str:
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def code_spans_of(page: Path) -> list[str]:
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose_of(page))]


def links_of(page: Path) -> list[str]:
    return re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]+`", "", prose_of(page)))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}
