from xml.etree import ElementTree

import pygraphviz
from support.stories import AWKWARD, AWKWARD_NAME, SEVENTH, story_of

from uu_explore.render.stepping import graph
from uu_explore.render.stepping.boxes import LinkGraph
from uu_explore.render.stepping.looks import LOOKS

SVG = "{http://www.w3.org/2000/svg}"


def links(source):
    return LinkGraph(story_of(source).steps)


def corners(picture):
    """The first point of the text of each box, by the step that opens it."""
    boxes = (g for g in ElementTree.fromstring(picture).iter(f"{SVG}g") if g.get("data-box"))
    texts = {int(box.get("data-box")): next(box.iter(f"{SVG}text")) for box in boxes}
    return {step: (float(text.get("x")), float(text.get("y"))) for step, text in texts.items()}


def test_each_link_is_a_column_with_must_before_may():
    columns = links(SEVENTH).columns
    assert [(each.title, [box.role for box in each.boxes]) for each in columns[:4]] == [
        ("The play", ["play", "answer", "answer"]),
        ("Link 1", ["must", "instead"]),
        ("Link 2 · at the same time", ["must", "may"]),
        ("Link 3", ["must"]),
    ]


def test_only_the_neighed_neigh_is_struck():
    play = links(SEVENTH).columns[0]
    assert [box.struck_at is not None for box in play.boxes] == [False, True, False]


def test_every_effect_goes_back_to_the_play():
    drawn = links(SEVENTH)
    effects = {box for column in drawn.columns[1:4] for box in column.boxes}
    assert effects
    for box in effects:
        while box.cause:
            box = box.cause
        assert box is drawn.columns[0].boxes[0]


def test_columns_run_left_to_right_and_boxes_downwards():
    drawn = links(SEVENTH)
    at = corners(graph.svg(drawn))
    places = [[at[box.opening.index] for box in column.boxes] for column in drawn.columns]
    lefts = [column[0][0] for column in places]
    assert lefts == sorted(set(lefts))
    for column in places:
        assert [y for _, y in column] == sorted(y for _, y in column)


def test_roles_differ_in_word_and_outline():
    looks = [LOOKS[role] for role in ("must", "may", "instead", "blocked")]
    assert len({look.word for look in looks}) == len({look.outline for look in looks}) == 4


def test_names_stay_text_in_the_picture_and_its_source():
    drawn = links(AWKWARD)
    texts = ElementTree.fromstring(graph.svg(drawn)).iter(f"{SVG}text")
    shown = "".join("".join(text.text for text in texts).split())
    assert "".join(AWKWARD_NAME.upper().split()) in shown
    assert "BO\\" in shown
    source = pygraphviz.AGraph(string=graph.dot_source(drawn))
    assert len(source) == len(drawn.boxes) + len(drawn.columns)
