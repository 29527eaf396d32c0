"""Holds the rules and gain estimates against kernels with a planted cause and a measured fix.

Usage: python benchmarks/accuracy.py [FOLDER], where FOLDER is what benchmarks/kernels/capture.sh wrote.
"""

import csv
import statistics
import sys
from pathlib import Path

import diagnose


def score(capture: Path, labels: Path) -> None:
    diagnosis = diagnose.analyze(capture)
    ids = {region.name: region.id for region in diagnosis.regions}
    right, errors, warnings, noisy_fixes = 0, [], [], 0
    cases = list(csv.DictReader(labels.read_text().splitlines()))
    print(f"{capture.name}\n{'kernel':30} {'planted':24} {'named first':24} {'measured':>8} {'estimate':>8}  fixed one")
    for case in cases:
        slow, fixed = ([f for f in diagnosis.findings if f.region == ids[case[key]]] for key in ("kernel", "fixed"))
        loud = [finding for finding in slow if finding.severity != "note"]
        first = loud[0].cause if loud else "-"
        # A cause that was missed counts as an estimate of no gain.
        estimate = next((f.speedup for f in slow if f.cause == case["cause"]), None) or 1
        measured = float(case["speedup"])
        remaining = [finding.cause for finding in fixed if finding.severity != "note"]
        right += first == case["cause"]
        errors.append(max(estimate / measured, measured / estimate))
        warnings.append(len(loud))
        noisy_fixes += case["cause"] in remaining
        print(
            f"{case['kernel']:30} {case['cause']:24} {first:24} {measured:8.2f} {estimate:8.2f}  {' '.join(remaining)}"
        )
    print(
        f"cause first: {right} of {len(cases)}; median error: {statistics.median(errors):.2f}x; "
        f"worst: {max(errors):.1f}x; warnings a kernel: {statistics.mean(warnings):.2f}; "
        f"cause still reported after the fix: {noisy_fixes}\n"
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent / "captures"
    for path in sorted(folder.glob("*.csv.gz"), reverse=True):
        score(path, path.with_name(path.name.replace(".csv.gz", "-labels.csv")))
