# Coordination. The connectives work point by point, so one term serves every category.

tree betas1CONJs2 (S S_1* Conj@ S_2!)
tree betanx1CONJnx2 (NP NP_1* Conj@ NP_2!)
tree betavx1CONJvx2 (VP VP_1* Conj@ VP_2!) style 0.4
tree betaa1CONJa2 (A A_1* Conj@ A_2!)
tree betaarb1CONJarb2 (Ad Ad_1* Conj@ Ad_2!)
tree betapx1CONJpx2 (PP PP_1* Conj@ PP_2!)
tree betan1CONJn2 (N N_1* Conj@ N_2!) [N_1:num = N_2:num] cost 1.5 style -1

tree betaCONJs1CONJs2 (S Conj_1@ S_1* Conj_2@ S_2!)
tree betaCONJnx1CONJnx2 (NP Conj_1@ NP_1* Conj_2@ NP_2!)
tree betaCONJvx1CONJvx2 (VP Conj_1@ VP_1* Conj_2@ VP_2!)
tree betaCONJpx1CONJpx2 (PP Conj_1@ PP_1* Conj_2@ PP_2!)

# The members of a list before its last two.
tree betas1PUs2 (S S_1! Conj@ S_2*)
tree betanx1PUnx2 (NP NP_1! Conj@ NP_2*)
tree betavx1PUvx2 (VP VP_1! Conj@ VP_2*)

tree betanx1CONJARBnx2 (NP NP_1* Conj@ (NP_0 Ad@ NP_2!))
tree betapx1CONJARBpx2 (PP PP_1* Conj@ (PP_0 Ad@ PP_2!))
tree betaARBnx1CONJnx2 (NP (NP_0 Ad@ NP_1*) Conj@ NP_2!) [Root:agr = NP_2:agr]
tree betaARBvx1CONJvx2 (VP (VP_0 Ad@ VP_1*) Conj@ VP_2!) [VP_1:mode = nom | pass | ger | inf]
tree betaARBax1CONJax2 (AP (AP_0 Ad@ AP_1*) Conj@ AP_2!)

tree betaCONJs1ORs2NOTBOTH (S Conj_1@ S_1* Conj_2@ S_2! Conj_3@)
tree betaCONJnx1ORnx2NOTBOTH (NP Conj_1@ NP_1* Conj_2@ NP_2! Conj_3@) [case = acc]
tree betaCONJvx1ORvx2NOTBOTH (VP Conj_1@ VP_1* Conj_2@ VP_2! Conj_3@)
tree betas1ORs2NOTBOTH (S S_1* Conj_1@ S_2! Conj_2@)
tree betanx1ORnx2NOTBOTH (NP NP_1* Conj_1@ NP_2! Conj_2@) [case = acc]
tree betavx1ORvx2NOTBOTH (VP VP_1* Conj_1@ VP_2! Conj_2@)

family Plain = betas1CONJs2, betanx1CONJnx2, betavx1CONJvx2, betaa1CONJa2, betaarb1CONJarb2, betapx1CONJpx2
family Paired = betaCONJs1CONJs2, betaCONJnx1CONJnx2, betaCONJvx1CONJvx2, betaCONJpx1CONJpx2
family Lists = betas1PUs2, betanx1PUnx2, betavx1PUvx2
family Exclusive = betaCONJ*NOTBOTH
family BareExclusive = betas1ORs2NOTBOTH, betanx1ORnx2NOTBOTH, betavx1ORvx2NOTBOTH
family Corrective = beta*1CONJARB*2, betaARB*1CONJ*2

constrain betas1*, betaCONJs1* [Foot:lead = nil, Slot:lead = nil]
constrain betanx1CONJ*nx2, betaCONJnx1CONJnx2, betaARBnx1CONJnx2, betanx1PUnx2, beta*nx1ORnx2NOTBOTH
  [Foot:case = nom | acc, Slot:case = Foot:case, Slot:generic = Foot:generic, gender = *, pron = *, heavy = pp]
constrain beta*vx1CONJvx2, betavx1PUvx2, beta*vx1ORvx2NOTBOTH
  [Slot:mode = Foot:mode, Slot:agr = Foot:agr, Slot:gender = Foot:gender, Slot:tense = Foot:tense,
   Slot:perfect = Foot:perfect, Slot:progressive = Foot:progressive, Slot:aux = Foot:aux, Foot:neg = -]
