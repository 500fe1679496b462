import ast
import subprocess
import sys
import tomllib
from importlib.util import resolve_name
from pathlib import Path

import pytest

import distruct

ROOT = Path(__file__).parent.parent
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
# A folder imports only those before it.
FOLDERS = ["runtime", "logic", "grammar", "annotate", "parse", "corpus", "generate", "evaluate", "pipeline", "cli"]
NOT_INSTALLED = {"tests", "benchmarks", "build"}


def files_in(folder):
    """Without caches and hidden files."""
    paths = (path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file())
    return [path for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts)]


def package_of(path):
    return ".".join(("distruct", *path.parent.parts))


def imports_of(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package_of(path))
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_every_folder_has_a_place_in_the_order():
    assert {path.parent.name for path in ROOT.glob("*/__init__.py")} - NOT_INSTALLED == set(FOLDERS)


def test_every_package_is_listed():
    found = {package_of(path) for folder in FOLDERS for path in files_in(folder) if path.suffix == ".py"}
    assert set(SETUP["packages"]) == {"distruct", *found}


def test_every_data_file_is_installed_and_every_pattern_is_used():
    matches = {
        (package, pattern): {path.relative_to(ROOT) for path in ROOT.joinpath(*package.split(".")[1:]).glob(pattern)}
        for package, patterns in SETUP["package-data"].items()
        for pattern in patterns
    }
    data = {path for folder in FOLDERS for path in files_in(folder) if path.suffix != ".py"}
    assert data.difference(*matches.values()) == set()
    assert [pattern for pattern, paths in matches.items() if not paths] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_only_those_before_it(folder):
    allowed = FOLDERS[: FOLDERS.index(folder) + 1]
    imports = [(path, name) for path in files_in(folder) if path.suffix == ".py" for name in imports_of(path)]
    ours = [(path, name) for path, name in imports if name.startswith("distruct.")]
    assert [(path, name) for path, name in ours if name.split(".")[1] not in allowed] == []


def test_the_public_names_exist():
    assert [getattr(distruct, name).__name__ for name in distruct.__all__] == distruct.__all__
    assert not hasattr(distruct, "no_such_name")


def test_the_command_line_starts_without_any_stage_or_heavy_library():
    code = "import sys, distruct.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-Pc", code], capture_output=True, text=True, check=True).stdout.split()
    heavy = {"jsonschema", "lark", "nltk", "numpy", "torch", "z3", *(f"distruct.{name}" for name in FOLDERS[1:-1])}
    assert heavy.intersection(loaded) == set()
