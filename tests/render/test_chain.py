"""The link graph as a list says what its picture says."""

from xml.etree import ElementTree

from support.stories import AWKWARD, AWKWARD_NAME, SEVENTH, story_of

from uu_explore.render.stepping.boxes import LinkGraph
from uu_explore.render.stepping.chain import chain_html


def listed(source):
    return ElementTree.fromstring(chain_html(LinkGraph(story_of(source).steps), stepped=True))


def words(element):
    return "".join(element.itertext())


def test_the_links_run_downwards_and_only_the_neighed_neigh_is_struck():
    chain = listed(SEVENTH)
    titles = [link[0].text for link in chain]
    assert titles == ["The play", "Link 1", "Link 2 · at the same time", "Link 3", "The result"]
    struck = [box for box in chain.iter("button") if box.find("s") is not None]
    assert [words(box) for box in struck] == ["Bo answers Neigh (stopped)"]


def test_a_box_is_joined_to_its_cause_or_names_it():
    play, _, second, third, _ = (link[1] for link in listed(SEVENTH))
    assert [row.get("class") for row in play] == [None, "uu-joined", "uu-joined"]
    for row in second:
        assert row.get("class") is None
        assert "Cause: Extremely Destructive Unicorn" in words(row)
    assert "Destroyed · Cause: Stabby the Unicorn" in words(third)


def test_names_stay_text():
    assert AWKWARD_NAME in words(listed(AWKWARD))
