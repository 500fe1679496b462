import pytest

from distruct.grammar import words


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Mary doesn't sing.", "Mary does not sing ."),
        ("Won’t you? She can't, he cannot.", "Will not you ? She can not , he can not ."),
        ("They're here, I'm not, we'll see, you've won", "They are here , I am not , we will see , you have won"),
        ("Mary's dog", "Mary 's dog"),
        ("the dogs' bowls", "the dogs 's bowls"),
        ("James's dog", "James 's dog"),
        ("An owl saw an hour pass", "A owl saw a hour pass"),
        ("Mr. Smith left the U.S. in 1989.", "Mr. Smith left the U.S. in 1989 ."),
        ("a well-known 3.5% of 1,000 at 9:30", "a well-known 3.5% of 1,000 at 9:30"),
        ("“No”\u00a0\tﬁ\u00adsh\n", '" No " fish'),
        ("", ""),
    ],
)
def test_text_is_split_with_contractions_spelled_out(grammar, text, tokens):
    assert grammar.orthography.tokens(text) == tokens.split()


def test_the_wrong_article_becomes_a_token_that_no_tree_has(grammar):
    tokens = grammar.orthography.tokens
    assert (tokens("a owl"), tokens("an dog")) == (["an", "owl"], ["an", "dog"])
    assert tokens("an historic day") == tokens("a historic day") == ["a", "historic", "day"]


@pytest.mark.parametrize(
    ("article", "nouns"),
    [("An", "owl hour heir umbrella uninvited 8 18 x-ray"), ("A", "dog house university eulogy one-way user 7 180")],
)
def test_the_article_goes_by_sound(grammar, article, nouns):
    written = [grammar.orthography.sentence(["a", noun]) for noun in nouns.split()]
    assert written == [f"{article} {noun}" for noun in nouns.split()]


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("if Ken arrives , Mary can not leave .", "If Ken arrives, Mary cannot leave."),
        ("Mary does not sing .", "Mary does not sing."),
        ("Mary 's dog left .", "Mary's dog left."),
        ("the dogs 's bowls fell .", "The dogs' bowls fell."),
        ("a american left the U.S. .", "An American left the U.S."),
        ("", ""),
    ],
)
def test_tokens_are_written_as_a_sentence(grammar, tokens, text):
    assert grammar.orthography.sentence(tokens.split()) == text


def test_punctuation_is_no_word():
    assert words("If Ken arrives, Mary doesn't leave.") == 6
