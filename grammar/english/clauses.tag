# The trees that every frame has besides its plain clause. Each rule sees the trees of the rules above it.

# Relatives on the object. `gap` is bound above the clause, so it passes through auxiliaries and negation.

derive betaN1nx0V* from alphanx0V* except alphanx0Vnx2nx1 (NP_r NP_f* (S_p NP_w! S_r:NA)) with (NP_1:NA "")
  [NP_w:case = acc, NP_w:gender = NP_f:gender, NP_f:counted = -, heavy = clause] style 2
# In XTAG, the name without the suffix is the relative on the recipient.
derive betaN1nx0Vnx2nx1-theme from alphanx0Vnx2nx1 (NP_r NP_f* (S_p NP_w! S_r:NA)) with (NP_1:NA "")
  [NP_w:case = acc, NP_w:gender = NP_f:gender, NP_f:counted = -, heavy = clause] style 2
derive betaNc1* from betaN1* with (NP_w "") cost 2.5 style 2

annotate betaN1* {
  NP_r[bare] = \x. NP_f[bare](x) & NP_w[rel](x, \gap. S_r)
  NP_1 = \s. s(gap)
  example "The book that Mary may not read is long." => book(x) & may(-read(mary,x)) & long(x)
}
annotate betaNc1* {
  NP_r[bare] = \gap. NP_f[bare](gap) & S_r
  example "The book Mary wrote is long." => book(x) & write(mary,x) & long(x)
}

# Reflexive objects.

derive *-self from alphanx0Vnx1, alphanx0Vnx1pl with (NP_1:NA Refl!)
  [Refl:agr = VP.b:agr, V:agr = VP.b:agr, Refl:gender = VP.b:gender]
annotate *-self {
  NP_1 = Refl(x)
  example "Every cat washed itself." => all x.(cat(x) -> wash(x,x))
}

# Relatives on the subject, with a pronoun or reduced to a participle.

derive betaN0nx0* from alphanx0* (NP_r NP_f* (S_p NP_w! S_r:NA)) with (NP_0:NA "")
  [NP_w:case = nom, NP_w:gender = NP_f:gender, NP_f:agr = NP_0:agr, NP_f:counted = -, heavy = clause] style 2
derive betaN1nx1* from alphanx1* (NP_r NP_f* (S_p NP_w! S_r:NA)) with (NP_1:NA "")
  [NP_w:case = nom, NP_w:gender = NP_f:gender, NP_f:agr = NP_1:agr, NP_f:counted = -, heavy = clause] style 2
derive betaN2nx2*-subject from alphanx2* (NP_r NP_f* (S_p NP_w! S_r:NA)) with (NP_2:NA "")
  [NP_w:case = nom, NP_w:gender = NP_f:gender, NP_f:agr = NP_2:agr, NP_f:counted = -, heavy = clause] style 2
derive betaNc0nx0V* from betaN0nx0V* with (NP_w "") [VP:mode = ger, V:mode = ger, VP:tense = none] cost 2 style 2
derive betaNc1nx1* from betaN1nx1* with (NP_w "") [VP:mode = pass, VP:tense = none] cost 2 style 1

annotate betaN0nx0* {
  NP_r[bare] = \x. NP_f[bare](x) & NP_w[rel](x, \gap. S_r)
  NP_0 = \s. s(gap)
  example "The man who sold the car left." => man(x) & car(y) & sell(x,y) & leave(x)
}
annotate betaN2nx2* {
  NP_r[bare] = \x. NP_f[bare](x) & NP_w[rel](x, \gap. S_r)
  NP_2 = \s. s(gap)
  example "The man who was given the key left." => man(x) & key(y) & (exists z.give(z,y,x)) & leave(x)
}
annotate betaNc0nx0* {
  NP_r[bare] = \gap. NP_f[bare](gap) & S_r
  example "The man holding the key left." => man(x) & key(y) & hold(x,y) & leave(x)
}

# Verb phrases on their own, for coordination and for verbs that take one.

derive alphaVP* from alphanx* VP
derive alphaVP0BEnx1 from alphanx0BEnx1 VP_r
