# Verb frames, each as its plain clause and its passives. clauses.tag derives the other trees of each.

class verb {
  form VB [mode = base, generic = +]
  form VBP [mode = ind, tense = pres, agr != 3sg, generic = +]
  form VBZ [mode = ind, tense = pres, agr = 3sg, generic = +]
  form VBD [mode = ind, tense = past, generic = -]
  form VBN [mode = ppart]
  form VBG [mode = ger]
}

traits verb * [joint = -]
traits verb collective_verbs [joint = +]

# A verb binds its own event, inside the scope of its objects.
define happens = \verb k. exists e.(verb(e) & k(e))

tree betaClosevx (VP_r VP_f*) [VP_f:heavy != needed, heavy = *]
annotate betaClosevx { VP_r = \x. VP_f[open](x, \e. true) }

annotate alphanx0* { S_r = NP_0(VP) }
annotate alphanx1* { S_r = NP_1(VP) }
annotate alphanx2* { S_r = NP_2(VP) }

constrain alphanx0* [NP_0:case = nom, quan = NP_0:quan,
  NP_0:agr = VP:agr, NP_0:gender = VP:gender, NP_0:generic = VP:generic, NP_0:negated = VP:negated,
  NP_0:joint = VP:joint]
constrain alphanx1* [NP_1:case = nom, quan = NP_1:quan,
  NP_1:agr = VP:agr, NP_1:gender = VP:gender, NP_1:generic = VP:generic, NP_1:negated = VP:negated,
  NP_1:joint = VP:joint]
constrain alphanx2* [NP_2:case = nom, quan = NP_2:quan,
  NP_2:agr = VP:agr, NP_2:gender = VP:gender, NP_2:generic = VP:generic, NP_2:negated = VP:negated,
  NP_2:joint = VP:joint]
constrain alphanx1*, alphanx2* [VP.b:mode = pass, V:mode = ppart, VP.b:generic = +]
constrain alphanx1V, alphanx1Vpl, alphanx1VPnx2, alphanx2Vnx1, alphanx1Vvx [VP.b:agentless = +]
constrain alphanx*bynx0 [VP.b:agentless = by]
constrain alphanx*
  [lead = nil, conj = nil, VP:mode = ind, VP:perfect = -, VP:progressive = -,
   VP.b:aux = -, VP.b:neg = -, VP.b:conj = nil, VP.b:irrealis = -, VP.b:heavy = nil, VP.b:agentless = -,
   VP.b:negated = -, VP.b:joint = -,
   NP_0:case = acc, NP_1:case = acc, NP_2:case = acc,
   S_1:lead = that, S_1:context = pos, S_1:conj != wideand | wideor, VP_1:tense = none, VP_1:perfect = -, VP_1:progressive = -]

# Intransitive and transitive: any verb.

tree alphanx0V (S_r NP_0! (VP V@)) [VP.b:joint = V:joint]
tree alphanx0Vnx1 (S_r NP_0! (VP V@ NP_1!))
tree alphanx1Vbynx0 (S_r NP_1! (VP V@ (PP_0 (P_0 "by") NP_0!))) style 1.5
tree alphanx1V (S_r NP_1! (VP V@)) cost 0.5
family Tnx0V = alphanx0V
family Tnx0Vnx1 = alphanx0Vnx1, alphanx1Vbynx0, alphanx1V

words becoming_verbs = "become" | "remain" | "seem"
word verb: * except "seem" | "become" | "do" | "have" | person_nouns | kind_nouns -> Tnx0V usage intransitive
# The generator had better say "is a nurse" than "nurses", but "cheats" than "is a cheat".
word verb: person_nouns | kind_nouns except "cheat" | "cook" | "spy" -> Tnx0V usage intransitive style 2.5
word verb: "cheat" | "cook" | "spy" -> Tnx0V usage intransitive
words stative_verbs = "have" | "lack" | "resemble" | "cost" | "fit" | "weigh" | "get"
word verb: * except becoming_verbs | stative_verbs | intensional_verbs | intransitive_only_verbs | "share" -> Tnx0Vnx1
  usage transitive
word verb: stative_verbs except intensional_verbs -> alphanx0Vnx1 usage transitive
word verb: "share" -> Tnx0Vnx1 [VP.b:joint = +]
word verb: intransitive_only_verbs -> alphanx0Vnx1 cost 9

