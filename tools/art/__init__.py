"""The scripts that make the game's models, motion and sound. See `python -m art --help`."""
