import pytest

from distruct.annotate import check

SO = 'word "so" -> betaJoin\nannotate betaJoin when Conj = "so" {\n%s\n}'
ADVERB = 'tree betaAd (VP_r Ad@ VP_f*)%s\nword "often" -> betaAd\nannotate betaAd { %s }'


def places(errors):
    return [(error.code, error.location.line, error.location.column) for error in errors]


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "fix"),
    [
        ('word "so" -> betaJion', "unknown-tree", 1, 14, "did you mean betaJoin?"),
        ("family F = betaX*", "unknown-tree", 1, 12, ""),
        (SO % "S_x = S_1 & S_2", "unknown-node", 3, 1, "did you mean S_r?"),
        (SO % "S_r = S_1 & S_2 & S_3", "unknown-node", 3, 19, "did you mean"),
        (SO % "S_r = S_1 & S_2 & S_r", "unknown-node", 3, 19, "meanings go up"),
        (SO % "S_r = S_1 & $S_2", "unknown-anchor", 3, 13, "remove the $"),
        ('annotate betaJoin when P = "and" { }', "unknown-anchor", 1, 24, "Conj"),
        (SO % "S_r = so(S_1, S_2)", "unknown-name", 3, 7, "operator so"),
        (SO % "S_r[opn] = S_1 & S_2", "unknown-type", 3, 1, "type S[opn]"),
        ("type AP = e -> x", "unknown-type", 1, 16, "e, t, v"),
        ("constrain alphaVerb [NP:nmu = sg]", "unknown-feature", 1, 25, "did you mean num?"),
        ("constrain betaJoin [num = sg]", "unknown-feature", 1, 21, "NP, V, VP"),
        ('word "cy" -> alphaName [num = sing]', "unknown-value", 1, 31, "did you mean sg?"),
        ("word name -> alphaName", "unknown-word-list", 1, 6, "did you mean names?"),
        ("word noun: * -> alphaName", "unknown-word-class", 1, 6, "declare"),
        ("class noun { form NNX }", "unknown-tag", 1, 19, "did you mean"),
        ('word "cy" -> alphaName usage often', "unknown-usage", 1, 30, "transitive"),
        ("hint mood on V { past [num = sg] }", "unknown-hint", 1, 6, "tense"),
        (SO % "S_r = S_1(S_2)", "wrong-type", 3, 7, "1 argument fewer"),
        (SO % r"S_r = \x. S_1 & S_2", "wrong-type", 3, 8, "remove x"),
        ("start VP", "wrong-type", 1, 7, "start with another"),
        (SO % "S_r = S_1", "unused-slot", 3, 1, "use S_2"),
        (SO % "S_r = S_1 & S_2  Conj = true", "unused-term", 3, 18, "a node above"),
        (SO % "S_r = S_1 & S_2  S_2 = true", "unused-term", 3, 18, "a node above"),
        (ADVERB % ("", r"VP_r = \x. exists y.VP_f(y)"), "unused-argument", 3, 27, "use x"),
        (SO % "", "missing-term", 2, 1, "S_r = ..."),
        ('annotate betaJoin when Conj = "and" { S_r = S_1 | S_2 }', "ambiguous-variants", 1, 39, "remove one"),
        ('word "so" -> betaJoin', "missing-variant", 1, 1, "annotate betaJoin"),
        ('annotate betaJoin when Conj = "so" { S_r = S_1 & S_2 }', "unreachable-variant", 1, 1, '"so" -> betaJoin'),
        ('word "both" -> betaPair', "wrong-anchors", 1, 16, "+"),
        (ADVERB % ("", ""), "cycle", 2, 1, "its foot"),
        ("tree alphaLoop (S_r S!)\nannotate alphaLoop { S_r = -S }", "cycle", 1, 1, "its slot"),
        ("define f = g\ndefine g = f", "cycle", 1, 12, "recursive"),
        ("family A = B\nfamily B = A", "cycle", 1, 12, "break"),
        ('example "Ann runs" => run(ann', "formula-syntax", 1, 26, "add ')'"),
        ('word "cy" -> alphaName [num != sg | pl]', "feature-clash", 1, 32, "fewer"),
        ('word "go" -> alphaVerb [NP:num = sg, V:num = pl, VP:num = NP:num]', "feature-clash", 1, 24, "loosen"),
        ("type S = e", "duplicate", 1, 6, "rename"),
        ("constant c\ndefine c = true", "duplicate", 2, 8, "rename"),
        ("derive alphaBoth from alphaName, alphaVerb", "duplicate", 1, 8, "*"),
        ("derive alphaNone from alphaVerb (S PP)", "unused-rule", 1, 8, "its source"),
        ("tree betaBad (S NP Conj@)", "bad-shape", 1, 17, "NP!"),
        ("tree betaBad (S NP* Conj@)", "bad-shape", 1, 6, "slot"),
        ("tree betaBad (S:NA S_f* Conj@)", "misplaced", 1, 16, "feature"),
        ('forms "go" { "go" [NP:num = sg] }', "bad-equation", 1, 20, "feature = value"),
        ('forms "go" { "" }', "empty-word", 1, 14, "fill it in"),
        ('spell "a" as "an" before /[/ unsure /h/', "bad-pattern", 1, 26, "regular expression"),
        ("tree betaBad (S S_f* Conj@", "syntax", 1, 14, "add )"),
        ('wrod "cy" -> alphaName', "syntax", 1, 1, "did you mean word?"),
        ("word “cy” -> alphaName", "syntax", 1, 6, "straight"),
        ('word "cy -> alphaName', "syntax", 1, 6, "close the quotes"),
        ('word "cy" ->', "syntax", 1, 11, "a tree's name"),
        (SO % "S_r = S_1 ∧ S_2", "syntax", 3, 11, "write &"),
        ('type A = e import "b.tag"', "syntax", 1, 19, "give it one"),
    ],
)
def test_one_mistake_gives_one_error_with_its_place_and_a_fix(errors_in, text, code, line, column, fix):
    errors = errors_in(text)
    assert places(errors) == [(code, line, column)]
    assert errors[0].location.file == "user.tag"
    assert errors[0].fix
    assert fix in errors[0].fix


