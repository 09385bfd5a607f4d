"""What every screen is: state that serves named requests, and draws itself as plain JSON."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

from markupsafe import Markup

Drawing = dict[str, Any]
_Method = TypeVar("_Method", bound=Callable[..., Any])


class Notice(NamedTuple):
    """A sentence that the page shows once, in answer to a request."""

    text: str
    tone: Literal["good", "warn", "bad"] = "good"
    offer: tuple[str, Sequence[Any]] | None = None
    """The words of a button beside it, and the request that the button sends."""


class Download(NamedTuple):
    """A file that the browser saves, in answer to a request."""

    name: str
    text: str
    base64: bool | None = None
    """Whether the text stands for bytes."""


Result = Notice | Download | None


class Kept(NamedTuple):
    """What the browser stores for a screen, and gives to `restore` in a new kernel."""

    key: str
    state: Any
    """Plain JSON. It is stored data, so it carries a format number, and no hidden card."""
    lasting: bool = False
    """Whether it outlives the browser's tab."""


class Traits(NamedTuple):
    by_place: bool
    changes: bool


def request(*, by_place: bool = False, changes: bool = True) -> Callable[[_Method], _Method]:
    """Mark a method as the request of its name. It returns a `Result`, or raises InputError.

    A request `by_place` means something only on the drawing where it was made, as "option 2"
    does, so it is refused once the screen has changed. One with `changes=False` leaves such
    requests valid.
    """

    def marked(method: _Method) -> _Method:
        method.traits = Traits(by_place, changes)  # type: ignore[attr-defined]
        return method

    return marked


class Handler:
    """Serves the requests of a screen, or of one piece of it."""

    def delegates(self) -> Iterable[Handler | None]:
        """Who is offered a request that this does not serve itself."""
        return ()

    def parts(self) -> Mapping[str, Handler | None]:
        """The screens inside this one. Their requests start with their name here."""
        return {}

    def find(self, words: Sequence[Any]) -> tuple[Callable[[], Result], Traits] | None:
        """The call that a request stands for; None if nothing on the screen serves it now."""
        name, *arguments = words
        if part := self.parts().get(name):
            return part.find(arguments)
        if traits := getattr(getattr(type(self), name, None), "traits", None):
            return partial(getattr(self, name), *arguments), traits
        found = (each.find(words) for each in self.delegates() if each)
        return next(filter(None, found), None)


class Screen(Handler, ABC):
    """A `Connection` joins one to a page, and gives all of them the same way to fail."""

    kind: ClassVar[str]
    """The name under which its script is in `PAGES`, in `assets/screen.js`."""
    merges_kept: bool = False
    """Whether `restore` only adds to what is there, so is called even after a change."""

    @abstractmethod
    def draw(self) -> Drawing:
        """All that its script needs. Drawing changes nothing.

        If it has a `place`, a page that owns the browser's history records each new one, and
        Back and Forward send the request `go_to` with it. A place that differs from the last
        only after a `#` is recorded instead of it.
        """

    @abstractmethod
    def still(self) -> Markup:
        """What a saved notebook shows with no kernel, perhaps with its styles stripped."""

    def kept(self) -> Kept | None:
        """What must outlive the kernel."""
        return None

    def restore(self, state: Any) -> Result:
        """Take up the `state` that an earlier kernel kept. It comes before any request."""
        return None
