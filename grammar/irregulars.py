"""Where lemminflect's dictionary is wrong, archaic, or silent about a distinction. The lists are model-written."""

from __future__ import annotations


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _forms(text: str) -> dict[str, list[str]]:
    """From `lemma:form/form`, the usual form first."""
    return {lemma: forms.split("/") if forms else [] for lemma, forms in (item.split(":") for item in text.split())}


# The dictionary gives "dog" and "water" as plurals of themselves, just as it does "sheep".
SAME_IN_PLURAL = _words("""
    aircraft barracks biceps bison carp chassis cod corps crossroads deer elk fish gallows goldfish grouse haddock
    headquarters hovercraft innings jellyfish means miniseries moose offspring percent reindeer salmon series sheep
    shellfish spacecraft species squid starfish swine trout tuna yen
""")
PLURAL_ONLY = _words("cattle clergy livestock people police personnel poultry vermin")
# These have a regular plural, and take a plural verb without it too.
ALSO_PLURAL = _words("""
    acoustics data dice economics ethics herring logistics media politics shrimp whereabouts
""")
SINGULAR_IN_S = _words("""
    asbestos bathos billiards caries chaos checkers cosmos diabetes ethos herpes kudos measles molasses mumps news
    pathos rabies rhinoceros rickets sassafras scabies schnapps shambles upstairs
""")
# Lemmas of their own, though they look like the plural of another. The dictionary has "games" and "things" so, too.
OWN_LEMMA = _words("""
    belongings earnings glasses goods jeans means news odds pants politics proceeds remains riches
    savings shorts surroundings thanks
""")

# Common words that it lacks in a class. One that it has in another class would otherwise never be guessed.
ADDED = {
    "NN": _words("""
        accessory act ad baking banking bar billionaire blog brother-in-law burger cafe caffeine camping cleaning
        climbing cocoa cooking cop correlation county cycling dam dancing destiny detector drinking duchess edit empire
        farming father-in-law feel fishing gallery gambling gardening hiking lab log manufacturing margarine millennium
        mining mother-in-law nod occurrence ox pan parking plumbing processor pub questionnaire reflection resolve
        retreat rugby scenery shipping singing sister-in-law skiing spending survivor tan tattoo thinking tin top
        trading translator trunk vet walking website
    """),
    "VB": _words("blog meow text"),
    "JJ": _words("""
        accessible accustomed acquainted addicted alarming alleged amazed amused annoyed annoying arabic aspiring
        astonished bored bottom brand-new causal challenging charming compassionate compatible complete delighted
        deserted dissatisfied dressed east embarrassed excess exhausted feasible finished frightened frustrating gone
        hidden hungarian impressed involved irritated key knowledgeable located lost metallic middle-aged northern
        obsessed old-fashioned permissible plausible puzzled rear relieved responsible retail satisfied scared shocked
        so-called south stressed surprised terrified terrifying thrilled top visible would-be
    """),
    "RB": _words("inside"),
}
# Rare entries that would be taken for a form of a common word.
DROPPED = {
    "NN": _words("ai am comes dens i or pars physic rs specie taxis"),
    "VB": _words("fee gell lassoo physic wrought"),
    "JJ": _words("so"),
    "RB": _words("bid id pa"),
}

_PAST = """
    bend:bent bide:bided blend:blended bless:blessed cost:cost crow:crowed grind:ground hang:hung/hanged
    heave:heaved joyride: knit:knitted/knit leap:leapt/leaped pay:paid plead:pleaded/pled quit:quit relay:relayed
    stay:stayed torpedo:torpedoed wed:wed/wedded wind:wound shoe:shod/shoed bid:bid/bade
"""
_COMPARED = "ill: wrong:"
FORMS = {
    "NNS": _forms("""
        antenna:antennas/antennae apex:apexes/apices beef:beefs brainchild:brainchildren brother-in-law:brothers-in-law
        cactus:cacti/cactuses chile:chiles chili:chilies chilli:chillies die:dice/dies ethic:ethics
        father-in-law:fathers-in-law leaf:leaves lemma:lemmas/lemmata millennium:millennia mother-in-law:mothers-in-law
        opus:opuses ox:oxen penny:pennies/pence persona:personas/personae sister-in-law:sisters-in-law
        staff:staffs/staff tuba:tubas via:
    """),
    "VBP": _forms("be:are/am"),
    "VBZ": _forms("be:is torpedo:torpedoes"),
    "VBG": _forms("be:being joyride:joyriding"),
    "VBD": _forms(f"""
        {_PAST} be:was/were bestride:bestrode fit:fit/fitted fly:flew lie:lied/lay mow:mowed
        tear:tore wake:woke weave:wove/weaved
    """),
    "VBN": _forms(f"""
        {_PAST} be:been bear:born/borne get:gotten/got lie:lied/lain prove:proved/proven run:run saw:sawed/sawn
        shave:shaved/shaven show:shown swell:swollen/swelled thrive:thrived wake:woken
    """),
    "JJR": _forms(_COMPARED),
    "JJS": _forms(_COMPARED),
}
