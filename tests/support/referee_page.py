"""The app in a real browser, used as a player would use it."""

from support.browser import click_or_tap, settled

_TRAVEL = """steps => new Promise((arrived) => {
  addEventListener("popstate", () => arrived(), { once: true });
  history.go(steps);
})"""


class Player:
    """Counts its clicks. A card's name is a click in its box, some letters and Enter."""

    def __init__(self, page, address):
        self.page, self.clicks, self.names = page, 0, 0
        page.goto(address, wait_until="commit")
        self.root = page.locator(".uu-referee")
        self.verdict = self.root.locator(".uu-ref-verdict")
        self.settle()

    def settle(self):
        settled(self.page)

    def reload(self):
        self.page.reload(wait_until="commit")
        self.settle()

    def travel(self, steps):
        """The browser's Forward, or its Back if `steps` is negative."""
        self.page.evaluate(_TRAVEL, steps)
        self.settle()

    def tab(self, name):
        self.click(self.page.locator(".uu-app-tabs").get_by_role("button", name=name))

    def click(self, target):
        self.clicks += 1
        click_or_tap(target)
        self.settle()

    def press(self, name, group=None):
        within = self.root.get_by_role("group", name=group) if group else self.root
        self.click(within.get_by_role("button", name=name).first)

    def unfold(self, title):
        self.click(self.root.locator("summary", has_text=title).first)

    def type(self, label, *names):
        box = self.root.get_by_label(label, exact=True)
        if not box.evaluate("box => box === document.activeElement"):
            self.click(box)
        for name in names:
            self.names += 1
            self.page.keyboard.type(name)
            self.page.keyboard.press("Enter")
        self.settle()

    def ask(self, question):
        box = self.root.get_by_label("What happened?", exact=True)
        if not box.is_visible():
            self.press("Ask", group="Page")
        box.fill(question)
        box.press("Enter")
        self.settle()

    def stable(self, player, *names):
        self.type(f"Add to {player}'s Stable", *names)

    def hand(self, player, *names):
        self.type(f"Add to {player}'s hand", *names)

    def play(self, name):
        self.type("Card played", name)

    def start_again(self, game="Unicorns"):
        """A new table, with the count as if the app had only just been opened."""
        self.press("Set up", group="Page")
        self.press("Start again")
        self.press(game, group="Game")
        self.clicks, self.names = 1 + (game != "Unicorns"), 0
