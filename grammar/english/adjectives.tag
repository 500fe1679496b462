# Adjectives and participles before a noun.

class adjective { form JJ }
traits adjective * [joint = -]
traits adjective collective_adjectives [joint = +]

tree alphaA A@ [conj = nil]
tree alphaAXA (AP A@)
tree betaAn (N_r A@ N_f*) [A.b:conj = nil, A.t:conj = nil | and | or]

# The generator takes the adjective with the least style first, and so puts it outermost.
words ordered_adjectives = opinion_adjectives | size_adjectives | age_adjectives | shape_adjectives
  | colour_adjectives | origin_adjectives | material_adjectives | "other" | "first" | "last" | "next"
word adjective: "other" | "first" | "last" | "next" -> betaAn
word adjective: opinion_adjectives -> betaAn style 0.01
word adjective: size_adjectives -> betaAn style 0.02
word adjective: age_adjectives -> betaAn style 0.03
word adjective: * except ordered_adjectives -> betaAn style 0.04
word adjective: shape_adjectives -> betaAn style 0.05
word adjective: colour_adjectives -> betaAn style 0.06
word adjective: origin_adjectives -> betaAn style 0.07
word adjective: material_adjectives -> betaAn style 0.08
word adjective: * -> alphaA, alphaAXA

annotate alphaA, alphaAXA { }
annotate betaAn {
  N_r = A & N_f
  example "A big old red barn burned." => exists x.(barn(x) & big(x) & old(x) & red(x) & burn(x))

  when A = nonintersective_adjectives {
    N_r = \x. $A(x, N_f)
    example "Mary is a former doctor." => former(mary, \x.doctor(x))
  }
}

tree betaVtransn (N_r (VP V@) N_f*) [V:mode = ppart] cost 1
tree betaVintransn (N_r (VP V@) N_f*) [V:mode = ger] cost 3 style 0.7
constrain betaVtransn, betaVintransn [VP.b:tense = none, VP.b:perfect = -, VP.b:progressive = -]
word verb: * -> betaVtransn usage transitive
word verb: * -> betaVintransn usage intransitive
annotate betaVtransn {
  N_r = \y. N_f(y) & exists x.$V(x,y)
  example "Mary found the hidden key." => key(y) & hidden(y) & find(mary,y)
}
annotate betaVintransn {
  N_r = $V & N_f
  example "The barking dog left." => dog(x) & bark(x) & leave(x)
}

# Degree words are opaque. An intensifier also asserts what it intensifies.

words intensifiers = "very" | "extremely" | "really" | "quite" | "so" | "rather" | "highly" | "truly" | "terribly"
tree betaARBa (A_r Ad@ A*) [A:conj = nil]
tree betaARBarb (Ad_r Ad@ Ad_1*) [Ad_1:conj = nil]
word intensifiers | degree_adverbs -> betaARBa, betaARBarb

annotate betaARBa {
  A_r = \x. $Ad(A(x))
  example "The soup is too hot." => soup(x) & too(hot(x))

  when Ad = intensifiers {
    A_r = \x. A(x) & $Ad(A(x))
    example "A very big dog barked." => exists x.(dog(x) & big(x) & very(big(x)) & bark(x))
  }
}
annotate betaARBarb {
  Ad_r = \e. $Ad(Ad_1(e))
  example "Mary spoke too loudly." => exists e.(speak(e,mary) & too(loudly(e)))

  when Ad = intensifiers {
    Ad_r = \e. Ad_1(e) & $Ad(Ad_1(e))
    example "Mary spoke very loudly." => exists e.(speak(e,mary) & loudly(e) & very(loudly(e)))
  }
}
