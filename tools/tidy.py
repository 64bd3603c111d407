#!/usr/bin/env python3
"""Runs clang-tidy on each source that has changed since it last passed: tidy.py BUILD_DIR

A pass is remembered in the user's cache under a hash of the file, the project's headers that it includes,
its flags and the checks, so it also holds in another checkout.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bestiary-tidy"
TIDY = "clang-tidy-19"


@cache
def direct_includes(source: Path) -> list[Path]:
    names = re.findall(r'^#include "([^"]+)"', source.read_text(encoding="utf-8"), re.MULTILINE)
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def with_includes(source: Path) -> list[Path]:
    files = [source]
    for file in files:
        files += [header for header in direct_includes(file) if header not in files]
    return files


def flags_of(command: str) -> list[str]:
    """Only what shapes the code. GCC's precompiled headers are of no use to clang, and leaving them out
    also proves that each file includes what it needs."""
    words = shlex.split(command)
    kept = [word for word in words if word.startswith(("-D", "-I", "-std=", "-fPI")) and "DEBUG" not in word]
    return kept + [f"-isystem{folder}" for flag, folder in zip(words, words[1:]) if flag == "-isystem"]


def fingerprint(source: Path, flags: list[str], build: Path, version: bytes) -> str:
    portable = " ".join(flags).replace(str(build), "").replace(str(ROOT), "")
    digest = hashlib.sha256(version + portable.encode())
    for file in [ROOT / ".clang-tidy", *with_includes(source)]:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def passes(source: Path, flags: list[str], mark: Path) -> bool:
    done = subprocess.run([TIDY, "--quiet", str(source), "--", *flags], capture_output=True, text=True)
    if done.returncode == 0:
        mark.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main(build: Path) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY, "--version"]).splitlines()[0]
    jobs = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source, flags = Path(entry["file"]).resolve(), flags_of(entry["command"])
        if build not in source.parents:
            jobs.append((source, flags, PASSED / fingerprint(source, flags, build, version)))
    due = [job for job in jobs if not job[2].exists()]
    print(f"clang-tidy: {len(due)} of {len(jobs)} files have changed", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(lambda job: passes(*job), due)).count(False)
    print(f"clang-tidy: {failures} files with findings")
    return 1 if failures or not jobs else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]).resolve()))
