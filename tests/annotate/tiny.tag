# A grammar small enough to compile in milliseconds.

type S = t
type NP = e
type VP = e -> t
feature num = sg | pl on NP, V, VP
start S

tree alphaName NP@
tree alphaVerb (S NP! (VP V@)) [NP:num = VP:num]
tree betaJoin (S_r S_1* Conj@ S_2!)
tree betaPair (S_r Conj_1@ S_1* Conj_2@ S_2!)

words names = "ann" | "bob"
forms "run" { "runs" [num = sg]  "run" [num = pl] }
word names -> alphaName [num = sg]
word "run" -> alphaVerb
word "and" -> betaJoin
word "either" + "or" -> betaPair

annotate alphaName, alphaVerb { }
annotate alphaVerb { S = VP(NP) }
annotate betaJoin when Conj = "and" { S_r = S_1 & S_2 }
annotate betaPair when Conj_1 = "either", Conj_2 = "or" { S_r = S_1 | S_2 }
