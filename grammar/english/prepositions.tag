# Prepositions relate an entity, or an event, to their object.

constant with

words prepositions = "aboard" | "about" | "above" | "across" | "after" | "against" | "along" | "alongside" | "amid"
  | "among" | "around" | "at" | "before" | "behind" | "below" | "beneath" | "beside" | "beyond" | "despite" | "during"
  | "for" | "from" | "in" | "inside" | "into" | "near" | "on" | "onto" | "outside" | "over" | "since" | "through"
  | "throughout" | "to" | "toward" | "towards" | "under" | "underneath" | "until" | "upon" | "via" | "with" | "within"
  | "without" | "out of" | "in front of" | "next to" | "on top of" | "because of" | "away from" | "close to"
words rare_prepositions = "like" | "past" | "up" | "down" | "off"

tree betanxPnx (NP_r NP_f* (PP P@ NP!)) [NP_f:counted = -, NP_f:heavy = nil | pp, heavy = pp]
tree betavxPnx (VP_r VP* (PP P@ NP!)) [heavy = pp, NP:quan = def | weak]
tree betavxPnx-wide (VP_r VP* (PP P@ NP!)) [heavy = pp, NP:quan = strong | neg]
tree alphaPXPnx (PP P@ NP!)
tree alphaPXPnx-event (PP P@ NP!) [NP:quan = def | weak]
constrain betanxPnx, betavxPnx*, alphaPXPnx* [NP:case = acc, PP.b:conj = nil]
derive betavxPnx-self from betavxPnx with (NP:NA Refl!) [Refl:agr = VP:agr, Refl:gender = VP:gender] cost 0.5

word prepositions except "without" | "to" -> betanxPnx usage noun
word prepositions except "without" | "to" -> betavxPnx, betavxPnx-wide usage verb
# After a verb that can have a recipient, "to" most likely brings one.
word "to" -> betanxPnx usage noun cost 0.8
word "to" -> betavxPnx, betavxPnx-wide usage verb cost 0.8
word prepositions except "without" -> alphaPXPnx, alphaPXPnx-event
word prepositions except "without" | "with" -> alphanx0Pnx1
word "with" -> alphanx0Pnx1 style 3
word rare_prepositions -> betanxPnx cost 3
word rare_prepositions -> betavxPnx, alphanx0Pnx1 cost 1.5
word "of" -> betanxPnx [NP_f:head != quantity]
word "of" -> betavxPnx, alphanx0Pnx1, alphaPXPnx cost 3
word "by" -> betanxPnx, alphanx0Pnx1, alphaPXPnx, alphaPXPnx-event cost 2
word "by" -> betavxPnx, betavxPnx-wide [VP:agentless != +] cost 1
word "between" -> betanxPnx, betavxPnx, alphanx0Pnx1 [NP:conj = nil, NP_1:conj = nil] cost 0.7
word "between" -> betanxPnx, betavxPnx, alphanx0Pnx1 [NP:conj = and, NP_1:conj = and]
  unsupported "it is about a pair, not about each member"
word "without" -> betanxPnx [NP:context = neg] cost 1.5
word "without" -> betavxPnx, alphaPXPnx, alphaPXPnx-event [NP:context = neg]
word "without" -> alphanx0Pnx1 [NP_1:context = neg] style 2
word "of" -> betanxPnx [NP_f:head = quantity] unsupported "a quantity, as in 'a lot of'"

annotate betanxPnx, alphaPXPnx {
  PP = \x. NP(\y. P(x,y))
  when P = "without" {
    PP = \x. -NP(\y. with(x,y))
    example "The dog without a tail barked." => dog(x) & -exists y.(tail(y) & with(x,y)) & bark(x)
  }
}
annotate betanxPnx {
  NP_r[bare] = NP_f[bare] & PP
  example "A man from Paris called." => exists x.(man(x) & from(x,paris) & call(x))
  example "A lot of dogs barked." => unsupported
}

annotate betavxPnx, alphaPXPnx-event {
  PP[event] = \e. NP(\y. P(e,y))
  when P = "without" {
    PP[event] = \e. -NP(\y. with(e,y))
    example "Mary left without a coat." => exists e.(leave(e,mary) & -exists y.(coat(y) & with(e,y)))
  }
}
annotate betavxPnx {
  VP_r[open] = \x k. VP[open](x, PP[event] & k)
  example "Mary sang in Paris or in Rome." => exists e.(sing(e,mary) & (in(e,paris) | in(e,rome)))
}
# "In every park" is about many events, and "in no park" about none.
annotate betavxPnx-wide {
  VP_r[open] = \x k. NP(\y. VP[open](x, \e. P(e,y) & k(e)))
  example "Mary sang in every city." => all y.(city(y) -> exists e.(sing(e,mary) & in(e,y)))
}
annotate betavxPnx-self {
  NP = Refl(x)
  example "Mary talked to herself." => exists e.(talk(e,mary) & to(e,mary))
}

annotate alphanx0Pnx1 when P = "without" {
  VP = \x. -NP_1(\y. with(x,y))
  example "Mary is without a job." => -exists y.(job(y) & with(mary,y))
}

# "In returning favors" is not about favors that return.

tree alphaGerund (NP VP!) [VP:mode = ger, VP:perfect = -, VP:progressive = -, agr = 3sg, case = nom | acc, quan = weak,
  conj = nil, head = plain] cost 1.5
annotate alphaGerund {
  NP = \s. exists x.(VP(x) & s(x))
  unsupported "a gerund"
  example "Mary left without paying the bill." => unsupported
}
