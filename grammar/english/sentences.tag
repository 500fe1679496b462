# Punctuation, and the words that only mark where a clause begins.

tree betasPU (S_r S_f* Punct@)
tree betasPU-omitted (S_r S_f*) cost 1 style 9
constrain betasPU* [S_f:lead = nil, S_f:context = pos, tense = *, irrealis = *, conj = *, quan = *]
word "." -> betasPU
word "!" -> betasPU style 9

tree betaCONJs-opening (S_r Conj@ S_f* Punct@)
  [S_f:lead = nil, S_f:context = pos, tense = *, irrealis = *, conj = *, quan = *] cost 0.5 style 9
word "and" | "but" | "yet" + "." | "!" -> betaCONJs-opening

annotate betasPU*, betaCONJs-opening {
  S_r[text] = S_f
  example "But Mary left" => no_parse
  example "But Mary left." => leave(mary)
}

tree betaPUs (S_r Punct@ S*) [S:lead = nil | then, lead = comma]
tree betaPUs-omitted (S_r S*) [S:lead = nil | then, lead = comma] cost 1 style 5
tree betaThens (S_r "then" S*) [S:lead = nil, lead = then]
tree betaCOMPs (S_c Comp@ S_r*) [S_r:lead = nil, lead = that]
tree betaCOMPs-omitted (S_c S_r*) [S_r:lead = nil, lead = that] cost 1 style 3
word "," -> betaPUs
word "that (relative)" -> betaCOMPs
annotate betaPUs*, betaThens, betaCOMPs* { }

# A negative subject licenses "any" in its clause.
tree betaNegatives (S_r S*) [S:quan = neg, S:conj = nil, S:lead = nil, S:context = cond, quan = def] cost 0.3
annotate betaNegatives { }

tree betaNEGs (S_r "it is not" Ad@ "that" S*) [S:lead = nil, S:conj != wideand | wideor, S:context = cond, conj = sub]
word "the case" | "true" -> betaNEGs
tree betaFalses (S_r "it is false that" S*) [S:lead = nil, S:conj != wideand | wideor, S:context = cond, conj = sub] style 2
annotate betaNEGs, betaFalses {
  S_r = -S
  example "It is false that John left." => -leave(john)
  example "It is not true that Mary sings and John dances." => -(sing(mary) & dance(john))
}

constant you : e
tree alphaCommand (S_r VP!) [VP:mode = base, lead = nil, conj = nil, irrealis = -, quan = def] cost 3
derive alphaCommand-negative from alphaCommand (S_r "do" VP) [VP:neg = +]
annotate alphaCommand {
  S_r = VP(you)
  unsupported "a command"
  example "Close the door." => unsupported
}
