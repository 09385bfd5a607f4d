"""`uu-explore site`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from uu_explore.asking.store import current_index
from uu_explore.cli.shared import FINE
from uu_explore.core.errors import InputError
from uu_explore.core.words import listed
from uu_explore.offline.app import app_files
from uu_explore.offline.lessons.site import check_builder, lesson_files
from uu_explore.offline.runtime import runtime_files
from uu_explore.render.site.folder import write_site
from uu_explore.render.site.pages import site_files


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="where to write it; other files are kept")
    parser.add_argument(
        "--app", action="store_true", help="add the referee and the table, which work offline"
    )
    parser.add_argument("--lessons", action="store_true", help="add the notebooks, in JupyterLite")
    parser.add_argument(
        "--runtime",
        metavar="FOLDER",
        help="a folder with npm's tarballs of Pyodide and viz-js, in place of a download",
    )


def run(args: Namespace) -> int:
    folder = Path(args.folder).expanduser()
    if not args.folder.strip() or (folder.exists() and not folder.is_dir()):
        raise InputError("give a folder to write the site in.", args.folder)
    files: dict[str, str | bytes] = {}
    if args.lessons:
        check_builder()
    if args.app or args.lessons:
        runtime = runtime_files(Path(args.runtime).expanduser() if args.runtime else None)
        files |= app_files(runtime) if args.app else {}
        files |= lesson_files(runtime, beside_app=args.app) if args.lessons else {}
    elif args.runtime:
        raise InputError("--runtime is for --app and --lessons. Give one of them too.")
    pages = dict(site_files(current_index(), has_app=args.app))
    write_site(folder, files | pages)
    count = sum(name.endswith(".html") for name in pages)
    print(f"Wrote {count} pages. Open {folder / 'index.html'}, or put the folder on any web host.")
    if files:
        parts = listed(sorted({f"{name.partition('/')[0]}/" for name in files}))
        print(f"A web server is needed for {parts}. To try it on this computer:")
        print(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')
    return FINE
