"""How much a profile places, how well it survives edits, and that hints change no output."""

from __future__ import annotations

from bench.bounds import Bound
from bench.builds import Build
from bench.contenders import Contender, rebuilt
from bench.measure import Outputs
from bench.observe import cold_at_peak
from bench.program import Program
from bench.suite import Section, Suite
from bench.trial import Trial
from bench.workloads import JSONCPP


def rebuilt_trial(suite: Suite, program: Program, variant: str) -> Trial:
    return suite.trial(program, rebuilt(variant, suite.installation))


def hinted_share(suite: Suite, program: Program, variant: str) -> float | None:
    """None when the profile holds no cold bytes."""
    build = suite.build(program, variant)
    found = suite.installation.inspect(suite.builder.binary(build),
                                       "--profile", suite.builder.profile(build))
    suite.report.samples[f"hinted/{program.name}/{variant}"] = found["hinted_share"]
    return None if found["hinted_share"] is None else float(found["hinted_share"])


def percent(share: float | None) -> str:
    return "nothing is cold" if share is None else f"{share:.1%}"


def check_output(suite: Suite, program: Program, variant: str) -> None:
    outputs = Outputs()
    for trial in (suite.trial(program, Contender("plain")), rebuilt_trial(suite, program, variant)):
        suite.runner.once(trial, outputs)


def measure_cold_share(suite: Suite) -> None:
    rows = []
    for program in suite.programs:
        peak = cold_at_peak(rebuilt_trial(suite, program, "profile"))
        suite.report.samples[f"cold/{program.name}"] = peak
        share = peak["cold_bytes"] / peak["resident_bytes"]
        hinted = hinted_share(suite, program, "profile")
        rows.append([program.name, percent(share), percent(hinted)])
        if program is JSONCPP:
            suite.report.judge(Bound("jsoncpp: cold share of peak memory", share, "at least", 0.7))
    suite.report.table("The share of peak resident memory that lies in the cold region, and the "
                       "share of the profile's cold bytes that the build hints:",
                       ["Program", "Cold share", "Hinted share"], rows)


def measure_reformatted(suite: Suite) -> None:
    shares = {}
    for program in suite.programs:
        check_output(suite, program, "reformatted")
        shares[program.name] = hinted_share(suite, program, "reformatted")
    suite.report.table("The sources are moved and run through clang-format after training:",
                       ["Program", "Hinted share"],
                       ([name, percent(share)] for name, share in shares.items()))
    if known := [(share, name) for name, share in shares.items() if share is not None]:
        share, name = min(known)
        suite.report.judge(Bound(f"Hinted share after reformatting, worst program ({name})", share,
                                 "at least", 0.9))


def measure_random_hints(suite: Suite) -> None:
    rows = []
    for program in suite.programs:
        check_output(suite, program, "random")
        peak = cold_at_peak(rebuilt_trial(suite, program, "random"))
        rows.append([program.name, "same", percent(peak["cold_bytes"] / peak["resident_bytes"])])
    suite.report.table("Against the plain build; a different output fails the section:",
                       ["Program", "Output", "Cold share"], rows)


def builds(suite: Suite, *variants: str) -> list[Build]:
    return [suite.build(program, variant) for program in suite.programs for variant in variants]


COLD = Section("cold", "Cold share", lambda suite: builds(suite, "profile"), measure_cold_share,
               needs=("profile",))
REFORMAT = Section("reformat", "A stale profile",
                   lambda suite: builds(suite, "plain", "reformatted"), measure_reformatted,
                   packages=("clang-format",), needs=("profile",))
RANDOM = Section("random", "Random hints", lambda suite: builds(suite, "plain", "random"),
                 measure_random_hints, needs=("plugin",))
