"""Real, allocation-heavy Debian programs."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from bench import inputs
from bench.debian import SourcePackage
from bench.program import Program


def configured(template: Path, values: Mapping[str, str], default: str) -> str:
    """Fill in each @NAME@, as configure would."""
    return re.sub(r"@(\w+)@", lambda match: values.get(match[1], default), template.read_text())


def features(names: str) -> tuple[str, ...]:
    return tuple(f"-DHAVE_{name}=1" for name in names.split())


def lua_headers(_tree: Path) -> Mapping[str, str]:
    return {"lua5.4-deb-multiarch.h": '#define DEB_HOST_MULTIARCH ""\n'}


def jq_headers(tree: Path) -> Mapping[str, str]:
    lines = (tree / "src/builtin.jq").read_text().splitlines(keepends=True)
    literals = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    return {"src/builtin.inc": literals, "src/version.h": '#define JQ_VERSION "1.6"\n'}


def cmark_headers(tree: Path) -> Mapping[str, str]:
    return {"config.h": (tree / "src/config.h.in").read_text().replace("#cmakedefine", "#define"),
            "cmark_version.h": configured(tree / "src/cmark_version.h.in", {}, "0"),
            "cmark_export.h": "#define CMARK_EXPORT\n"}


def xmllint_headers(tree: Path) -> Mapping[str, str]:
    values = {"WITH_TREE": "1", "WITH_OUTPUT": "1", "WITH_XPATH": "1",
              "LIBXML_VERSION_NUMBER": "20914"}
    return {"libxml/xmlversion.h": configured(tree / "include/libxml/xmlversion.h.in", values, "0"),
            "config.h": "#define VA_COPY va_copy\n"}


def jansson_headers(tree: Path) -> Mapping[str, str]:
    template = tree / "src/jansson_config.h.in"
    return {"jansson_config.h": configured(template, {"json_inline": "inline"}, "1"),
            "jansson_private_config.h": ""}


JQ_FILTER = (
    'map({city: .address.city, score, label: (.name + "/" + (.tags | join(",")))})'
    " | group_by(.city)"
    " | map({city: .[0].city, n: length, total: (map(.score) | add), best: max_by(.score).label})"
)

# C++: a cold catalogue and hot sessions come from the same library sites.
JSONCPP = Program(
    "jsoncpp", (12_000, 50_000), package=SourcePackage("libjsoncpp", "1.9.5-4"),
    sources=("src/lib_json/*.cpp",), drivers=("jsoncpp_server.cc",), includes=("include",),
    flags=("-DNDEBUG",), generate=inputs.json_lines, suffix=".jsonl")

# Two threads, each of which frees objects that the other allocated.
JANSSON = Program(
    "jansson", (12_000, 50_000), package=SourcePackage("jansson", "2.14-2"),
    sources=("src/*.c",), drivers=("jansson_pipeline.c",), includes=("src",),
    flags=features("STDINT_H UNISTD_H SCHED_H SCHED_YIELD ATOMIC_BUILTINS"),
    libraries=("-lm", "-pthread"), headers=jansson_headers, generate=inputs.json_lines,
    suffix=".jsonl")

WORKLOADS = (
    # Every allocation is one realloc call behind a function pointer.
    Program(
        "lua", (15_000, 60_000), package=SourcePackage("lua5.4", "5.4.4-3+deb12u1"),
        sources=("src/*.c",), exclude=r"^luac\.c$", flags=("-DLUA_USE_POSIX", "-DLUA_COMPAT_5_3"),
        libraries=("-lm",), headers=lua_headers, generate=inputs.lua_program, suffix=".lua"),
    # Allocates through wrappers that live in another file.
    Program(
        "jq", (12_000, 50_000), package=SourcePackage("jq", "1.6-2.1+deb12u2"),
        sources=("src/*.c",), exclude=r"^inject_errors\.c$",
        flags=("-D_GNU_SOURCE=", "-Wno-cpp",
               "-DIEEE_8087" if sys.byteorder == "little" else "-DIEEE_MC68k",
               *features("ALLOCA_H MEMMEM MKSTEMP ISATTY STRPTIME STRFTIME TIMEGM GMTIME_R "
                         "LOCALTIME_R GETTIMEOFDAY TM_TM_GMT_OFF __THREAD GETENTROPY PTHREAD_ONCE "
                         "FLOOR SQRT POW LOG")),
        libraries=("-lm", "-pthread"), headers=jq_headers, generate=inputs.json_lines,
        suffix=".jsonl", arguments=("--compact-output", "--slurp", JQ_FILTER)),
    # Allocates through a struct of function pointers.
    Program(
        "cmark", (10_000, 45_000), package=SourcePackage("cmark", "0.30.2-6"),
        sources=("src/*.c",), includes=("src",), flags=("-DNDEBUG",), headers=cmark_headers,
        generate=inputs.markdown, suffix=".md"),
    JSONCPP,
    # C++: loads a large manifest, finds nothing to do and frees almost none of it.
    Program(
        "ninja", (1_000, 4_500), package=SourcePackage("ninja-build", "1.11.1-2~deb12u1"),
        sources=("src/*.cc",), exclude=r"test\.cc$|bench\.cc$|win32|\.in\.cc$|^browse",
        flags=("-DNDEBUG", "-DUSE_PPOLL", "-Wno-deprecated"), generate=inputs.ninja_manifest,
        suffix=".ninja", arguments=("-n", "-f"), slow_to_compile=True),
    # C++: the package's own `parse` utility loads a document and emits it again.
    Program(
        "yamlcpp", (3_000, 12_000), package=SourcePackage("yaml-cpp", "0.7.0+dfsg-8"),
        sources=("src/*.cpp", "util/parse.cpp"), includes=("include",),
        flags=("-DNDEBUG", "-DYAML_CPP_STATIC_DEFINE"), generate=inputs.yaml_document,
        suffix=".yaml", slow_to_compile=True),
    # Builds a document tree and runs an XPath query over it.
    Program(
        "xmllint", (15_000, 60_000), package=SourcePackage("libxml2", "2.9.14+dfsg-1.3~deb12u6"),
        sources=("*.c",), exclude=r"^(test|run|trio|xmlcatalog)", includes=("include",),
        flags=features("CTYPE_H ERRNO_H FCNTL_H FLOAT_H LIMITS_H MATH_H STDARG_H STDINT_H STDLIB_H "
                       "STRING_H SYS_STAT_H SYS_TIME_H SYS_TYPES_H TIME_H UNISTD_H STAT"),
        libraries=("-lm",), headers=xmllint_headers, generate=inputs.xml_document, suffix=".xml",
        arguments=("--xpath", "/catalogue/item[@score > 500 and contains(name, 'mi')]/address"),
        slow_to_compile=True),
    # A JavaScript interpreter with a mark-and-sweep collector.
    Program(
        "mujs", (4_000, 16_000), package=SourcePackage("mujs", "1.3.2-1"), sources=("*.c",),
        exclude=r"^(one|pp)\.c$", libraries=("-lm",), generate=inputs.javascript_program,
        suffix=".js"),
    JANSSON,
)
