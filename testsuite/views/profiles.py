"""Larger profiles for the tests of `show` and `report`."""
import itertools
import random

from sandbox import context, profile

# Both are `std::vector<>::push_back` once their types are dropped.
PUSH_INT = "_ZNSt6vectorISt4pairIiiESaIS1_EE9push_backERKS1_"
PUSH_LONG = "_ZNSt6vectorISt4pairIllESaIS1_EE9push_backERKS1_"

SERVICE_CALLS = f"""\
function main file=src/driver.cpp line=1
call start +0:5
call flags +9:5
call open +67:5
call load +68:5
call serve +69:5
function _ZN6Server12open_sessionEv file=src/driver.cpp line=20
call Open +1:5
function _ZN6Server11load_recordEPKci file=src/driver.cpp line=30
call Load +1:5
function _ZN6Server13serve_requestEv file=src/driver.cpp line=40
call Serve +1:5
function log file=src/mydriver.cpp line=68
call log +1:5
function _ZN6Reader5parseEPKcS1_ file=lib/reader.cpp line=60
call parse +9:5
function _ZN6Reader5valueEv file=lib/reader.cpp line=100
call object +1:5
call array +2:5
call string +3:5
call name +3:25
function _ZN5Value6insertERKS_ file=lib/value.cpp line=10
call insert +1:5
function {PUSH_INT} file=/usr/include/stl_vector.h line=1280
call ints +7:5
function {PUSH_LONG} file=/usr/include/stl_vector.h line=1280
call longs +7:5
"""


def service():
    """A JSON service: three callers share a parser, and one of them holds nearly all the bytes."""
    chance = random.Random(1)
    lines = [context("notcold", 50, "start"), context("notcold", 70, "flags"),
             context("notcold", 90, "log", "serve")]
    callers = [("cold", 10**6, "Load load"), ("notcold", 20000, "Open open"),
               ("notcold", 30, "Serve serve")]
    for (hint, most, caller), path, site in itertools.product(
            callers, ["object", "array", "array object", "string", "name"], ["ints", "longs"]):
        live = most if path == "object" else chance.randrange(1, most) if path != "name" else 1
        lines.append(context(hint, live, site, "insert", path, "parse", caller))
    return profile(SERVICE_CALLS, *lines)


def tangle(chance, count):
    """Random stacks of few frames, many of which look alike, with libraries and recursion."""
    frames = [*(f"{name}+{line}:{column}" for name in "fg" for line in (1, 2) for column in (1, 2)),
              "h+1>x[0/2]", "h+1>x[1/2]", "a.c:s+1", "b.c:s+1", f"{PUSH_INT}+1", f"{PUSH_LONG}+1"]
    stacks = [["main+1"]]
    while len(stacks) < count:
        stack = list(chance.choice(stacks))
        at = chance.randrange(len(stack) + 1)
        stack[at:at + chance.randrange(2)] = chance.choices(frames, k=chance.randrange(1, 4))
        if stack not in stacks:
            stacks.append(stack)
    return profile(*(context(chance.choice(["cold", "notcold"]), chance.randrange(1, 10**6), *stack)
                     for stack in stacks))
