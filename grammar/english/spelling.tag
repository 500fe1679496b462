# Contractions, and words that change with their neighbours.

contraction "cannot" = "can not" written
contraction "can't" = "can not"
contraction "won't" = "will not"
contraction "shan't" = "shall not"
contraction "-n't" = "not"
contraction "-'ll" = "will"
contraction "-'re" = "are"
contraction "-'m" = "am"
contraction "-'ve" = "have"
contraction "-'s" = "'s"
contraction "-'d" = "'d"

spell "a" as "an"
  before /(?i)^(?!eu|ewe|once|one\b|uni(?![dmn])|unanim|u[bcfgklrstv][aeiou]|ukr|u\.)([aeiou8]|hour|hon(est|or|our)|heir|1[18]\b|x-)/
  unsure /^([hu]|[^a-z]|.\W)/
spell "'s" as "'" after /s$/ unsure /s$/

capitalise capital_adjectives

abbreviations "mr." | "mrs." | "ms." | "dr." | "prof." | "rev." | "st." | "jr." | "sr." | "gov." | "sen." | "rep."
  | "gen." | "col." | "capt." | "lt." | "sgt." | "mt." | "inc." | "corp." | "co." | "ltd." | "bros." | "ave." | "jan."
  | "feb." | "aug." | "sept." | "oct." | "nov." | "dec."