annotate alphanx0V {
  VP[open] = \x. happens(\e. V(e,x))
  example "The children slept." => child(x) & sleep(x)
  example "The children sleeps." => no_parse
}
annotate alphanx0Vnx1 {
  VP[open] = \x k. NP_1(\y. happens(\e. V(e,x,y), k))
  example "Every cat caught a mouse." => all x.(cat(x) -> exists y.(mouse(y) & catch(x,y)))
  example "Him saw she." => no_parse
}
annotate alphanx1Vbynx0 {
  VP[open] = \y k. NP_0(\x. happens(\e. V(e,x,y), k))
  example "A song was sung by every child." => exists y.(song(y) & all x.(child(x) -> sing(x,y)))
}
annotate alphanx1V {
  VP[open] = \y k. exists x.happens(\e. V(e,x,y), k)
  example "Mary was not invited." => -exists x.invite(x,mary)
}

# The indefinite object of an intensional verb is a property.

tree alphanx0Vnx3 (S_r NP_0! (VP V@ NP_3!)) [NP_3:quan = weak]
word verb: intensional_verbs -> alphanx0Vnx3 usage transitive
word verb: intensional_verbs -> alphanx0Vnx1 [NP_1:quan != weak] usage transitive
word verb: intensional_verbs -> alphanx0Vnx1 [NP_1:quan = weak] cost 3.5 usage transitive
word verb: intensional_verbs except stative_verbs -> alphanx1Vbynx0, alphanx1V [NP_1:quan != weak] usage transitive
annotate alphanx0Vnx3 {
  VP[open] = \x. happens(\e. V(e, x, NP_3[pred]))
  example "John seeks a unicorn." => seek(john, \x.unicorn(x))
}

# Verbs that share an object. A conjunction must adjoin at V.

tree alphanx0Vnx1-shared (S_r NP_0! (VP V@ NP_1!)) cost 1
tree alphaV V@
word verb: * except becoming_verbs | intransitive_only_verbs -> alphanx0Vnx1-shared, alphaV usage transitive
annotate alphanx0Vnx1-shared, alphaV { V[single] = \x y. happens(\e. $V(e,x,y)) }
annotate alphanx0Vnx1-shared {
  VP[open] = \x k. NP_1(\y. V[joined](x,y,k))
  example "Mary neither confirmed nor denied the rumor." => rumor(x) & -(confirm(mary,x) | deny(mary,x))
  example "Mary bought and sold the house." => house(x) & buy(mary,x) & sell(mary,x)
}

# Two objects: agent, theme, recipient.

tree alphanx0Vnx2nx1 (S_r NP_0! (VP V@ NP_2! NP_1!)) [NP_2:heavy = nil]
tree alphanx2Vnx1bynx0 (S_r NP_2! (VP V@ NP_1! (PP_0 (P_0 "by") NP_0!))) cost 1 style 3
tree alphanx2Vnx1 (S_r NP_2! (VP V@ NP_1!)) cost 1
tree alphanx0Vnx1Pnx2 (S_r NP_0! (VP V@ NP_1! (VP_e (V_e "") (PP P@ NP_2!)))) [NP_2:case = acc | dat]
tree alphanx1VPnx2bynx0 (S_r NP_1! (VP V@ (VP_e (V_e "") (PP P@ NP_2!)) (PP_0 (P_0 "by") NP_0!))) style 2
tree alphanx1VPnx2 (S_r NP_1! (VP V@ (VP_e (V_e "") (PP P@ NP_2!)))) [NP_2:case = acc | dat]
family Tnx0Vnx2nx1 = alphanx0Vnx2nx1, alphanx2Vnx1bynx0, alphanx2Vnx1
family Tnx0Vnx1Pnx2 = alphanx0Vnx1Pnx2, alphanx1VPnx2bynx0, alphanx1VPnx2

word verb: dative_verbs | benefactive_verbs -> Tnx0Vnx2nx1 cost 1 style 0.5
word verb: * except dative_verbs | benefactive_verbs | naming_verbs -> alphanx0Vnx2nx1 cost 7
word verb: dative_verbs + "to" -> Tnx0Vnx1Pnx2

