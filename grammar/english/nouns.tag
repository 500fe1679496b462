# Nouns, names and pronouns.

class noun {
  form NN [agr = 3sg, num = sg]
  form NNS [agr = 3pl, num = pl, bare = +] style 1.5
  compound NN, NNS, NNP cost 1
}
traits noun * [gender = neut, bare = -, head = plain, case = nom | acc | poss, joint = -]
traits noun mass_nouns [bare = + | unit]
traits noun mostly_count_nouns [bare = - | rarely]
traits noun "-ness" | "-ism" [bare = + | unit]
traits noun "-ion" | "-ity" | "-ment" | "-ance" | "-ence" | "-ship" | "-ing" [bare = - | rarely]
traits noun "-ist" | "-ian" | "-man" [gender = masc | fem]
traits noun collective_nouns [joint = +]
traits noun only_mass_nouns [bare = +]
traits noun person_nouns [gender = masc | fem]
traits noun "man" | "boy" | "father" | "son" | "brother" | "husband" | "king" | "uncle" [gender = masc]
traits noun "woman" | "girl" | "mother" | "daughter" | "sister" | "wife" | "queen" | "aunt" | "lady" [gender = fem]
traits noun time_nouns | "way" [head = time]
traits noun relational_quantity_nouns [head = quantity]

class name {
  form NNP [agr = 3sg, num = sg]
  form NNPS [agr = 3pl, num = pl] style 3
  compound NNP
  article "the"
}
traits name * [head = plain, case = nom | acc | poss]
traits name male_names [gender = masc]
traits name female_names [gender = fem]

class number {
  form CD [agr = 3sg, num = sg, head = plain, case = nom | acc]
}

tree alphaN N@ [conj = nil]
tree alphaNXN (NP N@) [counted = -, heavy = nil, conj = nil, joint = *]

word noun: * -> alphaN, alphaNXN
word name: * -> alphaNXN
word number: * -> alphaNXN cost 2

annotate alphaN { }
annotate alphaNXN {
  NP[bare] = N
  example "The market role changed." => market_role(x) & change(x)

  when N = name {
    NP[term] = $N
    example "Mary Smith left." => leave(mary_smith)
    example "The Fed acted." => act(fed)
  }
  when N = number {
    NP[term] = $N
    example "Mary left in 1989." => exists e.(leave(e,mary) & in(e,1989))
  }
}

# Pronouns are constants, unless a quantifier binds them.

words pronouns = "me" | "you" | "he" | "she" | "it" | "we" | "they" | "this" | "that"
forms "me" { "I" [agr = 1sg, case = nom]  "me" [agr = 1sg, case = acc]  "my" [case = gen] }
forms "you" { "you" [agr = 2sg, case = nom | acc]  "you" [agr = 2pl, case = nom | acc] style 1  "your" [case = gen] }
forms "we" { "we" [agr = 1pl, case = nom]  "us" [agr = 1pl, case = acc]  "our" [case = gen] }
forms "he" { "he" [case = nom]  "him" [case = acc]  "his" [case = gen] }
forms "she" { "she" [case = nom]  "her" [case = acc | gen] }
forms "it" { "it" [case = nom | acc]  "its" [case = gen] }
forms "they" { "they" [case = nom]  "them" [case = acc]  "their" [case = gen] }
forms "this" { "this" [agr = 3sg, num = sg]  "these" [agr = 3pl, num = pl] style 1 }
forms "that" { "that" [agr = 3sg, num = sg]  "those" [agr = 3pl, num = pl] style 1 }

word "me" | "you" | "we" -> alphaNXN [head = plain, pron = speech]
word "he" -> alphaNXN [pron = +, head = plain, agr = 3sg, num = sg, gender = masc]
word "she" -> alphaNXN [pron = +, head = plain, agr = 3sg, num = sg, gender = fem]
word "it" -> alphaNXN [pron = +, head = plain, agr = 3sg, num = sg, gender = neut]
word "they" -> alphaNXN [pron = +, head = plain, agr = 3pl, num = pl]
word "this" -> alphaNXN [head = plain, gender = neut, case = nom | acc] cost 2
word "that" -> alphaNXN [head = plain, gender = neut, case = nom | acc, N:num = sg] cost 2

pronouns [pron = +] agree num, gender

annotate alphaNXN when N = pronouns {
  NP[term] = $N
  example "She saw them." => see(she,they)
  example "He blamed him." => blame(he,he_2)
  example "Every farmer said that he left." => all x.(farmer(x) -> say(x, leave(x)))
  example "If a dog barks, it is hungry." => all x.((dog(x) & bark(x)) -> hungry(x))
}

tree betaTermnx (NP_r NP_f*) [quan = def, bare = -, counted = *] style 0.8
annotate betaTermnx { NP_r = \s. s(NP_f[term]) }

# A reflexive only agrees: the tree that takes it repeats the subject.

forms "self" {
  "myself" [agr = 1sg]  "yourself" [agr = 2sg]  "ourselves" [agr = 1pl]  "yourselves" [agr = 2pl]
  "himself" [agr = 3sg, gender = masc]  "herself" [agr = 3sg, gender = fem] style 0.1
  "itself" [agr = 3sg, gender = neut] style 0.2  "themselves" [agr = 3pl]
  "himself" [agr = 3sg, gender = neut] style 9  "herself" [agr = 3sg, gender = neut] style 9
  "themselves" [agr = 3sg, gender = masc | fem] style 3
}
type Refl = e -> (e -> t) -> t
tree alphaRefl Refl@
word "self" -> alphaRefl
annotate alphaRefl { Refl = \x s. s(x) }

# Relative pronouns.

tree alphaNXwh (NP N@)
word "who" -> alphaNXwh [gender = masc | fem]
word "who" -> alphaNXwh [gender = neut] cost 1 style 9
word "whom" -> alphaNXwh [case = acc] style 9
word "which" -> alphaNXwh style 0.4
forms "that (relative)" { "that" }
word "that (relative)" -> alphaNXwh style 0.2
annotate alphaNXwh { NP[rel] = \x s. s(x) }

# "Something" and its kin say nothing of what they range over.

tree alphaNXQ (NP N@) [agr = 3sg, num = sg, gender = neut, case = nom | acc, head = plain, conj = nil, heavy = nil]
word "something" -> alphaNXQ [quan = weak, context != neg] style 2
word "anything" -> alphaNXQ [quan = weak, context != pos] style 2
word "nothing" -> alphaNXQ [quan = neg] style 2
word "everything" -> alphaNXQ [quan = strong] style 2
annotate alphaNXQ {
  when N = "something" | "anything" {
    NP = \s. exists x.s(x)
    example "Something barked." => exists x.bark(x)
  }
  when N = "nothing" {
    NP = \s. -exists x.s(x)
    example "Mary saw nothing." => -exists x.see(mary,x)
  }
  when N = "everything" {
    NP = \s. all x.s(x)
    example "Everything is red." => all x.red(x)
  }
}

# "Somebody" and its kin are determiners of a silent noun, which modifiers can follow.

constant person : e -> t
tree alphaPerson (NP "") [head = none, agr = 3sg, gender = masc | fem, counted = -, heavy = nil, conj = nil]
annotate alphaPerson { NP[bare] = person }
