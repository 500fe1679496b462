# Determiners, numerals and possessives.

define some = \noun s. exists x.(noun(x) & s(x))
define every = \noun s. all x.(noun(x) -> s(x))
constant of : e -> e -> t
constant other : e -> t

tree betaDnx (NP_r D@ NP_f*)
tree betaEnx (NP_r NP_f*) [NP_f:bare = +, NP_f:counted = -, generic = -, quan = weak, bare = +] style 0.7
derive betaEnx-rare from betaEnx [NP_f:bare = rarely, case = acc] cost 1.5 style 2
derive betaEnx-generic-rare from betaEnx-generic [NP_f:bare = rarely] cost 1.5 style 4
# In a condition, "whales are mammals" is still about all whales, but "dogs bark" is more likely about some.
derive betaEnx-generic-state from betaEnx-generic [generic = state, context = cond]
derive betaEnx-generic-habit from betaEnx-generic [generic = +, context = cond] cost 1.2
derive betaEnx-supposed from betaEnx [generic = +, context = cond, case = nom]
derive betaEnx-denied from betaEnx [generic != -, context = neg, case = nom]
tree betaEnx-counted (NP_r NP_f*) [NP_f:counted = +, quan = weak]
tree betaEnx-generic (NP_r NP_f*)
  [NP_f:bare = +, NP_f:counted = -, generic != -, case = nom, context = pos, quan = strong, bare = +] style 1.2
tree betanxGnx (NP_r (D NP! G@) NP_f*) [NP:case = poss, NP:heavy = nil]
tree betanxGnx-quantified (NP_r (D NP! G@) NP_f*)
  [NP:case = poss, NP:heavy = nil, NP:quan != def, NP:conj = nil, generic = NP:generic, quan = NP:quan] cost 0.5 style 1
tree betaGnx (NP_r NP_1! NP_f*) [NP_1:case = gen]
tree betaGnx-bound (NP_r NP_1! NP_f*) [NP_1:case = gen, NP_1:pron = bound, quan = weak]

constrain betaDnx, betaEnx*, betanxGnx*, betaGnx*
  [NP_f:head != none, head = NP_f:head, case = nom | acc | poss, bare = -, counted = *]

words indefinite = "a" | "some" | "any" | "somebody" | "someone" | "anybody" | "anyone"
  | "some of the" | "any of the" | "one of the"
words universal = "every" | "each" | "all" | "all the" | "all of the" | "each of the" | "everybody" | "everyone"
  | "a (generic)" | "any (generic)" | "anyone (generic)"
words negative = "no" | "none of the" | "nobody" | "no one"
words proportional = "most" | "many" | "few" | "much" | "both"

word "the" -> betaDnx
word "this" | "that" -> betaDnx-demonstrative
word "a" -> betaDnx [quan = weak, NP_f:num = sg, NP_f:bare = -, NP_f:counted = -, generic != state]
word "a" -> betaDnx [quan = weak, NP_f:num = sg, NP_f:bare = unit, NP_f:counted = -, generic != state] style 1
# "A whale is a mammal" may be about all whales. That rival reading lowers the confidence, and the generator says "some".
word "a" -> betaDnx [quan = weak, NP_f:num = sg, NP_f:bare != +, NP_f:counted = -, generic = state] style 3
forms "a (generic)" { "a" }
word "a (generic)" -> betaDnx
  [quan = strong, NP_f:num = sg, NP_f:bare != +, NP_f:counted = -, generic = state, case = nom, context = pos] cost 0.2 style 20
word "a (generic)" -> betaDnx
  [quan = strong, NP_f:num = sg, NP_f:bare != +, NP_f:counted = -, generic = +, case = nom, context = pos] cost 1 style 20
