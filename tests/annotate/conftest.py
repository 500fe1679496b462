from pathlib import Path

import pytest

from distruct.annotate.compiler import compile_sources
from distruct.annotate.sources import Source
from distruct.runtime import ErrorList

TINY = Path(__file__).with_name("tiny.tag")


@pytest.fixture(scope="session")
def tiny():
    return Source(TINY, TINY.read_text())


@pytest.fixture(scope="session")
def extended(tiny):
    """Compiles the tiny grammar with a user's text."""
    return lambda text: compile_sources([tiny, Source(Path("user.tag"), text)])


@pytest.fixture(scope="session")
def errors_in(extended):
    def errors_in(text):
        with pytest.raises(ErrorList) as caught:
            extended(text)
        return caught.value.errors

    return errors_in
