"""Every section, in the order in which they run."""

from bench import profile_scale
from bench.sections import (costs, fast_path, hints, locality, overheads, pools, programs, regions,
                            scaling, threads)

SECTIONS = (
    programs.PROGRAMS, programs.COUNTS,
    hints.COLD, locality.HOT_SET, locality.LOOKUP, hints.REFORMAT, hints.RANDOM,
    costs.TRAINING, costs.COMPILE, costs.SIZE, scaling.SCALING,
    fast_path.FAST_PATH, threads.THREADS, pools.SURVIVORS, pools.SITES, regions.REGIONS,
    overheads.NO_RUNTIME, overheads.START, overheads.REALLOC, profile_scale.PROFILES,
)
