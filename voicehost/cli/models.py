"""`voicehost models list|get`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost.errors import UserError

if TYPE_CHECKING:
    from voicehost.models.store import Found


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("models", help="list or fetch the speech models")
    parser.set_defaults(run=_list)
    actions = parser.add_subparsers(title="commands", metavar="COMMAND")
    actions.add_parser("list", help="show every model, and whether it is installed").set_defaults(run=_list)
    get = actions.add_parser("get", help="fetch models, or verify and mend those on disk")
    get.add_argument("names", nargs="*", metavar="NAME", help="default: all that the game and the demo need")
    get.add_argument("--from", dest="own", type=Path, metavar="PATH", help="install from this folder or zip file")
    get.set_defaults(run=_get)


def _list(args: argparse.Namespace) -> int:
    from voicehost.models import catalogue, store

    for model in catalogue.catalogue().values():
        print(f"{model.name}: {model.purpose}; {model.download_bytes / 1e6:.0f} MB to fetch; {model.licence}")
        print(f"  {_describe(store.find(model))}")
        if model.caveat:
            print(f"  {model.caveat}")
    return 0


def _describe(found: "Found | None") -> str:
    if found is None:
        return "not installed"
    if found.fault:
        return f"damaged, in {found.folder}: {found.fault}"
    return f"{'your own' if found.own else 'installed'}, in {found.folder}"


def _get(args: argparse.Namespace) -> int:
    from voicehost.models import catalogue, store

    if args.own:
        if len(args.names) != 1:
            raise UserError("--from installs one model. Name it: voicehost models get vosk-en --from PATH")
        print(f"{args.names[0]}: {store.adopt(args.names[0], args.own.expanduser())}")
        return 0
    named = [catalogue.look_up(name) for name in args.names]
    for model in named or [model for model in catalogue.catalogue().values() if model.wanted]:
        print(f"{model.name}: {store.ensure(model.name, thorough=True)}")
    return 0
