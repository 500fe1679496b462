from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

import distruct

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISTRUCT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def shared() -> Path:
    """The folder of public data that is not shipped."""
    folder = Path(os.environ.get("DISTRUCT_DATA", ROOT.parent / "shared"))
    if not folder.is_dir():
        pytest.skip(f"no data at {folder}: set DISTRUCT_DATA")
    return folder


@pytest.fixture(scope="session")
def grammar() -> distruct.Grammar:
    return distruct.load_grammar()


@pytest.fixture(scope="session")
def parser(grammar: distruct.Grammar) -> distruct.Parser:
    return distruct.Parser(grammar)


@pytest.fixture(scope="session")
def generator(grammar: distruct.Grammar) -> distruct.Generator:
    return distruct.Generator(grammar)


@pytest.fixture(scope="session")
def sentences() -> list[str]:
    """One for each bucket, in their order."""
    return [
        "The dog barked.",
        "Mary laughed or John laughed.",
        "The dog did not chase the cat.",
        "If Ken arrives, Mary leaves.",
        "If Ken arrives, Mary does not leave.",
    ]


@pytest.fixture(scope="session")
def corpus_file(sentences: list[str], tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("corpus") / "corpus.txt"
    path.write_text("\n".join(sentences))
    return path


@pytest.fixture(scope="session")
def dataset(corpus_file: Path, parser: distruct.Parser) -> distruct.corpus.Dataset:
    """The dataset of `sentences`. Copy it before changing it."""
    options = distruct.BuildOptions(min_confidence=0)
    return distruct.build_dataset([corpus_file], corpus_file.with_name("dataset"), options, parser=parser)


def _fail_skip_in_ci(report: pytest.TestReport | pytest.CollectReport) -> None:
    """CI has all that the tests need, so a skip there hides a broken set-up."""
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"skipped under CI: {report.longrepr}"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    _fail_skip_in_ci(report)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    _fail_skip_in_ci(report)
    return report