constrain betavx1PUvx2 [Slot:neg = -]
constrain Corrective [Foot:conj = nil, Slot:conj = nil, conj = wideand]

# "The cats and dogs" is seldom "the cats" and "dogs".
constrain betanx1CONJnx2 [Slot:bare = Foot:bare]
derive betanx1CONJnx2-unlike from betanx1CONJnx2 [Slot:bare = *] cost 2.5 style -1.5
# "Mary and John met" is not two meetings.
constrain betanx1CONJnx2, betaCONJnx1CONJnx2 [joint = -]
derive betanx1CONJnx2-joint from betanx1CONJnx2 [joint = +, case = nom, Foot:case = nom]
annotate betanx1CONJnx2-joint when Conj = "and" | ", and" {
  unsupported "the predicate is about the group, not about each member"
  example "Mary and John met." => unsupported
}
# In "stolen and sold by Lena" the agent is shared, which no tree can say.
constrain betavx1CONJvx2, betaCONJvx1CONJvx2 [Foot:agentless != +]
derive *-agentless from betavx1CONJvx2, betaCONJvx1CONJvx2 [Foot:agentless = +, Slot:agentless != by]
derive *-agent from betavx1CONJvx2, betaCONJvx1CONJvx2 [Foot:agentless = +, Slot:agentless = by]
annotate *-agent {
  unsupported "two passives share one agent"
  example "The parcel was stolen and sold by Lena." => unsupported
}
derive *-event from betapx1CONJpx2, betaCONJpx1CONJpx2, betapx1CONJARBpx2 state event
# Finite verb phrases need not be alike: "is tired and sleeps", "left but will return", "never lies and pays".
derive *-unlike from betavx1CONJvx2, betaCONJvx1CONJvx2, betavx1PUvx2
  [Foot:mode = ind, Slot:tense = *, Slot:aux = *, Foot:neg = - | never] cost 1.5

# Without commas or "either", mixed connectives are read both ways, and the generator avoids them.

word "and" -> Plain [conj = and, Foot:conj = nil | paired, Slot:conj = nil | paired | sub, NP:agr = 3pl, NP:num = pl]
word "and" -> Plain [conj = and, Foot:conj = and, Slot:conj = nil, NP:agr = 3pl, NP:num = pl] cost 0.5 style 1
word "and" -> Plain [conj = and, Foot:conj = or, Slot:conj = nil, NP:agr = 3pl, NP:num = pl] cost 2.5 style 9
word "and" -> Plain [conj = and, Foot:conj = nil, Slot:conj = or | post, NP:agr = 3pl, NP:num = pl] cost 2.2 style 9
word "or" -> Plain, betan1CONJn2
  [conj = or, Foot:conj = nil | paired, Slot:conj = nil | paired | sub, NP:agr = NP_2:agr, NP_1:quan != neg]
word "or" -> betanx1CONJnx2 [conj = or, Foot:conj = nil, Slot:conj = nil, agr = NP_2:agr, NP_1:quan = neg, NP_2:quan = neg]
word "or to" | "and to" -> betanx1CONJnx2 [conj = paired, Foot:conj = nil, Slot:conj = nil, case = dat] style 3
word "or" -> Plain, betan1CONJn2 [conj = or, Foot:conj = or, Slot:conj = nil, NP:agr = NP_2:agr] cost 0.5 style 1
word "or" -> Plain [conj = or, Foot:conj = and, Slot:conj = nil, NP:agr = NP_2:agr] cost 2 style 9
word "or" -> Plain [conj = or, Foot:conj = nil, Slot:conj = and | post, NP:agr = NP_2:agr] cost 2 style 9
word "but" | "yet" -> betas1CONJs2, betavx1CONJvx2, betaa1CONJa2
  [conj = and, Foot:conj = nil | paired | and, Slot:conj = nil | paired | sub] style 0.5