annotate alphanx0Vnx2nx1 {
  VP[open] = \x k. NP_2(\z. NP_1(\y. happens(\e. V(e,x,y,z), k)))
  example "Mary sent every child a letter." => all z.(child(z) -> exists y.(letter(y) & send(mary,y,z)))
}
annotate alphanx2Vnx1bynx0 {
  VP[open] = \z k. NP_1(\y. NP_0(\x. happens(\e. V(e,x,y,z), k)))
  example "John was given the key by Mary." => key(y) & give(mary,y,john)
}
annotate alphanx2Vnx1 {
  VP[open] = \z k. NP_1(\y. exists x.happens(\e. V(e,x,y,z), k))
  example "John was offered a job." => exists y.(job(y) & exists x.offer(x,y,john))
}
annotate alphanx0Vnx1Pnx2 {
  VP[open] = \x k. NP_1(\y. NP_2(\z. happens(\e. V(e,x,y,z), k)))
  example "Mary sent a letter to every child." => exists y.(letter(y) & all z.(child(z) -> send(mary,y,z)))
}
annotate alphanx1VPnx2bynx0 {
  VP[open] = \y k. NP_2(\z. NP_0(\x. happens(\e. V(e,x,y,z), k)))
  example "The key was given to John by Mary." => key(y) & give(mary,y,john)
}
annotate alphanx1VPnx2 {
  VP[open] = \y k. NP_2(\z. exists x.happens(\e. V(e,x,y,z), k))
  example "The key was given to John." => key(y) & exists x.give(x,y,john)
}

# Particle verbs.

tree alphanx0Vpl (S_r NP_0! (VP V@ PL@))
tree alphanx0Vplnx1 (S_r NP_0! (VP V@ PL@ NP_1!)) [NP_1:pron = -]
tree alphanx0Vnx1pl (S_r NP_0! (VP V@ NP_1! PL@)) [NP_1:heavy = nil] style 0.5
tree alphanx1Vplbynx0 (S_r NP_1! (VP V@ PL@ (PP_0 (P_0 "by") NP_0!))) style 1.5
tree alphanx1Vpl (S_r NP_1! (VP V@ PL@)) cost 0.5
family Particles = alphanx0Vpl, alphanx0Vplnx1, alphanx0Vnx1pl, alphanx1Vplbynx0, alphanx1Vpl

word verb: verbs_with_up + "up" -> Particles
word verb: verbs_with_down + "down" -> Particles
word verb: verbs_with_out + "out" -> Particles
word verb: verbs_with_off + "off" -> Particles
word verb: verbs_with_away + "away" -> Particles
word verb: verbs_with_back + "back" -> Particles
word verb: verbs_with_on + "on" -> Particles cost 1.5
word verb: verbs_with_in + "in" -> Particles cost 2
word verb: verbs_with_over + "over" -> Particles cost 1.5

annotate alphanx0Vpl {
  VP[open] = \x. happens(\e. $V+PL(e,x))
  example "Mary gave up." => give_up(mary)
}
annotate alphanx0Vplnx1, alphanx0Vnx1pl {
  VP[open] = \x k. NP_1(\y. happens(\e. $V+PL(e,x,y), k))
  example "Mary picked it up." => pick_up(mary,it)
}
annotate alphanx1Vplbynx0 {
  VP[open] = \y k. NP_0(\x. happens(\e. $V+PL(e,x,y), k))
  example "The box was picked up by Mary." => box(y) & pick_up(mary,y)
}
annotate alphanx1Vpl {
  VP[open] = \y k. exists x.happens(\e. $V+PL(e,x,y), k)
  example "The meeting was called off." => meeting(y) & exists x.call_off(x,y)
}

# Verbs that take a clause or a property are opaque: "failed to leave" does not say "left".

