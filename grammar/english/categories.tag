# The types and features of the categories.

type S = t
type S[text] = t                        # with its final punctuation
type VP = e -> t
type VP[open] = e -> (v -> t) -> t      # still takes modifiers of its event, as a continuation
type NP = (e -> t) -> t
type NP[bare] = e -> t                  # before its determiner, which adjoins last
type NP[term] = e                       # a name, pronoun or definite
type NP[pred] = e -> t                  # after "be"
type NP[rel] = e -> (e -> t) -> t       # a relative pronoun
type N = e -> t
type V[single] = e -> e -> (v -> t) -> t    # a transitive verb
type V[joined] = e -> e -> (v -> t) -> t    # several that share an object
type A = e -> t
type AP = e -> t
type Ad = v -> t
type PP = e -> t
type PP[event] = v -> t

# Noun phrases
feature agr = 1sg | 2sg | 3sg | 1pl | 2pl | 3pl on N, NP, V, VP, Refl
feature num = sg | pl on D, N, NP
feature gender = masc | fem | neut on N, NP, VP, Refl
feature case = nom | acc | gen | poss | dat on N, NP    # gen is "his"; poss takes "'s"; dat is "X or to Y"
feature pron = + | - | speech | bound on N, NP          # +: a pronoun that a quantifier can bind
feature bare = + | - | rarely | unit on N, NP           # can do, or does, without a determiner; unit: "a coffee"
feature counted = + | - on NP                           # has a numeral
feature head = plain | time | quantity | none on N, NP
feature quan = def | weak | strong | neg on NP, S       # of a clause: that of its subject

# Verb phrases
feature mode = ind | base | inf | ger | ppart | pass | nom on V, VP
feature tense = pres | past | fut | none on V, VP, S
feature perfect = + | - on VP                           # under "have"
feature progressive = + | - on VP                       # under "be"
feature aux = + | - on VP                               # begins with an auxiliary
feature neg = + | - | never on VP                       # begins with a negation
feature irrealis = + | - on VP, S
feature agentless = + | - | by on VP                    # a passive without, or with, its agent

# Both
feature generic = + | - | state on NP, V, VP            # a bare subject is about its whole kind; state: after "be"
feature joint = + | - on N, A, V, NP, VP                # the predicate holds of a group
feature negated = + | - on NP, VP                       # the verb phrase, or that of a subject, has a "not"
feature heavy = nil | adverb | pp | clause | needed on NP, VP # what modifies it on the right
feature conj = nil | and | or | wideand | wideor | paired | sub | post on S, VP, NP, N, A, AP, Ad, PP
feature context = pos | neg | cond on S, VP, NP, PP spreads
feature lead = nil | comma | then | that on S           # what stands before the clause

start S state text

hint number on N {
  singular [num = sg]
  plural [num = pl]
}
hint tense on VP contrasts {
  present [tense = pres]
  past [tense = past]
  future [tense = fut]
  default [tense = pres | none]
}
hint aspect on VP contrasts {
  simple [perfect = -, progressive = -, mode != nom]    # only a verb has it: "closed" is not "was close"
  perfect [perfect = +, progressive = -]
  progressive [perfect = -, progressive = +]
  perfect_progressive [perfect = +, progressive = +]
  default [perfect = -, progressive = -]
}
