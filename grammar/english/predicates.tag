# What follows "be". As in XTAG, the predicate anchors the clause and "be" adjoins.

tree alphanx0Ax1 (S_r NP_0! (VP (V "") (AP_1:NA A@)))
  [VP.b:mode = nom, VP.b:generic = state, VP.b:joint = A.t:joint, A.t:conj = nil]
tree alphanx0Ax1-modified (S_r NP_0! (VP (V "") (AP_1 A@))) [VP.b:mode = nom, VP.b:generic = state, VP.b:heavy = needed]
tree alphanx0A1s1 (S_r NP_0! (VP (V "") (AP_1 A@ S_1!))) [VP.b:mode = nom, VP.b:generic = state]
tree alphanx0N1 (S_r NP_0! (VP (V "") (NP_1 N@)))
  [VP.b:mode = nom, VP.b:generic = state, VP.b:joint = NP_1:joint, NP_1.b:counted = -, NP_1.b:heavy = nil, NP_1.b:conj = nil]
tree alphanx0Pnx1 (S_r NP_0! (VP (V "") (PP_1 P@ NP_1!))) [VP.b:mode = nom, VP.b:generic = -]

# The style makes up for the word "is", so that the generator goes by how a word is mostly used.
word adjective: * except passive_participles -> alphanx0Ax1 style -1
word adjective: passive_participles -> alphanx0Ax1 cost 2.5
word state_participles -> alphanx0Ax1 cost 0.5 style -1
word adjective: clause_adjectives -> alphanx0A1s1
word adjective: * -> alphanx0Ax1-modified cost 0.5
# Where a word can be a verb too, the generator had better say "dances" than "is a dance".
word noun: * -> alphanx0N1 style 2.5

annotate alphanx0Ax1 {
  example "I am hungry." => hungry(me)
}
annotate alphanx0Ax1-modified {
  VP[open] = \x. happens(\e. $A(e,x))
  example "Mary is afraid of the dog." => dog(x) & exists e.(afraid(e,mary) & of(e,x))
}
annotate alphanx0A1s1 {
  VP = \x. $A(x, S_1)
  example "It is likely that John left." => likely(it, leave(john))
}
annotate alphanx0N1 {
  VP = NP_1[pred]
  NP_1[bare] = N
  example "Mary is a friend of John." => friend(mary) & of(mary,john)
}
annotate alphanx0Pnx1 {
  VP = \x. NP_1(\y. P(x,y))
  example "A cat is under the bed." => bed(y) & exists x.(cat(x) & under(x,y))
}

# Between two definites, "be" is identity.

tree alphanx0BEnx1 (S_r NP_0! (VP_r V@ (VP_1 (V_1 "") NP_1!)))
  [NP_0:agr = VP_r:agr, NP_1:quan = def, VP_r:mode = ind, VP_r:perfect = -, VP_r:progressive = -,
   VP_r.b:aux = +, VP_r.b:neg = -, VP_r.b:conj = nil, VP_r.b:irrealis = -, VP_r.b:negated = VP_1:negated, V:mode != ger,
   VP_1:mode = nom, VP_1:conj = nil, VP_1.b:mode = nom, VP_1.b:neg = -, VP_1.b:aux = -, VP_1.b:conj = nil,
   VP_1.b:negated = -] cost 0.5
word "be" -> alphanx0BEnx1
annotate alphanx0BEnx1 {
  S_r = NP_0(VP_r)
  VP_1 = \x. NP_1(\y. x == y)
  example "Mary is the winner." => winner(x) & (mary = x)
  example "The winner was not John." => winner(x) & -(x = john)
}

tree alphaThere (S_r "there" (VP V@ NP_1!))
  [V:mode = ind, V:agr = NP_1:agr, NP_1:quan = weak | neg, NP_1:case = acc,
   lead = nil, conj = nil, irrealis = -, quan = weak] style 2
derive alphaThere-not from alphaThere (S_r "there" (VP V "not" NP_1)) [NP_1:quan = weak, NP_1:context = neg] style 1
word "be" -> alphaThere
annotate alphaThere-not {
  S_r = -NP_1(\x. true)
  example "There isn't any milk." => -exists x.milk(x)
}
annotate alphaThere {
  S_r = NP_1(\x. true)
  example "There are no ghosts." => -exists x.ghost(x)
}