tree alphanx0Vs1 (S_r NP_0! (VP V@ S_1!))
tree alphanx0Vnx1s2 (S_r NP_0! (VP V@ NP_1! S_1!))
tree alphanx0Vvx (S_r NP_0! (VP V@ VP_1!)) [VP_1:mode = inf, VP_1:agr = VP.b:agr, V:agr = VP.b:agr, VP_1:gender = VP.b:gender]
tree alphanx0Vnx1vx (S_r NP_0! (VP V@ NP_1! VP_1!)) [VP_1:mode = inf, VP_1:agr = NP_1:agr, VP_1:gender = NP_1:gender]
tree alphanx1Vvx (S_r NP_1! (VP V@ VP_1!)) [VP_1:mode = inf, VP_1:agr = VP.b:agr, VP_1:gender = VP.b:gender]
tree alphanx0Vax1 (S_r NP_0! (VP V@ AP_1!))
tree alphanx0Vpred (S_r NP_0! (VP V@ NP_3!)) [NP_3:agr = VP.b:agr, V:agr = VP.b:agr]
tree alphanx0Vnx1pred (S_r NP_0! (VP V@ NP_1! NP_3!)) [NP_3:agr = NP_1:agr] cost 1
tree alphanx0Vnx1ax2 (S_r NP_0! (VP V@ NP_1! AP_2!)) cost 1

word verb: clause_verbs | "seem" | "appear" -> alphanx0Vs1 cost 0.5
word verb: object_clause_verbs -> alphanx0Vnx1s2 cost 0.5
word verb: control_verbs -> alphanx0Vvx
word verb: gerund_verbs -> alphanx0Vvx [VP_1:mode = ger] style 1.5
word verb: object_control_verbs -> alphanx0Vnx1vx, alphanx1Vvx
word verb: linking_verbs -> alphanx0Vax1
word verb: becoming_verbs -> alphanx0Vpred
word verb: naming_verbs -> alphanx0Vnx1pred
word verb: "make" | "keep" | "find" | "consider" | "leave" | "paint" | "turn" | "get" -> alphanx0Vnx1ax2

annotate alphanx0Vs1 {
  VP = \x. V(x, S_1)
  example "John thinks Mary is rich." => think(john, rich(mary))
}
annotate alphanx0Vnx1s2 {
  VP = \x. NP_1(\y. V(x, S_1, y))
  example "Mary told John that Ken left." => tell(mary, leave(ken), john)
}
annotate alphanx0Vvx {
  VP = \x. V(x, VP_1(x))
  example "Mary failed to leave." => fail(mary, leave(mary))
  example "John stopped smoking cigars." => stop(john, exists x.(cigar(x) & smoke(john,x)))
}
annotate alphanx0Vnx1vx {
  VP = \x. NP_1(\y. V(x, y, VP_1(y)))
  example "Mary asked John not to leave." => ask(mary, john, -leave(john))
}
annotate alphanx1Vvx {
  VP = \y. exists x.V(x, y, VP_1(y))
  example "John was forced to leave." => exists x.force(x, john, leave(john))
}
annotate alphanx0Vax1 {
  VP = \x. V(x, AP_1(x))
  example "Mary seems happy." => seem(mary, happy(mary))
}
annotate alphanx0Vpred {
  VP = \x. V(x, NP_3[pred](x))
  example "Mary became a doctor." => become(mary, doctor(mary))
}
annotate alphanx0Vnx1pred {
  VP = \x. NP_1(\y. V(x, y, NP_3[pred](y)))
  example "Mary called John a fool." => call(mary, john, fool(john))
}
annotate alphanx0Vnx1ax2 {
  VP = \x. NP_1(\y. V(x, y, AP_2(y)))
  example "Mary made John happy." => make(mary, john, happy(john))
}

# "If" for "whether" is no condition.

tree alphanx0Vifs1 (S_r NP_0! (VP V@ Comp@ S_1!)) [S_1:lead = nil, S_1:context = cond]
tree alphanx0Vnx1ifs1 (S_r NP_0! (VP V@ NP_1! Comp@ S_1!)) [S_1:lead = nil, S_1:context = cond]
word verb: "ask" | "wonder" | "know" | "see" | "doubt" | "check" | "tell" | "decide" | "care" | "mind" | "matter"
  | "determine" | "inquire" | "remember" | "say" | "learn" | "test" + "if" | "whether" -> alphanx0Vifs1
word verb: "ask" | "tell" + "if" | "whether" -> alphanx0Vnx1ifs1
annotate alphanx0Vifs1 {
  VP = \x. V(x, S_1)
  unsupported "an embedded question"
  example "Mary asked if John left." => unsupported
}
annotate alphanx0Vnx1ifs1 {
  VP = \x. NP_1(\y. V(x, S_1, y))
  unsupported "an embedded question"
  example "Mary asked Ken whether John left." => unsupported
}
