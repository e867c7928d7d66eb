title = The Black Eye
tagline = Somebody has to throw the first punch.

## Menus

menu-setup = Brawl
menu-Continue = Continue
menu-NewGame = New game
menu-quick = A quick fight
menu-Brawl = Start a brawl
menu-Battle = Battle
menu-Skirmish = Skirmish
menu-Dungeon = Dungeon
menu-Duel = Duel
menu-Save = Save
menu-Load = Load
menu-Replays = Replays
menu-Handbook = Handbook
menu-Settings = Settings
menu-Resume = Carry on
menu-Restart = Start again
menu-GoOn = Onward
menu-Leave = Back to the title
menu-Quit = Quit
menu-Continue-note = Go on from your latest save.
menu-NewGame-note = A tavern, its debt, and five nights to raise the money.
menu-setup-note = Fists, stools and bottles, through your own eyes.
menu-Battle-note = Lead four companions down the road, turn by turn.
menu-Skirmish-note = Two squads, one flag, and a field of hexes.
menu-Dungeon-note = Duel after duel, down through the Rat Dungeon.
menu-Duel-note = One duel, against whoever you choose.
menu-Load-note = Pick a saved game.
menu-Replays-note = Watch a past fight again, from any side.
menu-Handbook-note = Every rule, fighter and weapon.
menu-Settings-note = Picture, sound, controls, language and gore.
menu-Quit-note = Mind the step on your way out.
menu-retry = Try again
menu-give-up = Let it go
naming-alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?-
setup = Choose the night
menu-back = Back
paused = Paused
paused-note = The room will wait. It has all night.

## Edits to a mod

reload-Continued = The edit is in force.
reload-Restarted = The edit is in force. The fight has begun again with the same seed.
reload-Refused = The edit is broken. Playing on with the last good version.
reload-more = …and { $count } more in the log.
