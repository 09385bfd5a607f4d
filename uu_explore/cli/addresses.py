"""Where a public copy of the project can be opened, from its repository's address."""

import re
from typing import NamedTuple
from urllib.parse import quote

from uu_explore.core.errors import InputError

PAGES = {
    "Lessons": "lab/tree/notebooks/index.ipynb",
    "Referee": "voila/render/notebooks/app.ipynb",
}

_REPOSITORY = re.compile(
    r"(?:https?://|ssh://)?(?:git@)?(?:www\.)?(?P<host>[a-z\d.-]+\.[a-z]+)[:/]"
    r"(?P<path>[\w.-]+(?:/[\w.-]+?)+?)(?:\.git)?(?:(?:/-)?/tree/(?P<ref>[\w./-]+?))?/?",
    re.IGNORECASE,
)
_SITE = re.compile(r"https://[a-z\d.-]+(:\d+)?(/[\w.~%-]+)*/?", re.IGNORECASE)


class Repository(NamedTuple):
    host: str
    path: str
    ref: str
    """A tag or branch; empty for the default branch."""

    @property
    def site(self) -> str | None:
        """Where GitHub Pages publishes it, unless it has a domain of its own."""
        if self.host != "github.com":
            return None
        owner, name = self.path.split("/")
        host = f"{owner.lower()}.github.io"
        return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"

    @property
    def colab(self) -> str | None:
        """Colab's list of its notebooks. Colab reads only GitHub."""
        if self.host != "github.com":
            return None
        version = f"/blob/{quote(self.ref, safe='')}" if self.ref else ""
        return f"https://colab.research.google.com/github/{self.path}{version}"

    @property
    def binder(self) -> dict[str, str]:
        if self.host == "github.com":
            where = f"gh/{self.path}"
        elif self.host == "gitlab.com":
            where = f"gl/{quote(self.path, safe='')}"
        else:
            where = f"git/{quote(f'https://{self.host}/{self.path}', safe='')}"
        start = f"https://mybinder.org/v2/{where}/{quote(self.ref or 'HEAD', safe='')}?urlpath="
        return {name: start + quote(page, safe="") for name, page in PAGES.items()}

    @property
    def for_pip(self) -> str:
        return f"git+https://{self.host}/{self.path}.git" + (f"@{self.ref}" if self.ref else "")


def read_repository(address: str) -> Repository:
    found = _REPOSITORY.fullmatch(address[:500])
    if not found:
        raise InputError(
            f"'{address[:80]}' is not the address of a repository, such as "
            "https://github.com/OWNER/NAME."
        )
    host, path = found["host"].lower(), found["path"]
    if host == "github.com" and path.count("/") > 1:
        raise InputError(f"give the repository itself: {host}/{'/'.join(path.split('/')[:2])}.")
    return Repository(host, path, found["ref"] or "")


def read_site(address: str) -> str:
    """The address of the folder that `site` wrote, with its last slash."""
    address = address.strip().removesuffix("index.html")
    if len(address) > 500 or not _SITE.fullmatch(address):
        raise InputError(
            f"'{address[:80]}' is not the address of a site, such as https://example.org/uu/. "
            "The app and the lessons need https."
        )
    return address.removesuffix("/") + "/"
