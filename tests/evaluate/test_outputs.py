import pytest

from distruct.evaluate import Output, load_outputs
from distruct.runtime import DistructError


def test_only_id_text_and_time_are_read(tmp_path):
    (tmp_path / "o").write_text(
        '{"id": 7, "text": " Hi. ", "meaning": "p", "seconds_to_best": 2}\n\n{"id": "b", "text": null}\n'
    )
    assert load_outputs(tmp_path / "o") == (Output("7", "Hi.", 2), Output("b", ""))


@pytest.mark.parametrize(
    "line",
    [
        "The dog barked.",
        '{"text": "Hi."}',
        '{"id": true, "text": "Hi."}',
        '{"id": "a", "output": "Hi."}',
        '{"id": "a", "text": ["Hi."]}',
        '{"id": "a", "text": "Hi.", "seconds_to_best": NaN}',
        '{"id": "a", "text": "Hi.", "seconds_to_best": "1"}',
    ],
)
def test_a_line_of_another_form_is_an_error(tmp_path, line):
    (tmp_path / "o").write_text(f'{{"id": "z", "text": "Hi."}}\n{line}\n')
    with pytest.raises(DistructError, match="o:2"):
        load_outputs(tmp_path / "o")


def test_an_empty_file_is_an_error(tmp_path):
    (tmp_path / "o").write_text("\n")
    with pytest.raises(DistructError, match="no outputs"):
        load_outputs(tmp_path / "o")
