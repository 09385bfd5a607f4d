"""Every case that the project keeps, each read and judged once."""

from functools import cache
from pathlib import Path

from uu_explore.cases.library import rulings
from uu_explore.cases.reading.reader import read_case_file
from uu_explore.cases.verdict import judge

ROOT = Path(__file__).parent.parent.parent
CASE_FILES = (
    *rulings(opt_in=True).values(),
    *sorted((ROOT / "tests" / "cases").rglob("*.yaml")),
)

case_at = cache(read_case_file)


@cache
def verdict_at(path):
    return judge(case_at(path))


def all_cases():
    return [case_at(path) for path in CASE_FILES]


def verdict_of(stem):
    (path,) = (path for path in CASE_FILES if path.stem == stem)
    return verdict_at(path)
