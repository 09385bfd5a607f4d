"""A case that cannot be read gets its line and its cause."""

import pytest

from uu_explore import InputError
from uu_explore.cases.reading.reader import parse_case, read_case_file

TWO = "players: Ada, Bo\n"
ADA = "players:\n  Bo:\n  Ada:\n    "
UNO = f"game: unocorns\n{TWO}"
BOMB = "a0: &a0 [x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)
)


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("", 1, "empty"),
        ("- a list", 1, "not a case"),
        ("title: Hm", 1, "needs 'players'"),
        ("players: Ada", 1, "2 to 8 players, not 1"),
        ("players: [Ada, null, Bo]", 1, "in quotes"),
        ("players: Ada, ADA", 1, "two players are called"),
        ("players:\n  Ada:\n  Ada:", 3, "given twice"),
        ("players:\n  Ada:\n  hand: [Neigh]\n  Bo:", 3, "indented further"),
        (f"{TWO}move: []", 2, "Did you mean 'moves'?"),
        (f"{TWO}always: []", 2, "under 'expect'"),
        (f"{TWO}format: 2\nnew_key: 1", 2, "format 2"),
        (f"{TWO}game: unocorn", 2, "Did you mean 'unocorns'"),
        (f"{TWO}turn: Adda", 2, "Did you mean 'Ada'?"),
        (f"{TWO}phase: diamond", 2, "game: diamond"),
        (f"{TWO}colour: red", 2, "game: unocorns"),
        (f"{TWO}options: {{flyer: trigger}}", 2, "Did you mean 'flyers'?"),
        (f"{TWO}options: {{neigh_reopens: maybe}}", 2, "true or false"),
        (f"{TWO}deck: [Neigh x3]\ndeck_size: 2", 3, "at least 3"),
        (f"{TWO}deck: [Neigh\nturn: Bo", 3, "not valid YAML"),
        (f"{ADA}hands: []", 4, "Did you mean 'hand'?"),
        (f"{ADA}hand:\n    - Neigh\n    - Unicorn Poisen", 6, "Did you mean 'Unicorn Poison'"),
        (f"{ADA}hand: [Red 7]", 4, "write 'game: unocorns'"),
        (f"{ADA}hand: [Rainbow Laso]", 4, "Did you mean 'Rainbow Lasso'?"),
        (f"{ADA}hand: [flying]", 4, "fits several cards"),
        (f"{ADA}hand: [Baby Unicorn]", 4, "Stable or the Nursery"),
        (f"{ADA}stable: [Neigh]", 4, "cannot be in Ada's Stable"),
        (f"{ADA}stable: [unknown]", 4, "Basic Unicorn"),
        (f"{TWO}discard: [Reaper]", 2, "Stable or the Vault"),
        (f"{TWO}nursery: [Narwhal]", 2, "only Babies"),
        (f"{TWO}vault: [Reaper]", 2, "game: diamond"),
        (f"{TWO}moves: [Ada plaays Neigh]", 2, "Did you mean 'plays'"),
        (f"{TWO}moves: [Cy draws]", 2, "no player is called 'Cy'"),
        (f"{TWO}moves: [Ada plays]", 2, "which card"),
        (f"{TWO}moves: [Ada discards Neigh x2]", 2, "one move for each"),
        (f"{TWO}moves: [Ada plays poison on stabby]", 2, "'Ada picks ...'"),
        (f"{TWO}moves: [Ada plays poison on Bo]", 2, "'Ada picks ...'"),
        (f"{TWO}moves: [Ada picks Cy's Yay]", 2, "no player is called 'Cy'"),
        (f"{TWO}moves: [Ada rolls 9]", 2, "1, 2, 3 or 4"),
        ("players: Ada, Reaper\nmoves: [Ada picks Reaper]", 2, "both a player and a card"),
        (f"{TWO}expect: {{refused: imposible-play}}", 2, "Did you mean 'impossible-play'"),
        (f"{TWO}expect:\n  never:\n  - Neigh in Bo's stabel", 4, "Did you mean 'Bo's Stable'"),
        (f"{TWO}expect:\n  never:\n  - Yay in deck, Neigh in deck", 4, "with ';'"),
        (f"{TWO}expect: {{never: Neigh x2 not in deck}}", 2, "both a number and 'not'"),
        (f"{TWO}expect: {{never: Ada has 3 points}}", 2, "cannot read the fact"),
        (f"{TWO}expect: {{never: next is Cy}}", 2, "no player is called 'Cy'"),
        (f"{TWO}expect: {{never: next is Bo's nap}}", 2, "cannot be 'nap'"),
        (UNO, 1, "needs a top card"),
        (f"{UNO}discard: [Wild]", 3, "which 'colour'"),
        (f"{UNO}discard: [Red 7]\ncolour: blue", 4, "cannot be blue"),
        (f"{UNO}discard: [Red 7]\nphase: opening", 3, "no discard pile"),
        (f"{UNO}phase: opening\ndeck_size: 0", 3, "no opening card"),
        (f"game: unocorns\n{ADA}score: 500", 5, "from 0 to 499"),
        (f"{ADA}hand: [Neigh x999999999999]", 4, "limit of 500 copies"),
        (f"{ADA}hand: [{'Neigh x500, ' * 5}]", 4, "limit of 2,000 cards"),
        (f"{TWO}tags: {'a,' * 100_000}", 2, "2,000 items in tags"),
        (f"{TWO}deck_size: 99999999", 2, "from 0 to 2000"),
        (f"{TWO}moves: [{'Ada draws, ' * 1001}]", 2, "1,000 moves"),
        (f"{TWO}moves: [Ada plays {'x' * 400}]", 2, "limit of 300 characters"),
        (f"{TWO}deck: {'[' * 100}", 2, "limit of 30 levels"),
        (BOMB, 5, "the limit"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_line_and_cause(text, line, says):
    with pytest.raises(InputError) as raised:
        parse_case(text, "mine.yaml")
    assert str(raised.value).startswith(f"mine.yaml, line {line}: ")
    assert says in str(raised.value)


@pytest.mark.parametrize(
    ("content", "says"),
    [(b"#" * 1_000_001, "over the limit"), (b"\x89PNG\r\n\x1a\n\x00\x81", "not text")],
    ids=["large", "binary"],
)
def test_files_that_are_no_case(tmp_path, content, says):
    path = tmp_path / "case.yaml"
    path.write_bytes(content)
    with pytest.raises(InputError, match=says):
        read_case_file(path)
