"""Every section, in the order in which they run."""

from bench.sections import (change, cold_files, colouring, costs, drift, fast_path, gcc_pgo, hints,
                            locality, overheads, pools, profiles, programs, regions, scaling,
                            servers, shapes, threads, verdicts)

SECTIONS = (
    programs.PROGRAMS, programs.COUNTS, change.CHANGE, gcc_pgo.GCC_PGO,
    hints.COLD, locality.HOT_SET, locality.LOOKUP, hints.REFORMAT, hints.RANDOM,
    colouring.COLOURING, costs.TRAINING, costs.COMPILE, costs.SIZE, scaling.SCALING,
    fast_path.FAST_PATH, threads.THREADS, pools.SURVIVORS, pools.SITES, regions.REGIONS,
    overheads.NO_RUNTIME, overheads.START, overheads.REALLOC, profiles.PROFILES,
    servers.SERVERS, cold_files.COLD_FILES, shapes.SHAPES, drift.DRIFT, verdicts.VERDICTS,
)
