"""Every sound that the game plays, and its place in the mix."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from art.sound import (
    ambience,
    backgrounds,
    band,
    battle,
    cries,
    effects,
    pastimes,
    props,
    spells,
    story,
    weapons,
)
from art.sound.dsp import Random, Signal
from art.sound.layers import Effect, Series
from art.sound.scores import fights, house, stings, underground
from art.sound.voice import Utterance, Voice, speak

Take: TypeAlias = Callable[[Random], Signal]

SIZE_SPREAD = 0.22
"""The octaves by which an effect's variants lie each side of its recipe."""
LONG_QUALITY = 1
"""About 65 kbit/s in stereo, because the loops are most of the download."""


@dataclass(frozen=True)
class Sound:
    variants: Sequence[Take]
    loudness: float
    """Of the loudest moment, in weighted dBFS: the game plays every sound at unit gain."""
    room: float = -17
    """The room's level against the direct sound, in decibels."""
    loop_seconds: float | None = None
    quality: float = 5
    """Of the encoding: about 80 kbit/s in mono."""


def _sized(effect: Effect | Series, count: int) -> list[Take]:
    octaves = np.linspace(-SIZE_SPREAD, SIZE_SPREAD, count) if count > 1 else [0]
    return [partial(effect.render, size=2**octave) for octave in octaves]


def _spoken(voice: Voice, utterances: Sequence[Utterance]) -> list[Take]:
    return [partial(speak, voice, utterance) for utterance in utterances]


def _sting(score: Sequence[band.Passage], loudness: float) -> Sound:
    return Sound([partial(band.perform, score)], loudness, room=-11)


def _tune(score: Sequence[band.Passage], loudness: float, room: float = -11) -> Sound:
    return Sound([partial(band.perform, score)], loudness, room, band.duration(score), LONG_QUALITY)


def _background(noises: Sequence[backgrounds.Noise], loudness: float, room: float) -> Sound:
    take = partial(backgrounds.background, noises)
    return Sound([take], loudness, room, backgrounds.SECONDS, LONG_QUALITY)


