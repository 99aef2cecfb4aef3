"""Measures `banrye check --against` on the problems in corpus/, given only what a learner would have.

The problems, their programs and their labels are model-written examples, not real submissions.
A problem's own rules say whether a counterexample is legal and how large it is; banrye never sees them.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from corpus import Problem, Program, audit, problems

CASES_FOR_A_RIGHT_PROGRAM = 300
VERDICT_ONLY = ("--json", "--locate-time=0")


def check(binary: Path, problem: Problem, program: Program, *flags: str) -> dict[str, Any]:
    """banrye's JSON for one program. A check that ends in an error has the verdict `error`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (tests := folder / "samples").mkdir()
        for number, (text, answer) in enumerate(problem.samples, 1):
            (tests / f"{number}.in").write_text(text, encoding="utf-8")
            (tests / f"{number}.out").write_text(answer, encoding="utf-8")
        (limits := folder / "limits.txt").write_text(problem.limits, encoding="utf-8")
        source, right = program.save(folder / "mine"), problem.right.save(folder / "right")
        command: list[str | Path] = [binary, "check", source, "--against", right, "--tests", tests, "--limits", limits]
        run = subprocess.run([*command, *VERDICT_ONLY, *flags], cwd=folder, capture_output=True, encoding="utf-8")
    report: dict[str, Any] = json.loads(run.stdout) if run.returncode in (0, 1, 3) else {"verdict": "error"}
    return report | {"stderr": run.stderr}


@dataclass(frozen=True)
class Result:
    problem: Problem
    wrong: dict[str, Any]
    rights: list[dict[str, Any]]

    @property
    def found(self) -> bool:
        return bool(self.wrong.get("counterexample"))

    @property
    def size(self) -> int | None:
        """The counterexample's size, if there is one and it is legal."""
        return self.problem.size(self.wrong["counterexample"]["input"]) if self.found else None

    def __str__(self) -> str:
        size, smallest = self.size, self.problem.smallest_size
        outcome = "missed" if not self.found else "illegal" if size is None else f"size {size}, smallest {smallest}"
        rights = ", ".join(report["verdict"] for report in self.rights)
        return f"{self.problem.name:28} {self.wrong['verdict']:14} {outcome:26} right programs: {rights}"


def measure(binary: Path, problem: Problem) -> Result:
    """Checks the wrong program, the right one, and the wrong one with its slip mended, which is right too."""
    rights = [program for program in (problem.right, problem.mended) if program]
    few = ("--cases", str(CASES_FOR_A_RIGHT_PROGRAM))
    return Result(problem, check(binary, problem, problem.wrong), [check(binary, problem, it, *few) for it in rights])


def share(label: str, marks: list[bool]) -> None:
    percent = f" ({sum(marks) / len(marks):.0%})" if marks else ""
    print(f"{label:32} {sum(marks)} of {len(marks)}{percent}")


def summarise(results: list[Result]) -> None:
    sizes = [(result.size, result.problem.smallest_size) for result in results]
    verdicts = [report["verdict"] for result in results for report in result.rights]
    share("a legal counterexample", [size is not None for size, _ in sizes])
    share("  within twice the smallest", [size <= 2 * smallest for size, smallest in sizes if size is not None])
    share("an illegal counterexample", [result.found and result.size is None for result in results])
    others = ("passed", "differs", "inconclusive", "error")
    share("right programs called wrong", [verdict not in others for verdict in verdicts])
    for other in others:
        share(f"right programs: {other}", [verdict == other for verdict in verdicts])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--binary", type=Path, help="the banrye to measure")
    mode.add_argument("--audit", action="store_true", help="check the corpus itself, without banrye")
    parser.add_argument("--save", type=Path, metavar="DIR", help="keep banrye's reports there, a file a problem")
    parser.add_argument("names", nargs="*", help="take only the problems whose names contain one of these")
    arguments = parser.parse_args()
    chosen = problems(arguments.names)
    if not chosen:
        parser.error("no problem has such a name")

    if arguments.audit:
        faults = [f"{problem.name}: {fault}" for problem in chosen for fault in audit.faults(problem)]
        print(*faults, f"{len(chosen)} problems, {len(faults)} faults", sep="\n")
        sys.exit(bool(faults))

    results = []
    for problem in chosen:
        start = time.monotonic()
        results.append(result := measure(arguments.binary.resolve(), problem))
        print(f"{result} ({time.monotonic() - start:.0f} s)", flush=True)
        if arguments.save:
            arguments.save.mkdir(parents=True, exist_ok=True)
            reports = json.dumps([result.wrong, *result.rights], ensure_ascii=False, indent=1)
            (arguments.save / f"{problem.name}.json").write_text(reports, encoding="utf-8")
    print()
    summarise(results)


if __name__ == "__main__":
    main()
