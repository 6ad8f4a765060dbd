"""The recipes of the manual, so that what is tested is what is written there."""

import re
from pathlib import Path

from bench.process import BenchError

SOURCE = Path(__file__).resolve().parents[2]


def recipe(page: str, heading: str, language: str) -> str:
    """The first block of code in that language under the heading."""
    _, _, rest = (SOURCE / page).read_text().partition(f"# {heading}\n")
    section = re.split(r"(?m)^##+ ", rest)[0]
    if block := re.search(rf"(?ms)^```{language}\n(.*?)^```$", section):
        return block[1]
    raise BenchError(f"{page} has no {language} code under '{heading}'")
