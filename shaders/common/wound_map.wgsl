// Encoding of a wound map. It stores no colors: a filtered distance field keeps edges sharp at any
// resolution, and each material shades the values differently. The channels, all in [0, 1], are:
//
//   r  bruise coverage
//   g  bruise coverage times `encode_tone(tone)`
//   b  level: a scaled signed distance that rises through soaked cloth, blood and the gash
//   a  wetness of the blood

// A bruise's tone runs from `HEALING_TONE` (yellow) through 0 (red) and `DARK_TONE` (purple) to 1
// (powder burn).
const HEALING_TONE = -0.25;
const DARK_TONE = 0.75;

// Maps `tone` from [HEALING_TONE, 1] to [0, 1].
fn encode_tone(tone: f32) -> f32 {
    return (tone - HEALING_TONE) / (1.0 - HEALING_TONE);
}

// Distance along the surface over which the level rises by 1.
const METERS_PER_LEVEL = 0.04;
// Level of fully soaked cloth. Levels up to this can extend far beyond the blood on the surface.
const SOAKED_LEVEL = 0.36;
// Levels at the edge of the blood and at the edge of the gash.
const BLOOD_EDGE_LEVEL = 0.5;
const GASH_EDGE_LEVEL = 0.6;
