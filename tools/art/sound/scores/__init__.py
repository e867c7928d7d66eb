"""The music. `art.sound.notation` explains how it is written, and `art.sound.band` the parts."""
