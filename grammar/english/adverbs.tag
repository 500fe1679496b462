# Adverbs.

class adverb { form RB }

words clause_adverbs = nonveridical_adverbs | sentence_adverbs
words other_adverbs = clause_adverbs | degree_adverbs | intensifiers
words place_adverbs = "here" | "there" | "up" | "down" | "out" | "off" | "away" | "back" | "home" | "inside" | "outside"
  | "upstairs" | "downstairs" | "abroad" | "around" | "near" | "ahead" | "at home"
words time_adverbs = "today" | "yesterday" | "tomorrow" | "tonight" | "now" | "then"

# Most describe the event.

tree alphaAd Ad@ [conj = nil]
tree betavxARB (VP_r VP* Ad@) [VP:heavy = nil | needed, heavy = adverb, Ad.b:conj = nil]
derive betavxARB-late from betavxARB [VP:heavy = pp | adverb] cost 0.3 style 1.5
tree betaARBvx (VP_r Ad@ VP*) [VP:heavy != needed, VP:mode != nom, Ad.b:conj = nil] style 0.5
derive betaARBvx-degree from betaARBvx [VP:heavy = needed | pp, VP:mode = nom, heavy = pp]

word adverb: * except other_adverbs | place_adverbs | time_adverbs -> alphaAd, betavxARB, betaARBvx
word place_adverbs -> alphaAd, betavxARB cost 1.5
word time_adverbs -> alphaAd, betavxARB
word time_adverbs -> betavxARB-late style -1.8
word "now" | "then" -> betaARBvx cost 1

annotate alphaAd { }
annotate betavxARB, betaARBvx {
  VP_r[open] = \x k. VP[open](x, Ad & k)
  example "Mary quickly opened the door." => door(x) & exists e.(open(e,mary,x) & quickly(e))
  example "John did not run fast." => -exists e.(run(e,john) & fast(e))
}

# Others are opaque operators on the clause. A sentence adverb also asserts it.

tree betaARBvx-clause (VP_r Ad@ VP*) [VP:mode != ind, VP:conj = nil, VP:neg = -]
derive betaARBvx-negated from betaARBvx-clause [VP:neg != -] style 2.7
derive betaARBvx-finite from betaARBvx-clause [VP:mode = ind, VP:aux = -, VP:neg = *]
derive betaARBvx-early from betaARBvx-clause [VP:mode = ind, VP:aux = +] cost 0.5 style 2
tree betavxARB-clause (VP_r VP* Ad@) [VP:mode = ind, VP:conj = nil] cost 2 style 2
tree betaARBs (S_r Ad@ S*) [S:lead = comma, lead = nil] style 1
word clause_adverbs -> betaARBvx-clause, betavxARB-clause, betaARBs
word "then" | "now" | "today" | "yesterday" | "tomorrow" -> betaARBs [S:conj = nil] cost 2

annotate betaARBvx-clause, betavxARB-clause {
  VP_r = \x. $Ad(VP(x))
  example "Mary hardly sleeps." => hardly(sleep(mary))

  when Ad = sentence_adverbs {
    VP_r = \x. VP(x) & $Ad(VP(x))
    example "Mary also sings." => sing(mary) & also(sing(mary))
  }
}
annotate betaARBs {
  S_r = $Ad(S)
  example "Perhaps a dog barked." => perhaps(exists x.(dog(x) & bark(x)))

  when Ad = sentence_adverbs | time_adverbs {
    S_r = S & $Ad(S)
    example "Fortunately, Mary left." => leave(mary) & fortunately(leave(mary))
  }
}

# Place adverbs after "be".

tree alphanx0ARB1 (S_r NP_0! (VP (V "") (AdvP Ad@))) [VP.b:mode = nom, VP.b:generic = -]
word place_adverbs | "on" | "over" -> alphanx0ARB1 cost 0.5
annotate alphanx0ARB1 {
  VP = $Ad
  example "Mary is here." => here(mary)
}

# "Left the next day" does not leave a day.

tree betavxnx (VP_r VP* NP!) [NP:head = time, NP:case = acc] cost 0.5
annotate betavxnx {
  VP_r[open] = \x k. NP(\y. VP[open](x, \e. with(e,y) & k(e)))
  unsupported "a noun phrase that says when, how long or how"
  example "Mary arrived the next day." => unsupported
}
