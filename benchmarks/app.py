"""The offline app's size, and how long a player waits for it.

Run `uv run python benchmarks/app.py`. It needs a Chromium on PATH, and builds the app first.
CPU time is that of Chromium's renderers, which run the page and its workers.
"""

import gzip
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.browser import chromium, settled
from support.referee_disputes import DISPUTES, settle
from support.referee_page import Player
from support.static_app import PLAY_ON, Host, Phone, wait_until_stored
from support.table_page import hurry, press

from uu_explore.offline.app import app_files
from uu_explore.offline.runtime import runtime_files
from uu_explore.render.site.folder import write_site

VISITS = 5
QUESTION = "can I neigh a super neigh"
STORY = "Di played Back Kick on my Rhinocorn and I neighed it. Do I keep it?"

# The time from each request until its answer has been drawn.
TIME_REQUESTS = """() => {
  const sent = new Map();
  window.waits = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const { id, background } = message.request ?? {};
    if (id) sent.set(id, [performance.now(), !!background]);
    if (!this.isTimed) this.addEventListener("message", ({ data }) => {
      const [start, unasked] = sent.get(data.reply?.answers) ?? [];
      const note = () => waits.push([(performance.now() - start) / 1000, unasked]);
      if (start) requestAnimationFrame(note);
    });
    this.isTimed = true;
    post.call(this, message);
  };
}"""


def cpu_seconds() -> float:
    processes = psutil.Process().children(recursive=True)
    renderers = (each for each in processes if "--type=renderer" in " ".join(each.cmdline()))
    return sum(sum(each.cpu_times()[:2]) for each in renderers)


def first_answers(page, address: str, question: str) -> tuple[float, float, float]:
    """The seconds to a stored ruling and to the engine's answer, and the CPU seconds to that."""
    cpu, start = cpu_seconds(), time.perf_counter()
    page.goto(address, wait_until="commit")
    page.locator("[name=question]").fill(question)
    page.keyboard.press("Enter")
    page.wait_for_selector(".uu-preview .uu-verdict")
    stored = time.perf_counter() - start
    page.wait_for_selector(".uu-ref-hit")
    return stored, time.perf_counter() - start, cpu_seconds() - cpu


def report_visits(what: str, visits: list[tuple[float, float, float]]) -> None:
    stored, clock, cpu = map(statistics.median, zip(*visits, strict=True))
    print(f"{what}: stored ruling {stored:.2f} s; engine {clock:.1f} s, {cpu:.1f} s of CPU")


def report_taps(what: str, page) -> None:
    waits = page.evaluate("waits.splice(0)")
    for kind, unasked in (("taps", False), ("requests that follow by themselves", True)):
        times = [seconds for seconds, each in waits if each == unasked]
        if not times:
            continue
        middle, high = statistics.median(times), statistics.quantiles(times, n=10)[-1]
        print(f"{what}, {len(times)} {kind}: median {middle:.2f} s, nine in ten under {high:.2f} s")


def main() -> None:
    files = app_files(runtime_files())
    packed = sum(len(gzip.compress(content)) for content in files.values())
    print(
        f"app/ is {sum(map(len, files.values())) / 1e6:.1f} MB, and {packed / 1e6:.1f} MB gzipped"
    )
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        write_site(Path(folder, "site"), files)
        with Host(Path(folder, "site")) as host, Phone(browser, Path(folder, "profile")) as phone:
            address = f"{host.address}app/"
            page = phone.open()
            report_visits("First visit", [first_answers(page, address, QUESTION)])
            wait_until_stored(page)
            host.stop()
            for what, question in (("a question", QUESTION), ("a story", STORY)):
                visits = [first_answers(phone.open(), address, question) for _ in range(VISITS)]
                report_visits(f"Later visits, with {what}", visits)
            page = phone.open()
            player = Player(page, address)
            page.evaluate(TIME_REQUESTS)
            for name in DISPUTES:
                settle(player, name)
            report_taps("The referee", page)
            player.tab("Play")
            press(page, "Deal")
            hurry(page)
            page.evaluate(PLAY_ON, 100)
            settled(page)
            report_taps("The table", page)


if __name__ == "__main__":
    main()
