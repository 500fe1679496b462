# What the grammar has no right meaning for, and the words that belong to no open class.

refuse "?" unsupported "a question"
refuse "as if" | "as though" | "if only" | "what if" unsupported "this is no condition"
refuse "or so" | "or more" | "or less" | "or two" | "more or less" | "sooner or later" | "or not" | "or rather"
  | "or else" | "or other ." | "or the other" | "something or other" | "or another" | "or something" | "or anything"
  unsupported "this is no disjunction"
refuse "if i were" | "if he were" | "if she were" | "if it were" unsupported "a counterfactual is no implication"
refuse "mr. and mrs." unsupported "two names with one surname"
refuse "each other" | "one another" | "together" | "respectively" unsupported "it is about a group, not about each member"
refuse "take care" | "takes care" | "took care" | "taken care" | "take place" | "takes place" | "took place" | "taken place"
  | "take part" | "takes part" | "took part" | "taken part" | "make it" | "makes it" | "made it" unsupported "an idiom"
refuse "at all" | "at least" | "at most" | "at last" | "at once" | "of course" | "no doubt" | "no longer" | "no matter"
  | "no wonder" | "in fact" | "a little" | "a bit" | "a great deal" | "a good deal" | "used to" unsupported "an idiom"

reserve "only" | "even" | "just" | "merely" unsupported "what it singles out is not known"
reserve "any" | "anyone" | "anybody" | "anything" | "ever" unsupported "outside a negation or condition, it is no `exists`"
reserve "more" | "less" | "least" | "than" | "as" | "such" | "enough" unsupported "a comparison"
reserve "half" | "zero" | "hundred" | "thousand" | "million" | "billion" | "dozen" unsupported "a quantity"
reserve "except" | "instead" | "otherwise" | "else" unsupported "an exception"
reserve "what" | "how" | "why" | "where" | "whether" | "whose" | "whatever" | "whoever" | "wherever"
  unsupported "a question word"

reserve "a" | "an" | "the" | "every" | "each" | "all" | "some" | "no" | "none" | "another" | "most" | "many" | "few"
  | "much" | "both" | "either" | "neither" | "this" | "that" | "these" | "those" | "one" | numerals
  | "i" | "me" | "my" | "you" | "your" | "he" | "him" | "his" | "she" | "her" | "it" | "its" | "we" | "us" | "our"
  | "they" | "them" | "their" | "hers" | "ours" | "yours" | "theirs" | "who" | "whom" | "which"
  | "myself" | "yourself" | "himself" | "herself" | "itself" | "ourselves" | "yourselves" | "themselves"
  | "somebody" | "someone" | "something" | "everybody" | "everyone" | "everything" | "nobody" | "nothing"
  | "nowhere" | "anywhere" | "everywhere" | "somewhere" | "there" | "here" | "then" | "so" | "very" | "too" | "yet"
  | "be" | "am" | "is" | "are" | "was" | "were" | "been" | "being" | "would" | "could" | "should" | "shall" | "might"
  | "must" | "may" | "ought" | "not" | "never" | "and" | "or" | "nor" | "but" | "if" | "unless" | "because"
  | "although" | "though" | "whereas" | "when" | "whenever" | "while" | "of" | "by" | "between" | "up" | "out" | "off"
  | "today" | "yesterday" | "tomorrow" | "tonight" | "now" | "away"
reserve prepositions

class comparative { form JJR  form JJS }
word comparative: * -> betaAn, alphanx0Ax1 unsupported "a comparison"
example "Mary bought the biggest house." => unsupported
example "Only Mary left." => unsupported
example "Did Mary leave?" => unsupported
