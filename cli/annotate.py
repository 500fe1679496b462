"""`distruct annotate`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ..runtime import DistructError, json_document, read_text
from .options import Grammars, Json
from .terminal import finish, say

app = typer.Typer(no_args_is_help=True, help="Check, test and inspect the grammar and your own .tag files.")

Files = Annotated[list[Path] | None, typer.Argument(metavar="FILE.tag", help="Files to add to the built-in grammar.")]


@app.command()
def check(files: Files = None, grammars: Grammars = None) -> None:
    """Report every error, with its place and a likely fix."""
    from .. import annotate

    paths = _joined(grammars, files)
    for path in paths:
        read_text(path)  # a file that cannot be read is unusable input, not a failed check
    errors = annotate.check(paths)
    for error in errors:
        typer.echo(str(error))
    say(f"Errors: {len(errors)}." if errors else "No errors.")
    finish(succeeded=not errors)


@app.command()
def coverage(files: Files = None, grammars: Grammars = None, as_json: Json = False) -> None:
    """Count the trees that have a meaning, and name those that have none."""
    from .. import annotate

    found = annotate.coverage(annotate.load_grammar(_joined(grammars, files)))
    if as_json:
        typer.echo(json_document(found.to_json()), nl=False)
    else:
        summary = f"{found.annotated} of {found.trees} trees are annotated."
        typer.echo("\n".join([summary, *(f"missing: {name}" for name in found.missing)]))


@app.command()
def show(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="TREE|FILE.tag", help="Trees, such as alphanx0Vnx1, and files to add.")
    ] = None,
    anchor: Annotated[str | None, typer.Option(metavar="WORD", help="Show the variant that this word gets.")] = None,
    grammars: Grammars = None,
) -> None:
    """Show the named trees, or all, with the terms at their nodes."""
    from .. import annotate

    trees = [name for name in names or () if not name.endswith(".tag")]
    if anchor and not trees:
        raise DistructError("--anchor needs the name of a tree", code="option")
    grammar = annotate.load_grammar(_joined(grammars, [Path(name) for name in names or () if name not in trees]))
    typer.echo("\n\n".join(annotate.show(grammar, tree, anchor) for tree in trees or grammar.trees))


@app.command("test")
def examples(files: Files = None, grammars: Grammars = None) -> None:
    """Parse and generate the examples of the named files, or of the whole grammar."""
    from ..annotate import load_grammar
    from ..pipeline import run_examples

    passed = failed = 0
    for result in run_examples(load_grammar(_joined(grammars, files)), files or ()):
        if result.passed:
            passed += 1
        else:
            failed += 1
            typer.echo(f"{result.location}: {result.text}\n  {result.problem}")
    typer.echo(f"{passed} passed, {failed} failed" if passed + failed else "There are no examples to test.")
    finish(succeeded=passed > 0 and not failed)


def _joined(grammars: list[Path] | None, files: list[Path] | None) -> list[Path]:
    return [*(grammars or ()), *(files or ())]