forms "any (generic)" { "any" }
forms "anyone (generic)" { "anyone"  "anybody" }
word "any (generic)" -> betaDnx [quan = strong, generic != -, case = nom, context = pos] style 20
word "anyone (generic)" -> betaDnx [NP_f:head = none, head = plain, quan = strong, generic != -, case = nom, context = pos] style 20
word "another" -> betaDnx [quan = weak, NP_f:num = sg, NP_f:counted = -]
word "some" -> betaDnx [quan = weak, context != neg, NP_f:bare = +, NP_f:counted = -] style 0.5
word "some" -> betaDnx [quan = weak, context != neg, NP_f:bare = -, NP_f:counted = -] cost 0.5 style 3
word "any" -> betaDnx [quan = weak, context != pos, NP_f:counted = -] style 0.4
word "every" -> betaDnx [quan = strong, NP_f:num = sg, NP_f:bare = -, negated = -]
word "every" -> betaDnx [quan = strong, NP_f:num = sg, NP_f:bare = unit, negated = -] style 2
word "all" -> betaDnx [quan = strong, NP_f:bare = +, negated = -, joint = -] style 0.3
# "All dogs do not bark" is read with surface scope, but a careful writer avoids it.
word "every" -> betaDnx [quan = strong, NP_f:num = sg, negated = +] style 6
word "all" -> betaDnx [quan = strong, NP_f:bare = +, negated = +] style 6
word "each" -> betaDnx [quan = strong, NP_f:num = sg] style 7
word "both" -> betaDnx [quan = strong, NP_f:num = pl, NP_f:counted = -]
word "some of the" -> betaDnx [quan = weak, context != neg, NP_f:bare = +] style 3
word "any of the" -> betaDnx [quan = weak, context != pos, NP_f:bare = +] style 3
word "one of the" -> betaDnx [quan = weak, NP_f:num = pl, agr = 3sg, num = sg] style 6
word "not all the" | "not all of the" -> betaDnx [quan = neg, case = nom, NP_f:bare = +] style 3
word "all the" | "all of the" -> betaDnx [quan = strong, NP_f:bare = +] style 7
word "each of the" -> betaDnx [quan = strong, NP_f:num = pl, agr = 3sg] style 7
word "not every" -> betaDnx [quan = neg, case = nom, NP_f:num = sg]
word "not all" -> betaDnx [quan = neg, case = nom, NP_f:bare = +] style 0.3
word "no" -> betaDnx [quan = neg, context != neg, NP_f:counted = -]
word "none of the" -> betaDnx [quan = neg, NP_f:bare = +, agr = 3sg | 3pl] style 3
word "most" -> betaDnx [quan = strong, NP_f:bare = +, NP_f:counted = -]
word "many" | "few" -> betaDnx [quan = strong, NP_f:num = pl, NP_f:counted = -]
word "much" -> betaDnx [quan = strong, NP_f:num = sg, NP_f:bare = +, NP_f:counted = -]

# These leave `num` open, so that "they" can stand for them.
word "somebody" | "someone" -> betaDnx [NP_f:head = none, head = plain, quan = weak, context != neg]
word "anybody" | "anyone" -> betaDnx [NP_f:head = none, head = plain, quan = weak, context != pos] style 0.1
word "everybody" | "everyone" -> betaDnx [NP_f:head = none, head = plain, quan = strong]
word "not everybody" | "not everyone" -> betaDnx [NP_f:head = none, head = plain, quan = neg, case = nom]
word "nobody" | "no one" -> betaDnx [NP_f:head = none, head = plain, quan = neg, context != neg]

annotate betaDnx {
  when D = "the" {
    NP_r[term] = iota x.NP_f[bare](x)
    example "The dog barked." => dog(x) & bark(x)
  }
  when D = indefinite {
    NP_r = some(NP_f[bare])
    example "Mary ate an apple." => exists x.(apple(x) & eat(mary,x))
    example "Somebody knocked." => exists x.(person(x) & knock(x))
    example "Nobody saw any birds." => -exists x.(person(x) & exists y.(bird(y) & see(x,y)))
    example "Mary saw any dog." => unsupported
  }
  when D = "another" {
    NP_r = some(other & NP_f[bare])
    example "Another dog barked." => exists x.(other(x) & dog(x) & bark(x))
  }
  when D = universal {
    NP_r = every(NP_f[bare])
    example "Anyone who lies is bad." => all x.((person(x) & lie(x)) -> bad(x))
    example "Everyone who sings is happy." => all x.((person(x) & sing(x)) -> happy(x))
  }
  when D = "not every" | "not all" | "not all the" | "not all of the" | "not everybody" | "not everyone" {
    NP_r = -every(NP_f[bare])
    example "Not all birds fly." => -all x.(bird(x) -> fly(x))
  }
  when D = negative {
    NP_r = -some(NP_f[bare])
    example "Mary has no money." => -exists x.(money(x) & have(mary,x))
  }
  when D = proportional {
    NP_r = $D(NP_f[bare])
    example "Few dogs bark." => few(\x.dog(x), \x.bark(x))
  }
}