# A comma before the conjunction marks the widest split.
word ", and" -> betas1CONJs2, betavx1CONJvx2 [conj = wideand, Foot:conj != wideor, Slot:conj != wideand | wideor] style 0.4
word ", but" | ", yet" -> betas1CONJs2, betavx1CONJvx2
  [conj = wideand, Foot:conj != wideor, Slot:conj != wideand | wideor] style 0.6
word ", or" -> betas1CONJs2, betavx1CONJvx2 [conj = wideor, Foot:conj != wideand, Slot:conj != wideand | wideor] style 0.4
word ", and" -> betanx1CONJnx2 [conj = wideand, Foot:conj = nil, Slot:conj = nil, agr = 3pl, num = pl] cost 1 style 3
word ", or" -> betanx1CONJnx2 [conj = wideor, Foot:conj = nil, Slot:conj = nil, agr = NP_2:agr] cost 1 style 3
word "but" -> betanx1CONJnx2 [conj = and, Foot:conj = nil, Slot:quan = neg, Slot:conj = nil, case = acc] style -0.1
word "," -> betaa1CONJa2 [conj = and, Foot:conj = nil | and, Slot:conj = nil] cost 1 style 9
word ";" -> betas1CONJs2 [conj = wideand] cost 0.5 style 3

forms "and (list)" { "," }
forms "or (list)" { "," }
word "and (list)" -> Lists [Foot:conj = and | wideand, Slot:conj = nil] cost 0.3
word "or (list)" -> Lists [Foot:conj = or | wideor, Slot:conj = nil] cost 0.3

annotate Plain when Conj = "and" | "but" | "yet" | ", and" | ", but" | ", yet" | "," | ";" | "and to" {
  Root = Foot & Slot
  example "Mary is rich but not happy." => rich(mary) & -happy(mary)
  example "Mary spoke slowly and clearly." => exists e.(speak(e,mary) & slowly(e) & clearly(e))
  example "Mary and John laughs." => no_parse
}
annotate Plain, betan1CONJn2 when Conj = "or" | ", or" | "or to" {
  Root = Foot | Slot
  example "Every red or blue car stopped." => all x.((car(x) & (red(x) | blue(x))) -> stop(x))
  example "Mary sings and John dances, or Ken leaves." => (sing(mary) & dance(john)) | leave(ken)
}
annotate Lists {
  when Conj = "and (list)" {
    Root = Slot & Foot
    example "Mary sang, danced and left." => sing(mary) & dance(mary) & leave(mary)
  }
  when Conj = "or (list)" {
    Root = Slot | Foot
    example "Mary invited John, Ken, or Bob." => invite(mary,john) | invite(mary,ken) | invite(mary,bob)
  }
}

word "both" + "and" -> betaCONJnx1CONJnx2, betaCONJvx1CONJvx2, betaCONJpx1CONJpx2
  [conj = paired, Foot:conj = nil, Slot:conj = nil | paired, NP:agr = 3pl, NP:num = pl]
word "not only" + "but also" | ", but also" | "but" -> betaCONJnx1CONJnx2, betaCONJvx1CONJvx2, betaCONJpx1CONJpx2
  [conj = paired, Foot:conj = nil, Slot:conj = nil] style 9
word "either" + "or" -> Paired [conj = paired, Foot:conj = nil | paired | or, Slot:conj = nil | paired, NP:agr = NP_2:agr]
word "either" + "or" -> Paired [conj = paired, Foot:conj = and, Slot:conj = nil | paired, NP:agr = NP_2:agr] style 1
word "either" + "or" -> Paired [conj = paired, Foot:conj = nil, Slot:conj = and | or, NP:agr = NP_2:agr] cost 1 style 9
word "either" + ", or" -> betaCONJs1CONJs2, betaCONJvx1CONJvx2
  [conj = wideor, Foot:conj != wideand, Slot:conj != wideand | wideor] style 0.2
word "neither" + "nor" | ", nor" -> betaCONJnx1CONJnx2, betaCONJvx1CONJvx2, betaCONJpx1CONJpx2
  [conj = paired, Foot:conj = nil | or, Slot:conj = nil, NP:agr = NP_2:agr, NP:quan = neg,
   Foot:context = neg, Slot:context = neg]

