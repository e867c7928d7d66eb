prop-mace = mace
name-gaffer = The Late Gaffer
stranger-gaffer = A skeleton
crowd-graveyard = The graveyard shift
