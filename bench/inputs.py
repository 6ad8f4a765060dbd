"""Input generators. Each takes a seeded generator and a size, and yields text."""

from __future__ import annotations

import json
import random
from collections.abc import Iterator

from bench.program import PROGRAMS_FOLDER

WORDS = [a + b + c for a in ("al", "bre", "co", "dun", "es", "fi", "gor", "hu")
         for b in ("la", "mi", "no", "pra", "stu") for c in ("", "n", "ter", "wick", "tion")]


def words(rng: random.Random, low: int, high: int) -> list[str]:
    return rng.choices(WORDS, k=rng.randint(low, high))


def phrase(rng: random.Random, low: int, high: int) -> str:
    return " ".join(words(rng, low, high))


def json_lines(rng: random.Random, size: int) -> Iterator[str]:
    for i in range(size):
        record = {
            "id": i,
            "name": phrase(rng, 2, 3),
            "score": rng.randrange(1000),
            "tags": words(rng, 1, 5),
            "address": {"city": rng.choice(WORDS), "street": phrase(rng, 2, 4)},
            "history": [{"day": rng.randrange(365), "note": phrase(rng, 2, 10)}
                        for _ in range(rng.randint(0, 3))],
        }
        yield json.dumps(record) + "\n"


def lua_program(rng: random.Random, size: int) -> Iterator[str]:
    yield f"local SIZE, state = {size}, {rng.randrange(2**31)}\n"
    yield (PROGRAMS_FOLDER / "catalogue.lua").read_text()


def markdown(rng: random.Random, size: int) -> Iterator[str]:
    inline = ("{}", "{}", "*{}*", "**{}**", "`{}`", "[{}](/page.html)")
    for i in range(size):
        yield f"## {phrase(rng, 2, 5)}\n\n"
        for _ in range(rng.randint(2, 5)):
            yield " ".join(rng.choice(inline).format(phrase(rng, 1, 4)) for _ in range(4)) + "\n"
        yield "\n" + "".join(f"- {phrase(rng, 2, 6)}\n" for _ in range(rng.randint(1, 4)))
        yield f"\n> {phrase(rng, 4, 9)}\n\n" if i % 3 else f"\n```c\n{phrase(rng, 3, 9)};\n```\n\n"


def ninja_manifest(rng: random.Random, size: int) -> Iterator[str]:
    """Describe SIZE libraries, CMake-style; the default target has nothing to do."""
    yield "rule cc\n  command = cc $defines $includes -MD -MF $dep -c $in -o $out\n"
    yield "rule ar\n  command = ar rcs $out $in\n"
    for i in range(size):
        folder = f"{rng.choice(WORDS)}/{rng.choice(WORDS)}{i}"
        defines = " ".join(f"-D{word.upper()}" for word in words(rng, 2, 8))
        includes = " ".join(f"-Isrc/{word}/include" for word in words(rng, 2, 6))
        stems = [f"{folder}/{word}{n}" for n, word in enumerate(words(rng, 10, 50))]
        for stem in stems:
            headers = " ".join(f"gen/{word}.h" for word in words(rng, 1, 4))
            yield (f"build obj/{stem}.o: cc src/{stem}.c || {headers}\n  defines = {defines}\n"
                   f"  includes = {includes}\n  dep = obj/{stem}.o.d\n")
        yield f"build lib/{folder}.a: ar {' '.join(f'obj/{stem}.o' for stem in stems)}\n"
    yield "build nothing: phony\ndefault nothing\n"


def yaml_document(rng: random.Random, size: int) -> Iterator[str]:
    for i in range(size):
        yield (f"- id: {i}\n  name: {phrase(rng, 2, 3)}\n  tags: [{', '.join(words(rng, 1, 5))}]\n"
               f"  address:\n    city: {rng.choice(WORDS)}\n    street: \"{phrase(rng, 2, 4)}\"\n"
               "  ports:\n")
        yield "".join(f"    - {rng.randrange(65536)}\n" for _ in range(rng.randint(1, 3)))


def javascript_program(rng: random.Random, size: int) -> Iterator[str]:
    yield f"var SIZE = {size}, state = {rng.randrange(1, 2**31 - 1)};\n"
    yield (PROGRAMS_FOLDER / "orders.js").read_text()


def xml_document(rng: random.Random, size: int) -> Iterator[str]:
    yield "<catalogue>\n"
    for i in range(size):
        tags = "".join(f"<tag>{word}</tag>" for word in words(rng, 1, 5))
        yield (f'<item id="{i}" score="{rng.randrange(1000)}"><name>{phrase(rng, 2, 3)}</name>'
               f'<address city="{rng.choice(WORDS)}">{phrase(rng, 2, 4)}</address>{tags}</item>\n')
    yield "</catalogue>\n"