SOUNDS = {
    "punch_light": Sound(_sized(effects.PUNCH_LIGHT, 4), -13.5),
    "punch_heavy": Sound(_sized(effects.PUNCH_HEAVY, 4), -10),
    "kick": Sound(_sized(effects.KICK, 3), -11.5),
    "block": Sound(_sized(effects.BLOCKED, 3), -18),
    "parry": Sound(_sized(effects.PARRY, 2), -16),
    "whoosh": Sound(_sized(effects.WHOOSH, 4), -24, room=-22),
    "dodge": Sound(_sized(effects.DODGE, 3), -24, room=-22),
    "charge": Sound(_sized(effects.CHARGE, 1), -23, room=-26),
    "body_fall": Sound(_sized(effects.BODY_FALL, 3), -15.5, room=-13),
    "step": Sound(_sized(effects.STEP, 5), -31),
    "knock_wood": Sound(_sized(props.KNOCK_WOOD, 4), -20, room=-15),
    "knock_glass": Sound(_sized(props.KNOCK_GLASS, 3), -22),
    "knock_metal": Sound(_sized(props.KNOCK_METAL, 3), -21),
    "knock_clay": Sound(_sized(props.KNOCK_CLAY, 3), -22),
    "knock_soft": Sound(_sized(props.KNOCK_SOFT, 3), -23),
    "smash_wood": Sound(_sized(props.SMASH_WOOD, 3), -14, room=-13),
    "smash_clay": Sound(_sized(props.SMASH_CLAY, 3), -16, room=-13),
    "splat": Sound(_sized(props.SPLAT, 3), -18),
    "drip": Sound(_sized(props.DRIP, 3), -32),
    "shatter": Sound(_sized(props.SHATTER, 3), -16, room=-13),
    "pick_up": Sound(_sized(props.PICK_UP, 2), -26),
    "crunch": Sound(_sized(effects.CRUNCH, 2), -16.5),
    "knockout": Sound(_sized(effects.KNOCKOUT, 1), -14.5),
    "blackout": Sound(_sized(effects.BLACKOUT, 1), -14.5),
    "click": Sound(_sized(effects.CLICK, 1), -27, room=-26),
    "whoosh_blade": Sound(_sized(weapons.WHOOSH_BLADE, 3), -23, room=-22),
    "whoosh_heavy": Sound(_sized(weapons.WHOOSH_HEAVY, 3), -21.5, room=-22),
    "cut": Sound(_sized(weapons.CUT, 3), -14.5),
    "stab": Sound(_sized(weapons.STAB, 3), -14),
    "sever": Sound(_sized(weapons.SEVER, 2), -12),
    "club": Sound(_sized(weapons.CLUB, 3), -11.5),
    "clash": Sound(_sized(weapons.CLASH, 3), -15, room=-14),
    "gunshot": Sound(_sized(weapons.GUNSHOT, 2), -8, room=-9),
    "dry_fire": Sound(_sized(weapons.DRY_FIRE, 1), -24),
    "ricochet": Sound(_sized(weapons.RICOCHET, 3), -20, room=-14),
    "reload": Sound(_sized(weapons.RELOAD, 1), -24),
    "bowstring": Sound(_sized(weapons.BOWSTRING, 2), -19, room=-22),
    "gulp": Sound(_sized(pastimes.GULP, 3), -22, room=-24),
    "eat": Sound(_sized(pastimes.EAT, 2), -23, room=-24),
    "pour": Sound(_sized(pastimes.POUR, 2), -26),
    "dice": Sound(_sized(pastimes.DICE, 3), -26),
    "dart": Sound(_sized(pastimes.DART, 3), -23),
    "coins": Sound(_sized(pastimes.COINS, 2), -23),
    "bell": Sound(_sized(pastimes.BAR_BELL, 1), -15, room=-12),
    "spell_fire": Sound(_sized(spells.FIRE, 2), -14),
    "spell_ice": Sound(_sized(spells.ICE, 2), -15.5),
    "spell_lightning": Sound(_sized(spells.LIGHTNING, 2), -13.5),
    "spell_wind": Sound(_sized(spells.WIND, 2), -16),
    "spell_light": Sound([light.render for light in spells.LIGHTS], -16, room=-12),
    "spell_dark": Sound(_sized(spells.DARK, 2), -14, room=-12),
    "casting": Sound(_sized(spells.CASTING, 1), -23),
    "heal": Sound(_sized(spells.HEAL, 1), -19, room=-12),
    "revive": Sound(_sized(spells.REVIVE, 1), -17, room=-12),
    "boon": Sound(_sized(spells.BOON, 1), -20),
    "bane": Sound(_sized(spells.BANE, 1), -20),
    "crystal": Sound(_sized(spells.CRYSTAL, 1), -22),
    "weak": Sound(_sized(battle.WEAK, 1), -15),
    "critical": Sound(_sized(battle.CRITICAL, 1), -11),
    "resist": Sound(_sized(battle.RESIST, 1), -21, room=-22),
    "extra_turn": Sound(_sized(battle.EXTRA_TURN, 1), -18),
    "team_attack": Sound(_sized(battle.TEAM_ATTACK, 1), -8.5),
    "cursor": Sound(_sized(battle.CURSOR, 1), -38, room=-26),
    "refuse": Sound(_sized(battle.REFUSE, 1), -25, room=-26),
    "beast_attack": Sound(_spoken(cries.BEAST, [cries.SNARL]), -17.5, room=-22),
    "beast_pain": Sound(_spoken(cries.BEAST, [cries.SQUEAL]), -19, room=-22),
    "burp": Sound(_spoken(cries.GULLET, cries.BURPS), -19),
    "snore": Sound(_spoken(cries.PALATE, cries.SNORES), -26),
    "player_hurt": Sound(_spoken(cries.PLAYER, cries.PLAYER_HURT), -17.5, room=-24),
    **{
        f"{speaker}_{mood}": Sound(_spoken(voice, utterances), loudness)
        for speaker, voice in (("man", cries.MAN), ("woman", cries.WOMAN))
        for mood, utterances, loudness in (
            ("pain", cries.PAIN, -18),
            ("effort", cries.EFFORT, -21),
            ("anger", cries.ANGER, -18),
            ("fear", cries.FEAR, -19),
            ("death", cries.DEATH, -17.5),
            ("relief", cries.RELIEF, -23),
            ("talk", cries.TALK, -23),
        )
    },
    "hearth": Sound([ambience.hearth], -33, loop_seconds=ambience.HEARTH_SECONDS),
    "murmur": Sound([ambience.murmur], -30, room=-4, loop_seconds=ambience.MURMUR_SECONDS),
    "ambience_road": _background(backgrounds.ROAD, -33, room=-30),
    "ambience_hills": _background(backgrounds.HILLS, -33, room=-30),
    "ambience_cellar": _background(backgrounds.CELLAR, -33, room=-5),
    "music_title": _tune(house.TITLE, -23),
    "music_tavern": _tune(house.TAVERN, -28, room=-9),
    "music_ending": _tune(house.ENDING, -24, room=-9),
    "music_brawl": _tune(fights.BRAWL, -24),
    "music_battle": _tune(fights.BATTLE, -24, room=-13),
    "music_skirmish": _tune(fights.SKIRMISH, -25, room=-13),
    "music_duel": _tune(underground.DUEL, -25, room=-9),
    "music_boss": _tune(underground.BOSS, -23),
    "level_up": _sting(stings.LEVEL_UP, -18),
    "won": _sting(stings.WON, -17),
    "lost": _sting(stings.LOST, -18),
    "recruit": _sting(stings.RECRUIT, -18),
    "collector": _sting(stings.COLLECTOR, -17),
    "dawn": Sound([story.dawn], -20, room=-11),
    "hush": Sound([story.hush], -21, room=-6),
    "door_knock": Sound(_sized(story.DOOR_KNOCK, 1), -17, room=-11),
    "door": Sound(_sized(story.DOOR, 1), -19, room=-11),
    "page": Sound(_sized(story.PAGE, 3), -27, room=-24),
    "chalk": Sound(_sized(story.CHALK, 2), -26, room=-22),
    "mop": Sound(_sized(story.MOP, 2), -23),
    "bandage": Sound(_sized(story.BANDAGE, 2), -23, room=-22),
    "saved": Sound(_sized(story.SAVED, 1), -24),
    "lesson": Sound(_sized(story.LESSON, 1), -25, room=-12),
}
