"""Who cries out, and what they cry."""

from art.sound.voice import Utterance, Voice

MAN = Voice(pitch=125, formant_scale=1, open_share=0.5, breathiness=0.05, roughness=1)
WOMAN = Voice(pitch=235, formant_scale=1.18, open_share=0.62, breathiness=0.09, roughness=0.65)
PLAYER = Voice(pitch=108, formant_scale=0.95, open_share=0.45, breathiness=0.1, roughness=1)
# The gullet and the soft palate flap far more slowly than the vocal folds.
GULLET = Voice(pitch=68, formant_scale=0.9, open_share=0.3, breathiness=0.04, roughness=1.3)
PALATE = Voice(pitch=36, formant_scale=0.95, open_share=0.18, breathiness=0.2, roughness=0.5)
# Of middling size, so that the game can pitch it up for a rat and down for a boar.
BEAST = Voice(pitch=100, formant_scale=0.88, open_share=0.3, breathiness=0.14, roughness=1.7)
COCKEREL = Voice(pitch=480, formant_scale=1.55, open_share=0.35, breathiness=0.06, roughness=0.9)

PAIN = (
    # "Oof!"
    Utterance(
        0.36, "ouuuu", (7, 8, 2, -3, -4), (0.9, 1, 0.7, 0.1, 0, 0), hiss=(0, 0, 0, 0.2, 0.14, 0)
    ),
    # "Ow!"
    Utterance(0.48, "æaaou", (7, 13, 11, 6, 0), (0.7, 1, 0.9, 0.7, 0), (0.2, 0.05, 0.1, 0.05)),
    # "Ugh!"
    Utterance(0.28, "ʌʌʌg", (8, 5, 0, -6), (1, 0.9, 0.4, 0), (0.3, 0.2, 0.3, 0), (0.3, 0.5, 0.9)),
    # "Gah!"
    Utterance(
        0.46,
        "gææaaaaʌʌ",
        (7, 12, 11, 8, 1),
        (0.7, 1, 0.9, 0.5, 0),
        (0.1, 0.1, 0.3, 0.1),
        (0.2, 0.4, 0.8),
    ),
)
EFFORT = (
    # "Hah!"
    Utterance(0.26, "aaʌ", (5, 8, 6, 0), (0, 1, 0.9, 0.3, 0), (0.7, 0.2, 0.3, 0.1), (0.35,)),
    # "Hup!"
    Utterance(0.18, "ʌʌʌʌm", (2, 5, 7, 6), (0, 0.8, 1, 0.8, 0), (0.6, 0.2, 0.1, 0), (0.25,)),
    # "Hyah!"
    Utterance(0.33, "ieaaʌ", (4, 9, 9, 2), (0.1, 0.8, 1, 0.6, 0), (0.5, 0.1, 0.3, 0.1), (0.45,)),
)
ANGER = (
    # "Grraah!"
    Utterance(
        0.9, "grraaaʌ", (-3, 0, 6, 8, 7, 0), (0.4, 0.7, 1, 1, 0.8, 0), rasp=(1, 0.9, 0.7, 0.8, 1)
    ),
    # "Oi!"
    Utterance(0.46, "oooeii", (4, 10, 11, 9, 3), (0.7, 1, 1, 0.9, 0), rasp=(0.6, 0.3, 0.5)),
    # "Arrr!"
    Utterance(0.75, "aaarrr", (2, 7, 6, 3, -3), (0.7, 1, 0.9, 0.8, 0), rasp=(0.6, 0.8, 1)),
)
FEAR = (
    # "Waah!"
    Utterance(0.85, "uaaæaaʌ", (7, 15, 17, 16, 15, 9), (0.4, 1, 1, 0.9, 0.7, 0), tremble=0.9),
    # "Whoa-whoa!"
    Utterance(
        0.72,
        "uʌouuaaou",
        (8, 14, 11, 12, 18, 17, 12),
        (0.3, 1, 0.7, 0.15, 0.8, 1, 0.9, 0.6, 0),
        tremble=0.5,
    ),
)
DEATH = (
    # "Aaargh…", running down like a toy.
    Utterance(
        1.3,
        "æaaarrʌʌg",
        (11, 15, 12, 7, 1, -6, -12),
        (0.8, 1, 0.9, 0.7, 0.5, 0.3, 0),
        (0.1, 0.1, 0.2, 0.3, 0),
        (0.3, 0.5, 1, 1),
        tremble=0.7,
    ),
    # "Urk! Bleh."
    Utterance(
        1.05,
        "rrggmeeʌʌ",
        (9, 16, 8, 3, 2, -3, -9),
        (0.9, 1, 0, 0, 0, 0.7, 0.6, 0.4, 0.15, 0),
        (0.2, 0, 0, 0.2, 0.3, 0),
        (0.5, 0.4, 1),
    ),
)
RELIEF = (
    # "Phew!"
    Utterance(
        0.75,
        "iiiuuuu",
        (11, 11, 8, 2, -2, -4),
        (0, 0, 0.8, 0.8, 0.4, 0.1, 0),
        (0.1, 0.5, 0.4, 0.4, 0.3, 0),
        (0.05,),
        hiss=(0.1, 0.35, 0.05, 0, 0, 0, 0, 0),
    ),
    # "Hoo."
    Utterance(
        0.8, "uuoou", (8, 7, 2, -2, -4), (0, 0.6, 0.5, 0.2, 0, 0), (0.3, 0.7, 0.6, 0.4, 0), (0.05,)
    ),
)
BURPS = (
    Utterance(0.42, "moaarm", (2, 5, 1, -4), (0.8, 1, 0.9, 0.7, 0), rasp=(0.7, 1)),
    Utterance(0.85, "mrʌaaoorm", (0, 3, -1, 1, 6), (0.7, 1, 0.7, 1, 0.8, 0), rasp=(1, 0.7, 0.9)),
)
# A rattle in, a pause, and a puff out.
SNORES = (
    Utterance(
        2.3,
        "goaarruuuu",
        (-4, 2, 5, 0, 0, 0),
        (0, 0.5, 1, 0.9, 0, 0, 0, 0, 0, 0),
        (0, 0.2, 0.3, 0.2, 0, 0, 2.2, 1.6, 0.6, 0),
        hiss=(0, 0, 0, 0, 0, 0, 0.25, 0.14, 0.05, 0),
    ),
    Utterance(
        2.1,
        "gogaaiiuu",
        (0, 6, 2, 7, 0, 0, 0, 0),
        (0, 0.8, 0.1, 1, 0.2, 0.9, 0, 0, 0, 0, 0, 0, 0),
        (0, 0.2, 0.2, 0.2, 0, 0, 0.5, 0.5, 0.2, 0),
        hiss=(0, 0, 0, 0, 0, 0, 0.1, 0.06, 0.02, 0),
    ),
)
# Winded and close-mouthed, so that the player can tell their own voice from a patron's.
PLAYER_HURT = (
    # "Unh!"
    Utterance(0.3, "ʌʌmm", (6, 3, -1, -5), (1, 0.8, 0.5, 0), (0.4, 0.2, 0.1, 0), (0.4, 0.7)),
    # "Oogh!"
    Utterance(0.42, "ooʌʌ", (7, 3, -3, -6), (1, 0.8, 0.2, 0, 0), (0.3, 0.3, 0.5, 0), (0.5, 0.8)),
    # "Agh!", then air through the teeth.
    Utterance(
        0.45,
        "aʌggg",
        (8, 5, -1, -4, -4),
        (1, 0.8, 0.3, 0, 0),
        (0.3, 0.3, 0.1, 0),
        (0.7,),
        hiss=(0, 0, 0.15, 0.2, 0),
    ),
)
# A growl that opens into a snapping bark.
SNARL = Utterance(
    0.7,
    "grrroæaou",
    (-7, -5, -4, 0, 9, 5, -5),
    (0.3, 0.6, 0.5, 0.7, 0.4, 1, 1, 0.5, 0),
    (0.2, 0.3, 0.5, 0.2),
    (1, 1, 0.7, 0.9),
    tremble=0.8,
)
# A squeal and a whimper, both far above the growl.
SQUEAL = Utterance(
    0.5,
    "eiieæeiu",
    (25, 35, 34, 28, 30, 26, 20),
    (0.6, 1, 1, 0.7, 0.1, 0.6, 0.35, 0),
    rasp=(0.35, 0.12, 0.2, 0.3),
    tremble=0.6,
)
# "Cock-a-doodle-doo!"
CROW = Utterance(
    1.6,
    "ʌgegaagæaaaaoou",
    (-2, 0, 2, 5, 3, 7, 7, 7, 6, 5, -1),
    (0.7, 0.8, 0, 0.8, 0, 1, 1, 0.1, 0.9, 1, 1, 1, 0.9, 0.9, 0.8, 0.7, 0.4, 0),
    rasp=(0.6, 0.3, 0.25, 0.7),
)
GASP = Utterance(0.5, "ʌaao", (2, 7, 10), (0.02, 0.1, 0.04, 0), (0.2, 0.8, 1, 0.6, 0), (0.05,))


def _babble(syllables: str, semitones: tuple[float, ...]) -> Utterance:
    """Each syllable is a closure and a vowel, with a pitch of its own. The last is drawn out."""
    words = syllables.split()
    return Utterance(
        seconds=0.15 * len(words) + 0.1,
        mouth="".join(word + word[1] for word in words) + 2 * words[-1][1],
        semitones=tuple(pitch + bend for pitch in semitones for bend in (0, 0.7)),
        voicing=(*(part for _ in words for part in (0.08, 1, 0.8)), 0.5, 0),
        breath=(0.05,),
        rasp=(0.08,),
    )


TALK = (
    _babble("ma ge ru mo", (2, 4, 0, -3)),  # a statement
    _babble("go mʌ re mi", (0, -1, 1, 7)),  # a question
    _babble("ua ga mo", (7, 3, -2)),  # an exclamation
    _babble("mʌ ro gu me rʌ", (-1, 1, -1, -2, -4)),  # a grumble
    _babble("re mi ga uo mæ", (2, 6, 3, 5, 0)),  # gossip
    _babble("mo ue ga", (1, -2, 3)),  # a doubt
)
