# Auxiliaries, modals and negation.

forms "be" {
  "am" [mode = ind, tense = pres, agr = 1sg]
  "is" [mode = ind, tense = pres, agr = 3sg]
  "'s" [mode = ind, tense = pres, agr = 3sg] style 9
  "are" [mode = ind, tense = pres, agr != 1sg | 3sg]
  "was" [mode = ind, tense = past, agr = 1sg | 3sg]
  "were" [mode = ind, tense = past, agr != 1sg | 3sg]
  "be" [mode = base]  "been" [mode = ppart]  "being" [mode = ger]
}
forms "have" {
  "have" [mode = ind, tense = pres, agr != 3sg]
  "has" [mode = ind, tense = pres, agr = 3sg]
  "had" [mode = ind, tense = past]
  "have" [mode = base]
}
forms "do" {
  "do" [mode = ind, tense = pres, agr != 3sg, generic = +]
  "does" [mode = ind, tense = pres, agr = 3sg, generic = +]
  "did" [mode = ind, tense = past, generic = -]
}
forms "would" { "would"  "'d" style 9 }

tree betaVvx (VP_r V@ VP*)
tree betaVNEGvx (VP_r V@ Ad@ VP*) [VP:context = neg, negated = +]
tree betaVTOvx (VP_r V@ Comp@ VP*)
constrain betaVvx, betaVNEGvx, betaVTOvx
  [mode = V:mode, agr = V:agr, VP:agr = V:agr, tense = V:tense, VP:tense = V:tense, generic = V:generic,
   aux = +, neg = -, conj = nil, agentless = -, VP:conj != wideand | wideor]

# These add no meaning: tense and aspect are hints.

word "be" -> betaVvx [VP:mode = nom | pass, V:mode = ind, V:tense = pres, generic = VP:generic]
word "be" -> betaVvx [VP:mode = nom | pass, V:mode = ind, V:tense = past, generic = -]
word "be" -> betaVvx [VP:mode = nom | pass, V:mode != ind, generic = +]
word "be" -> betaVvx [VP:mode = ger, V:mode != ger, VP:progressive = +, progressive = -, generic = -]
word "have" -> betaVvx [VP:mode = ppart, VP:perfect = +, perfect = -, generic = -]
word "do" -> betaVvx [VP:mode = base, VP:aux = -, VP:neg = +] style -0.6
word "do" -> betaVvx [VP:mode = base, VP:aux = -, VP:neg = -] cost 2.5
word "will" -> betaVvx [VP:mode = base, V:mode = ind, V:tense = fut, generic = -]
word "to" -> betaVvx [VP:mode = base, V:mode = inf, VP:neg = -]
word "to" -> betaVvx [VP:mode = base, V:mode = inf, VP:neg != -] style 1

annotate betaVvx when V = "be" | "have" | "do" | "will" | "to" {
  example "Mary has been singing." => sing(mary)
  example "Mary was rich but is not rich." => past(rich(mary)) & -rich(mary)
  example "Mary not sings." => no_parse
}

words modals = "may" | "must" | "should" | "shall" | "can" | "might" | "would" | "could" | "ought"
word "may" | "must" | "should" | "shall" -> betaVvx
  [VP:mode = base, VP:tense = none, V:mode = ind, V:tense = pres, generic = VP:generic]
word "ought" -> betaVvx [VP:mode = inf, VP:tense = none, V:mode = ind, V:tense = pres, generic = +]
word "can" -> betaVvx [VP:mode = base, VP:tense = none, V:mode = ind, V:tense = pres, generic = +, VP:neg = -]
word "might" | "would" -> betaVvx [VP:mode = base, VP:tense = none, V:mode = ind, V:tense = pres, generic = -, irrealis = +]
word "could" -> betaVvx
  [VP:mode = base, VP:tense = none, V:mode = ind, V:tense = past, generic = -, irrealis = +, VP:neg = -]

annotate betaVvx when V = modals {
  VP_r = \x. $V(VP(x))
  example "Mary must not leave." => must(-leave(mary))
}

# After these, "not" denies the modal itself.
word "can" | "need" + "not" | "never" -> betaVNEGvx
  [VP:mode = base, VP:tense = none, V:mode = ind, V:tense = pres, generic = +, VP:neg = -]
word "could" + "not" | "never" -> betaVNEGvx
  [VP:mode = base, VP:tense = none, V:mode = ind, V:tense = past, generic = -, irrealis = +, VP:neg = -]
annotate betaVNEGvx {
  VP_r = \x. -$V(VP(x))
  example "Mary could not sleep." => -could(sleep(mary))
}

word "have" + "to" -> betaVTOvx [VP:mode = base, VP:tense = none, aux = -, generic = -, VP:neg = -]
annotate betaVTOvx {
  VP_r = \x. $V+Comp(VP(x))
  example "Mary does not have to leave." => -have_to(leave(mary))
}

tree betaNEGvx (VP_r Ad@ VP*) [VP:neg = -, VP:context = neg, VP:conj = nil | or | paired, conj = nil, negated = +]
derive betaNEGvx-and from betaNEGvx [VP:conj = and] cost 2.5 style 3
word "not" -> betaNEGvx [neg = +, VP:mode != ind, VP:aux = +]
word "not" -> betaNEGvx [neg = +, VP:mode != ind, VP:aux = -] style 0.3
word "never" -> betaNEGvx [neg = never, VP:mode != ind] style 3
word "never" -> betaNEGvx [neg = never, VP:mode = ind, VP:aux = -] style 3
annotate betaNEGvx {
  VP_r = -VP
  example "Mary never sings or dances." => -(sing(mary) | dance(mary))
}
