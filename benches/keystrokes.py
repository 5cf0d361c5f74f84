#!/usr/bin/env python3
"""Times the studio's frames while a line is typed into each bundled game's main file.

    python3 benches/keystrokes.py [PROGRAM]

Each frame is painted. It counts the processor time of the process, so it needs Linux, and it fails
if any game's slowest frame takes more than a sixtieth of a second. A pause follows every key, so
that each is checked and completed: the worst case.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LINE = "IF RND > 0.5 THEN TEXT 8, 8, STR$(TIME), 1"
PAUSE_FRAMES = 13
FRAME_MS = 1000 / 60


def time_game(program: str, game: str) -> tuple[list[float], list[float]]:
    """Gives the milliseconds of each key's frame, and of the slowest frame in the pause after it."""
    with tempfile.TemporaryDirectory() as data:
        command = [program, "edit", game, "--headless", "--input", "-", "--data-dir", data]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, text=True, stdin=pipe, stdout=pipe, stderr=nowhere) as studio:

            def spent() -> float:
                return int(Path(f"/proc/{studio.pid}/schedstat").read_text().split()[0]) / 1e6

            def frame(lines: str) -> float:
                assert studio.stdin and studio.stdout
                before = spent()
                studio.stdin.write(f'{lines}\nwait 1\nexpect "F5 Run"\necho done\n')
                studio.stdin.flush()
                if studio.stdout.readline() != "done\n":
                    sys.exit(f"the studio stopped in {game}")
                return spent() - before

            frame("tap ctrl+end\nwait 30")
            keys, pauses = [], []
            for character in LINE:
                keys.append(frame(f"character {ord(character)}"))
                pauses.append(max(frame("") for _ in range(PAUSE_FRAMES)))
            return keys, pauses


def main() -> int:
    program = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "target/release/cpc16")
    print(f"{'game':16}{'lines':>7}{'key':>9}{'check':>9}{'slowest':>9}  (ms)")
    worst = 0.0
    for main_file in sorted(ROOT.glob("roms/*/main.bas")):
        folder = main_file.parent
        lines = sum(len(file.read_bytes().splitlines()) for file in folder.rglob("*.bas"))
        keys, pauses = time_game(program, folder.name)
        key, check, slowest = statistics.median(keys), statistics.median(pauses), max(keys + pauses)
        print(f"{folder.name:16}{lines:7}{key:9.1f}{check:9.1f}{slowest:9.1f}")
        worst = max(worst, slowest)
    return int(worst > FRAME_MS)


if __name__ == "__main__":
    sys.exit(main())
