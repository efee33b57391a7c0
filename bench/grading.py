"""How long `cgt grade` takes over a class: 200 submissions, no two alike, of 16 holes and 4 proofs."""

import json
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

CGT = Path(__file__).resolve().parents[1] / "build/release/cgt"
STUDENTS = 200
RUNS = 5


def questions() -> list[tuple[str, str, str]]:
    """Each with a gap, and what fills it rightly and wrongly."""
    found = [(f"{{{n} | {n + 1}}} = @", f"{2 * n + 1}/2", str(n)) for n in range(8)]
    found += [(f"*{n} + *{n + 3} = @", f"*{n ^ (n + 3)}", f"*{2 * n + 4}") for n in range(2, 6)]
    found += [(f"domineering(2, {n}) @ 5", "<", ">") for n in range(3, 7)]
    for n in range(2, 6):
        start = f"{{-1, {n} | {n + 4}}}"
        steps = f"  {start}\n    = {{{n} | {n + 4}}} by domination\n    = {n + 1} by simplicity\n"
        found.append((f"theorem t{n}: {start} = {n + 1}\nproof\n@qed", steps, "  1 + 1 = 2\n"))
    return found


def main() -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.cgt")
        sheet.write_text("".join(text.replace("@", "" if "qed" in text else "?") + "\n" for text, _, _ in questions()))
        scores = []
        for student in range(STUDENTS):
            knows = [dice.random() < 0.7 for _ in questions()]
            answers = [text.replace("@", good if ok else bad) for ok, (text, good, bad) in zip(knows, questions())]
            Path(folder, f"{student:03}.cgt").write_text("\n".join([f"let rough = {student}", *answers, ""]))
            scores.append(sum(knows))
        print("| Grading | Threads | ms | Target, ms |\n|---|--:|--:|--:|")
        for jobs in "12":
            times = []
            for _ in range(RUNS):
                start = time.perf_counter()
                out = subprocess.check_output([CGT, "grade", "--jobs", jobs, "--format", "json", sheet, folder])
                times.append(1000 * (time.perf_counter() - start))
                assert [row["score"] for row in json.loads(out)["submissions"]] == scores
            name = f"{STUDENTS} submissions of {len(questions())} questions"
            print(f"| {name} | {jobs} | {statistics.median(times):,.0f} | 2,000 |")


if __name__ == "__main__":
    main()