tree betaDnx-demonstrative (NP_r D@ NP_f*)
  [NP_f:head != none, NP_f:num = D:num, case = nom | acc | poss, bare = *, counted = *]
annotate betaDnx-demonstrative {
  NP_r[term] = iota x.(NP_f[bare](x) & $D(x))
  example "This dog chased that dog." => dog(x) & this(x) & dog(y) & that(y) & chase(x,y)
}

annotate betaEnx, betaEnx-counted {
  NP_r = some(NP_f[bare])
  example "Dogs barked." => exists x.(dog(x) & bark(x))
  example "Mary drank water." => exists x.(water(x) & drink(mary,x))
}
annotate betaEnx-generic {
  NP_r = every(NP_f[bare])
  example "Cats do not bark." => all x.(cat(x) -> -bark(x))
}

word "'s" -> betanxGnx, betanxGnx-quantified
annotate betanxGnx {
  NP_r[term] = iota x.(NP_f[bare](x) & of(x, NP[term]))
  example "The farmers' dog barked." => farmer(y) & dog(x) & of(x,y) & bark(x)
}
annotate betanxGnx-quantified {
  NP_r = \s. NP(\y. some(\x. NP_f[bare](x) & of(x,y), s))
  example "Every child's mother came." => all y.(child(y) -> exists x.(mother(x) & of(x,y) & come(x)))
}
annotate betaGnx {
  NP_r[term] = iota x.(NP_f[bare](x) & of(x, NP_1[term]))
  example "My dog barked." => dog(x) & of(x,me) & bark(x)
  example "Every boy loves his dog." => all x.(boy(x) -> exists y.(dog(y) & of(y,x) & love(x,y)))
}
# A definite that depends on a bound pronoun is an existential in the goal. This tree lets the generator say one.
# No word has `pron = bound`: only a pronoun that the generator puts for a variable can take it.
annotate betaGnx-bound { NP_r = some(\x. NP_f[bare](x) & of(x, NP_1[term])) }

# Numerals.

words numerals = "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine" | "ten" | "eleven" | "twelve"
  | "thirteen" | "fourteen" | "fifteen" | "sixteen" | "seventeen" | "eighteen" | "nineteen" | "twenty" | "thirty"
  | "forty" | "fifty" | "sixty" | "seventy" | "eighty" | "ninety" | "several" | "a few" | "a hundred" | "a thousand"

tree betaNUMnx (NP_r Num@ NP_f*) [NP_f:counted = -, NP_f:head != none, counted = +]
word numerals -> betaNUMnx [NP_f:num = pl]
word "one" | "1" -> betaNUMnx [NP_f:num = sg]
word number: * except "1" -> betaNUMnx [NP_f:num = pl]
annotate betaNUMnx {
  NP_r[bare] = $Num & NP_f[bare]
  example "Three dogs bark." => exists x.(three(x) & dog(x) & bark(x))
}

# After "be", a noun phrase is a property.

tree betaDnx-pred (NP_r D@ NP_f*)
tree betaEnx-pred (NP_r NP_f*) [NP_f:bare = +, NP_f:num = pl, agr = 1pl | 2pl | 3pl]
tree betaEnx-mass (NP_r NP_f*) [NP_f:bare = +, NP_f:num = sg, agr = 1sg | 2sg | 3sg] cost 2.5
constrain betaDnx-pred, betaEnx-pred, betaEnx-mass [NP_f:head != none, gender = *, bare = *, counted = *, quan = weak]
word "a" -> betaDnx-pred [NP_f:num = sg, NP_f:bare = -, NP_f:counted = -, agr = 1sg | 2sg | 3sg]
word "a" -> betaDnx-pred [NP_f:num = sg, NP_f:bare = unit, NP_f:counted = -, agr = 1sg | 2sg | 3sg] style 2
word "no" -> betaDnx-pred [NP_f:counted = -, agr = *, quan = neg] style 4

annotate betaEnx-pred, betaEnx-mass, betaDnx-pred {
  NP_r[pred] = NP_f[bare]
  example "Mary and John are good doctors." => doctor(mary) & good(mary) & doctor(john) & good(john)
}
annotate betaDnx-pred when D = "no" {
  NP_r[pred] = -NP_f[bare]
  example "John is no fool." => -fool(john)
}