def test_an_error_shows_its_line_with_a_caret(errors_in):
    assert str(errors_in('\n\tword "so" -> betaJion')[0]).split("\n") == [
        "user.tag:2:15: error[unknown-tree]: unknown tree betaJion",
        '     word "so" -> betaJion',
        "                  ^^^^^^^^",
        "  fix: did you mean betaJoin?",
    ]


@pytest.mark.parametrize("indent", ["", "  "])
def test_every_mistake_in_a_file_is_reported_at_once(errors_in, indent):
    lines = [
        'word "cy" -> alphaName [num = du, case = nom]',
        "tree betaOpen (S_r S_f* Conj@",
        'word "so" | "for" | "yet" | "nor" -> betaJoin',
        "annotate betaJoin {",
        '  when Conj = "so" { S_x = S_1 & S_2 }',
        '  when Conj = "for" { S_r = p(S_1) & q(S_2) }',
        '  when Conj = "yet" { S_r = S_1 }',
        '  when Conj = "but" { S_r = S_1 & S_2 }',
        '  example "Ann runs" => & }',
        "type A = = e",
    ]
    found = places(errors_in("\n".join(indent + line for line in lines)))
    assert [(code, line) for code, line, _ in found] == [
        ("unknown-value", 1),
        ("unknown-feature", 1),
        ("syntax", 2),
        ("missing-variant", 3),
        ("unknown-node", 5),
        ("unknown-name", 6),
        ("unknown-name", 6),
        ("unused-slot", 7),
        ("unreachable-variant", 8),
        ("formula-syntax", 9),
        ("syntax", 10),
    ]


CHAIN = r"""type Ad = t -> t
feature deep = + | - on VP
define twice = \f p. f(p) & f(p)
operator really : t -> t
words adverbs = "often" | "seldom"
tree betaAd (VP_r Ad@ VP_f*)
tree betaDo (VP_r "do" VP_f*) [VP_f:deep = -]
constrain betaDo [deep = +]
derive betaAd-late from betaAd (VP_r VP_f Ad)
family Adverbs = betaAd
word adverbs -> Adverbs
annotate Adverbs when Ad = adverbs { VP_r = \x. really(twice(Ad, VP_f(x))) }
annotate betaAd-late { }
annotate betaDo { }"""


@pytest.mark.parametrize("line", range(1, CHAIN.count("\n") + 2))
def test_a_syntax_error_brings_no_errors_where_its_declaration_is_used(extended, errors_in, line):
    assert "betaAd-late" in extended(CHAIN).trees
    lines = CHAIN.split("\n")
    lines[line - 1] += " %"
    assert places(errors_in("\n".join(lines))) == [("syntax", line, len(lines[line - 1]))]


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("Ad = t -> t", "Ad = t -> x", "unknown-type"),
        ("f(p) & f(p)", "f(f) & f(p)", "wrong-type"),
        ('"often" |', "often |", "unknown-word-list"),
        ("(VP_r Ad@", "(VP_r Ad", "bad-shape"),
        ("[deep = +]", "[depe = +]", "unknown-feature"),
        ("from betaAd", "from betaAdd", "unknown-tree"),
        ("Adverbs = betaAd", "Adverbs = betaAdd", "unknown-tree"),
        ("-> Adverbs", "-> Adverb", "unknown-tree"),
        ("annotate Adverbs", "annotate Adverb", "unknown-tree"),
        ("annotate Adverbs", "anotate Adverbs", "syntax"),
        ("when Ad", "when A", "unknown-anchor"),
    ],
)
def test_a_wrong_declaration_brings_no_errors_where_it_is_used(errors_in, right, wrong, code):
    assert [error.code for error in errors_in(CHAIN.replace(right, wrong))] == [code]


def test_a_mistake_that_shows_in_a_built_in_file_is_traced_to_the_users_line(tmp_path):
    path = tmp_path / "user.tag"
    path.write_text('operator harmless : t -> t\nwords conditionals = "because"\n')
    errors = check([path])
    assert places(errors) == [("ambiguous-variants", 2, 1)]
    assert errors[0].location.file == str(path)
    assert "subordination.tag" in errors[0].message
