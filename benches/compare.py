#!/usr/bin/env python3
"""Runs cpc16 beside its peers, checks what each prints, and shows the ratios.

    python3 benches/compare.py [--runs N] [--binary PATH] [SECTION...]

It builds a release cpc16 unless given one. The peers are lua5.4, and where they are installed
luajit and the Python package pyxel. A time is the least CPU time of a whole process over
several runs, which are taken in turn so that a busy machine slows everyone alike.
"""

import argparse
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYXEL = [sys.executable, HERE / "draw_pyxel.py"] if importlib.util.find_spec("pyxel") else None
NO_SOUND = {**os.environ, "SDL_AUDIODRIVER": "dummy"}


def run(command):
    """The CPU seconds that a command takes, and what it prints."""
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=NO_SOUND)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return usage.ru_utime + usage.ru_stime, output


def best(commands, expected=None):
    """The least time of each command."""
    times = [[] for _ in commands]
    for _ in range(options.runs):
        for command, taken in zip(commands, times):
            seconds, output = run(command)
            if expected is not None and output.split() != expected.split():
                sys.exit(f"wrong output from {command}: {output}")
            taken.append(seconds)
    return [min(taken) for taken in times]


def console(cartridge, *flags):
    return [options.binary, "run", cartridge, "--headless", "--seed", "1", *flags]


def scratch_file(name, text):
    path = Path(scratch.name) / name
    path.write_text(text)
    return path


def table(*rows):
    print()
    for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]:
        print("| " + " | ".join(row) + " |", flush=True)


def games():
    return sorted(main.parent for main in (ROOT / "roms").glob("*/main.bas"))


GROUPS = {
    "The first eight": "fib life mandelbrot nbody queens sieve sort strings",
    "Six more": "balls collatz fannkuch matrix spectral subsequence",
    "Collections and tasks": "dictionaries lists sorting tasks",
    "Maths": "exponentials logarithms powers sines",
}


def interpreter():
    for group, names in GROUPS.items():
        # The others use what LuaJIT lacks, or are about Lua's libraries.
        peers = [["lua5.4"]] + [["luajit", "-joff"]] * ("fib" in names and bool(shutil.which("luajit")))
        rows, ratios = [], []
        for name in names.split():
            program = HERE / "programs" / f"{name}.bas"
            commands = [console(program)] + [peer + [program.with_suffix(".lua")] for peer in peers]
            ours, *theirs = best(commands, program.with_suffix(".out").read_text())
            ratios.append([seconds / ours for seconds in theirs])
            rows.append([name, f"{ours:.3f}"] + [f"{ratio:.2f}" for ratio in ratios[-1]])
        means = [f"**{geometric_mean(column):.2f}**" for column in zip(*ratios)]
        heads = [f"times `{' '.join(peer)}`" for peer in peers]
        table([group, "Seconds", *heads], *rows, ["geometric mean", "", *means])


# Pyxel's name for the case, the size of what is drawn, the statement, and the calls in thousands.
DRAWING = [
    ("cls", 1, 1, "CLS c(i)", 300),
    ("pset", 1, 1, "PLOT x(i), y(i), c(i)", 10000),
    ("line 100x60", 100, 60, "LINE x(i), y(i), x(i) + 99, y(i) + 59, c(i)", 2000),
    ("rect 32x32", 32, 32, "RECTFILL x(i), y(i), 32, 32, c(i)", 3000),
    ("circ r=16", 33, 33, "CIRCLEFILL x(i) + 16, y(i) + 16, 16, c(i)", 2000),
    ("blt 16x16 key", 16, 16, "SPRITE disc, x(i), y(i)", 3000),
    ("text 20 chars", 160, 8, 'TEXT x(i), y(i), "THE QUICK BROWN FOX!", c(i)', 1000),
    ("turned x3", 68, 68, "ROTATE disc, x(i) + 34, y(i) + 34, 30, 3", 100),
    ("scaled x3", 48, 48, "STRETCH disc, 0, 0, 16, 16, x(i), y(i), 48, 48", 500),
    ("textured row", 256, 1, "TEXLINE x(i), y(i), x(i) + 255, y(i), disc, 0, 4, 0.3, 0.1", 1000),
]
# Our letters are 8x8 and Pyxel's 4x6, so text is compared by the pixel.
TEXT_AREA = 64 / 24


