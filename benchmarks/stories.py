"""How well and how fast `ask` answers stories.

Run `uv run python benchmarks/stories.py [FILE...]`. With no file, it scores the stories in
`tests/stories/`. The reader was tuned on all but round 14.
With `--wrong`, it lists the wrong answers.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.labelled_stories import OUTRIGHT, ROUNDS, WITH_CASES, marked, stories_in


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.0%})"


def score(path: Path, lists_wrong: bool) -> None:
    stories = stories_in(path)
    marked(stories[0])
    marks, times = [], []
    for story in stories:
        start = time.perf_counter()
        marks.append(marked(story))
        times.append((time.perf_counter() - start) * 1000)
    yes_or_no = [each for each in marks if each.story["says"] in OUTRIGHT]
    right = [each for each in yes_or_no if each.says == each.story["says"]]
    outright = [each for each in marks if each.says in OUTRIGHT]
    wrong = [each for each in marks if each.is_wrong]
    read = [each for each in marks if each.is_read]
    cited = [each for each in read if each.leads_with_a_rule]
    print(path.name)
    print(f"  yes/no stories answered outright, and rightly: {share(len(right), len(yes_or_no))}")
    print(f"  outright answers that are wrong: {share(len(wrong), len(outright))}")
    print(f"  readings whose first rule is the label's: {share(len(cited), len(read))}")
    print(f"  first answer settles it: {share(sum(each.is_settled for each in marks), len(marks))}")
    print(f"  warm answer: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    for each in wrong if lists_wrong else ():
        print(f"  says {each.says}, labelled {each.story['says']}: {each.story['q']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[WITH_CASES, *ROUNDS])
    parser.add_argument("--wrong", action="store_true")
    arguments = parser.parse_args()
    for file in arguments.files:
        score(file, arguments.wrong)
