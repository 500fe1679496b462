# Clauses that modify a clause. One that follows its clause still scopes over all of it, so these adjoin at S.

tree betaPss (S_r (S_1 P@ S!) S_f*) [conj = sub, S_f:lead = comma, S_f:conj != wideand | wideor]
tree betasPs (S_r S_f* (PP P@ S!)) [conj = post, S_f:lead = nil, S_f:conj = nil | paired | and | or] cost 0.5
family Subordinate = betaPss, betasPs
constrain Subordinate [lead = nil, S:lead = nil, S:conj = nil | paired | and | or, S:context = cond, S:tense != fut,
  S_f:irrealis = -]

derive betaPss-nested from betaPss [S:conj = post] cost 0.3 style 6
derive betasCommaPs from betasPs (S_r S_f "," PP) [S_f:conj != wideand | wideor] cost 0.3 style 1
derive *-modal from betaPss, betasPs, betasCommaPs [S_f:irrealis = +, S:tense = pres | fut]
derive *-future from betaPss, betasPs, betasCommaPs [S:tense = fut] style 4
derive *-remote from betaPss, betasPs, betasCommaPs [S_f:irrealis = +, S:tense = past]

words conditionals = "if" | "provided that" | "provided" | "providing that" | "as long as" | "so long as" | "whenever"
  | "on condition that"
word "if" | "unless" -> Subordinate
word conditionals except "if" | "as long as" | "so long as" -> Subordinate style 3
word "as long as" | "so long as" -> Subordinate [S_f:tense != past] style 3
word "only if" | "only when" | "if and only if" -> betasPs style 1

annotate Subordinate {
  when P = conditionals {
    S_r = S -> S_f
    example "Whenever Mary sings, John leaves." => sing(mary) -> leave(john)
  }
  when P = "unless" {
    S_r = -S -> S_f
    example "Unless Ken arrives, Mary leaves." => -arrive(ken) -> leave(mary)
  }
  when P = "only if" | "only when" {
    S_r = S_f -> S
    example "The door opens only if Mary knocks." => door(x) & (open(x) -> knock(mary))
  }
  when P = "if and only if" {
    S_r = S_f <-> S
    example "Mary wins if and only if John loses." => win(mary) <-> lose(john)
  }
}
annotate *-remote when P = conditionals | "unless" | "only if" | "only when" | "if and only if" | "even if" {
  unsupported "a counterfactual is no implication"
  example "If Mary had left, John would have cried." => unsupported
}

# The others are opaque, and assert the clauses that they take for granted.

words factive_subordinators = "because" | "although" | "though" | "even though" | "since" | "after" | "while" | "whereas"
word factive_subordinators -> Subordinate [S:context = pos]
word "even if" | "before" | "until" | "when" | "once" | "as soon as" -> Subordinate

annotate Subordinate {
  when P = factive_subordinators {
    S_r = S_f & S & $P(S_f, S)
    example "Although Mary is poor, John loves her." => love(john,she) & poor(mary) & although(love(john,she), poor(mary))
  }
  when P = "even if" | "before" {
    S_r = S_f & $P(S_f, S)
    example "Mary leaves even if John stays." => leave(mary) & even_if(leave(mary), stay(john))
  }
  when P = "until" | "when" | "once" | "as soon as" {
    S_r = $P(S_f, S)
    example "Mary smiles when John sings." => when(smile(mary), sing(john))
  }
}