annotate Paired {
  when Conj_1 = "both" | "not only" {
    Root = Foot & Slot
    example "Both Mary and John sing." => sing(mary) & sing(john)
  }
  when Conj_1 = "either" {
    Root = Foot | Slot
    example "Mary either sings or dances." => sing(mary) | dance(mary)
  }
  when Conj_1 = "neither" {
    Root = -(Foot | Slot)
    example "Mary invited neither John nor Ken." => -(invite(mary,john) | invite(mary,ken))
  }
}

word "either" + "or" + ", but not both" -> Exclusive [conj = paired, Foot:conj = nil | paired, Slot:conj = nil | paired]
word "either" + "or" | ", or" + ", but not both" | "but not both" -> Exclusive
  [conj = paired, Foot:conj = nil | paired, Slot:conj = nil | paired] style 1
word "or" + ", but not both" | "but not both" -> BareExclusive [conj = paired, Foot:conj = nil, Slot:conj = nil] style 2
annotate Exclusive, BareExclusive {
  Root = (Foot | Slot) & -(Foot & Slot)
  example "Either Mary sings or John sings, but not both." => (sing(mary) | sing(john)) & -(sing(mary) & sing(john))
}

word "but" | ", but" | "and" + "not" -> betanx1CONJARBnx2, betapx1CONJARBpx2 [NP:case = acc]
word "not" + "but" | ", but" -> betaARBnx1CONJnx2, betaARBvx1CONJvx2, betaARBax1CONJax2 [VP:conj = paired] style 1
annotate betanx1CONJARBnx2, betapx1CONJARBpx2 {
  Root = Foot & -Slot
  example "Mary invited John but not Ken." => invite(mary,john) & -invite(mary,ken)
}
annotate betaARBnx1CONJnx2, betaARBvx1CONJvx2, betaARBax1CONJax2 {
  Root = -Foot & Slot
  example "Mary is not a nurse but a doctor." => -nurse(mary) & doctor(mary)
}

# Verbs.

tree betav1CONJv2 (V V_1* Conj@ V_2!)
tree betaCONJv1CONJv2 (V Conj_1@ V_1* Conj_2@ V_2!)
constrain betav1CONJv2, betaCONJv1CONJv2 [V_2:mode = V_1:mode, V_2:agr = V_1:agr, V_2:tense = V_1:tense]
word "and" | "or" -> betav1CONJv2
word "neither" + "nor" -> betaCONJv1CONJv2
word "either" + "or" -> betaCONJv1CONJv2
word "both" + "and" -> betaCONJv1CONJv2
annotate betav1CONJv2 {
  when Conj = "and" { V[joined] = V_1[single] & V_2[single] }
  when Conj = "or" { V[joined] = V_1[single] | V_2[single] }
  example "Mary buys or rents a house." => exists x.(house(x) & (buy(mary,x) | rent(mary,x)))
}
annotate betaCONJv1CONJv2 {
  when Conj_1 = "both" { V[joined] = V_1[single] & V_2[single] }
  when Conj_1 = "either" { V[joined] = V_1[single] | V_2[single] }
  when Conj_1 = "neither" { V[joined] = -(V_1[single] | V_2[single]) }
  example "Mary both wrote and signed it." => write(mary,it) & sign(mary,it)
  example "Mary either wrote or signed it." => write(mary,it) | sign(mary,it)
}

# One determiner for two nouns.

tree betaDnx1CONJnx2 (NP_r D@ NP_f* Conj@ NP_2!)
  [NP_f:head != none, NP_2:head != none, agr = 3pl, num = pl, conj = and, quan = def, case = nom | acc,
   gender = *, bare = -, counted = *] style 3
word "the" + "and" -> betaDnx1CONJnx2
word "every" + "and" -> betaDnx1CONJnx2 [agr = 3sg, num = sg, NP_f:num = sg, NP_2:num = sg, quan = strong] style 6
annotate betaDnx1CONJnx2 {
  NP_r = \s. s(iota x.NP_f[bare](x)) & s(iota x.NP_2[bare](x))
  example "The cat and dog slept." => cat(x) & dog(y) & sleep(x) & sleep(y)

  when D = "every" {
    NP_r = every(NP_f[bare]) & every(NP_2[bare])
    example "Every man and woman sang." => (all x.(man(x) -> sing(x))) & all y.(woman(y) -> sing(y))
  }
}
