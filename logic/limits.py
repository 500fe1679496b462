"""How large a formula may be. Everything that walks a term may rely on these bounds."""

from __future__ import annotations

from .terms import App, Binder, Const, Equal, Term, children, free_variables

MAX_CHARACTERS = 50_000
MAX_ATOMS = 500
MAX_DEPTH = 120
MAX_VARIABLES = 150
MAX_ARGUMENTS = 20
_MAX_NODES = 10_000


def excess(term: Term) -> str | None:
    """What `term` has too much of, if anything. Stops early, so shared subterms cannot make it slow."""
    nodes = atoms = binders = 0
    stack = [(term, 1, False)]
    while stack:
        part, depth, is_argument = stack.pop()
        nodes += 1
        atoms += isinstance(part, (App, Equal)) or (isinstance(part, Const) and not is_argument)
        binders += isinstance(part, Binder)
        if depth > MAX_DEPTH:
            return f"more than {MAX_DEPTH} levels of nesting"
        if atoms > MAX_ATOMS:
            return f"more than {MAX_ATOMS} atoms"
        if nodes > _MAX_NODES:
            return f"more than {_MAX_NODES} symbols"
        if isinstance(part, App) and len(part.arguments) > MAX_ARGUMENTS:
            return f"more than {MAX_ARGUMENTS} arguments to one predicate"
        takes_arguments = isinstance(part, (App, Equal))
        stack.extend((child, depth + bool(children(child)), takes_arguments) for child in children(part))
    if binders + len(free_variables(term)) > MAX_VARIABLES:
        return f"more than {MAX_VARIABLES} variables"
    return None
