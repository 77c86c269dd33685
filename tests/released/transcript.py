"""Holds the program to what a release printed: transcript.py check|record PROGRAM TRANSCRIPT

A transcript has entries "KIND$ COMMAND", each followed by "status N" and what its kind keeps of standard output.
The commands run in order, in one new folder. Recording fills the entries in: do that only with the release itself.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def json_types(value, path=""):
    if isinstance(value, dict):
        return {line for key, item in value.items() for line in json_types(item, f"{path}.{key}")}
    if isinstance(value, list) and value:
        return {line for item in value for line in json_types(item, f"{path}[]")}
    kind = {int: "number", float: "number", type(None): "null"}.get(type(value), type(value).__name__)
    return {f"{path} {kind}"}


def is_equal(released, now):
    return released == now


def is_subset(released, now):
    return set(released) <= set(now)


def is_prefix(released, now):
    return released == now[:len(released)]


# For each kind: what it keeps of the output, and how that may differ in a later release.
KINDS = {
    "text": (str.splitlines, is_equal),
    "status": (lambda text: [], is_equal),
    "json": (lambda text: sorted(json_types(json.loads(text))), is_subset),
    "csv": (lambda text: text.splitlines()[0].split(","), is_prefix),
    "options": (lambda text: sorted(set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))), is_subset),
    "names": (lambda text: sorted(set(re.findall(r"^ {2,4}([a-z][a-z-]*)(?:  |$)", text, re.M))), is_subset),
}
ENTRY = re.compile(rf"^({'|'.join(KINDS)})\$ (.*)\n", re.M)


def main(action, program, transcript):
    environment = {**os.environ, "PATH": f"{Path(program).resolve().parent}:{os.environ['PATH']}"}
    _, *parts = ENTRY.split(Path(transcript).read_text())
    recording, faults = [], 0
    with tempfile.TemporaryDirectory() as folder:
        for kind, command, released in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            ran = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, env=environment, text=True,
                                 stdin=subprocess.DEVNULL, capture_output=True)
            keep, agrees = KINDS[kind]
            now = [f"status {ran.returncode}", *keep(ran.stdout)]
            recording += [f"{kind}$ {command}", *now]
            if action == "check" and not (released and agrees(released.splitlines(), now)):
                faults += 1
                print(f"$ {command}\nreleased:\n{released}now:", *now, ran.stderr, sep="\n")
    if action == "record":
        Path(transcript).write_text("\n".join(recording) + "\n")
    print(f"{len(parts) // 3} commands, {faults} of them changed")
    return 1 if faults or not parts else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
