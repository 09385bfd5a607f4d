"""Where Python has no processes, as in a browser, tournaments and simulations use this one."""

import random
import subprocess
import sys

import pytest

import uu_explore as uu

QUICK = {"options": {"unicorns_to_win": 3}, "seed": 1}


def become_a_browser(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr(subprocess, "Popen", None)
    monkeypatch.setitem(sys.modules, "loky", None)


def at_random(view):
    print("thinking")
    return random.choice(view.question.options)


def test_a_tournament_ends_as_it_does_in_a_process_and_leaves_no_trace(monkeypatch, capsys):
    apart = uu.tournament([at_random, "random", "greedy"], games=4, **QUICK)
    become_a_browser(monkeypatch)
    state = random.getstate()
    here = uu.tournament([at_random, "random", "greedy"], games=4, **QUICK)
    assert (here.standings, here.withdrawn) == (apart.standings, {})
    assert (random.getstate(), capsys.readouterr().out) == (state, "")
    assert "shares this notebook" in here._repr_html_()


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("while True: pass", "no answer in 0.2 s"),
        ("for _ in iter(int, 1): pass", "no answer in 0.2 s"),
        ("return any(n for n in iter(int, 1))", "no answer in 0.2 s"),
        ("f = lambda n: n and f(n - 1) + f(n - 1)\n f(99)", "no answer in 0.2 s"),
        ("def f(n): return n and f(n - 1) + f(n - 1)\n f(99)", "no answer in 0.2 s"),
        ("while True:\n  try:\n   while True: pass\n  except: pass", "no answer in 0.2 s"),
        ("import time; time.sleep(0.3); return view.question.options[0]", "no answer in 0.2 s"),
        ("return 1 / 0", "ZeroDivisionError at line 2"),
        ("return input()", "EOFError at line 2"),
        ("raise SystemExit", "SystemExit at line 2"),
        ("return (", "not Python, at line 2"),
        ("open('mine', 'w').close()", "returned None"),
    ],
)
def test_a_bad_bot_is_withdrawn(tmp_path, monkeypatch, body, reason):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Ada.py").write_text(f"def bot(view):\n {body}")
    # Both seats have that bot, so that a good one cannot be blamed on a slow machine.
    become_a_browser(monkeypatch)
    result = uu.tournament(
        {"Ada": "Ada.py", "Bo": "Ada.py"},
        games=2,
        seconds=0.2 if "no answer" in reason else 30,
        trust=True,
        **QUICK,
    )
    (why,) = result.withdrawn.values()
    assert reason in why
    assert [path.name for path in tmp_path.iterdir()] == ["Ada.py"]


def test_a_simulation_asked_for_workers_plays_the_same_games_here(monkeypatch):
    alone = uu.simulate(games=6, workers=1, **QUICK).table
    become_a_browser(monkeypatch)
    assert uu.simulate(games=6, workers=3, **QUICK).table.equals(alone)