def drawing_program(width, height, statement, thousands):
    def pixel(x, y):
        return f"{1 + (x + y) % 15:X}" if (x - 7.5) ** 2 + (y - 7.5) ** 2 <= 64 else "."

    disc = "\n".join("".join(pixel(x, y) for x in range(16)) for y in range(16))
    return f"""DEFINT a-z
SPRITE disc
{disc}
END SPRITE
DIM x(999), y(999), c(999)
FOR i = 0 TO 999
  x(i) = i * 37 MOD {320 - width} : y(i) = i * 23 MOD {200 - height} : c(i) = 1 + i MOD 15
NEXT
FOR batch = 1 TO {thousands}
  FOR i = 0 TO 999 : {statement} : NEXT
NEXT
PRINT #8, "drawn"
"""


def drawing():
    report = run(PYXEL)[1] if PYXEL else ""
    rows, ratios = [], []
    for name, width, height, statement, thousands in DRAWING:
        program = scratch_file("draw.bas", drawing_program(width, height, statement, thousands))
        ours = thousands * 1000 / best([console(program)], "drawn")[0]
        rows.append([name, f"{ours / 1e6:.2f}"])
        if theirs := re.search(rf"{name}\s+([\d,]+)", report):
            theirs = int(theirs[1].replace(",", ""))
            ratios.append(ours / theirs * (TEXT_AREA if "text" in name else 1))
            rows[-1] += [f"{theirs / 1e6:.2f}", f"{ratios[-1]:.2f}"]
    if ratios:
        rows.append(["geometric mean", "", "", f"**{geometric_mean(ratios):.2f}**"])
    table(["Case", "Million calls a second", "Pyxel", "times Pyxel"], *rows)


def peak_memory(command):
    """In MiB. GNU time measures it, for a child of Python starts out as large as Python."""
    if not shutil.which("time"):
        return "?"
    report = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True)
    return f"{int(report.stderr.split()[-1]) / 1024:.1f}"


def startup():
    commands = {game.name: console(game.name, "--frames", "1") for game in games()}
    if PYXEL:
        commands["Pyxel"] = PYXEL + ["--startup"]
    times = best(list(commands.values()))
    rows = [[name, f"{1000 * t:.1f}", peak_memory(c)] for (name, c), t in zip(commands.items(), times)]
    table(["To the first frame", "Milliseconds", "MiB"], *rows)


def scaling():
    def lines(count):
        routine = "SUB s{0}(n%)\n  LOCAL x = n% * {0}.5\n  IF x > total THEN total = x\nEND SUB\ns{0} {0}\n"
        return "total = 0\n" + "".join(routine.format(n) for n in range(count // 5))

    def appends(count):
        return f'FOR r% = 1 TO 50\n  s$ = ""\n  FOR i% = 1 TO {count} : s$ = s$ + "x" : NEXT\nNEXT'

    rows = []
    for name, program, size in [("compiling lines", lines, 10_000), ("50 strings of bytes", appends, 100_000)]:
        files = [scratch_file(f"{n}.bas", program(n)) for n in (size, 10 * size)]
        small, large = best([console(file) for file in files])
        rows.append([name, f"{size:,}", f"{1000 * small:.0f}", f"{1000 * large:.0f}", f"{large / small:.1f}"])
    table(["Work", "Size", "Milliseconds", "At ten times the size", "Ratio"], *rows)


SECTIONS = {section.__name__: section for section in (interpreter, drawing, startup, scaling)}

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
parser.add_argument("--runs", type=int, default=5)
parser.add_argument("--binary")
options = parser.parse_args()
if not options.binary:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    options.binary = ROOT / "target" / "release" / "cpc16"
scratch = tempfile.TemporaryDirectory()
for name in options.sections or SECTIONS:
    SECTIONS[name]()
