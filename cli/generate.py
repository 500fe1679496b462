"""`distruct generate`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..runtime import DistructError, json_line
from .inputs import gather
from .options import SYSTEM, TIMEOUT, Grammars, Json, Seed, System, Timeout
from .terminal import finish, progress_bars, say

if TYPE_CHECKING:
    from ..generate import Generation


def generate(
    formulas: Annotated[list[str] | None, typer.Argument(metavar="GOAL", help="Formulas, or -.")] = None,
    file: Annotated[
        str | None, typer.Option("--input", metavar="FILE", help="One formula a line, or JSON Lines of goals.")
    ] = None,
    dataset: Annotated[Path | None, typer.Option(metavar="DIR", help="Take the goals of this dataset.")] = None,
    world: Annotated[Path | None, typer.Option(metavar="FILE", help="What is true: one formula a line.")] = None,
    system: System = SYSTEM,
    grammars: Grammars = None,
    timeout: Timeout = TIMEOUT,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Turn formulas into sentences."""
    from ..annotate import load_grammar
    from ..corpus import load_dataset
    from ..generate import Generator, Goal, World
    from ..pipeline import dataset_goals, generate_all, read_goals

    for formula in formulas or ():
        if formula.startswith("--") and "(" not in formula:
            raise DistructError(f"there is no option {formula}", code="option", fix="see distruct generate --help")
    if dataset is None:
        goals, background = gather(formulas, file, convert=Goal, read=read_goals), None
    elif formulas or file:
        raise DistructError("--dataset cannot be combined with other goals", code="option")
    else:
        loaded = load_dataset(dataset)
        goals, background = list(dataset_goals(loaded)), World.load(loaded.world_file)
    facts = World.load(world) if world else None
    grammar = load_grammar(grammars or ())
    generator = Generator(grammar, system=system, world=facts, background=background, timeout=timeout, seed=seed)
    succeeded = False
    with progress_bars(streaming=True) as progress:
        for result in generate_all(generator, goals, progress):
            succeeded |= result.status == "exact"
            typer.echo(json_line(result.to_json()) if as_json else _as_text(result))
            if not as_json and (detail := str(result.reason).partition("\n")[2]):
                say(detail)
    finish(succeeded=succeeded)


def _as_text(result: Generation) -> str:
    """One line. A sentence that is not proved right never stands on it alone."""
    if result.status == "exact":
        return str(result.text)
    reason = str(result.reason).partition("\n")[0]
    return f"{result.text or ''} [{result.status}: {reason}]".lstrip()
