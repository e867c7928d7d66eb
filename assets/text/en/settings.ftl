language-name = English

## The first start

welcome = Before you go in
welcome-blood =
    This game shows cartoon blood, wounds and lost limbs.
    Choose how much of that you want to see.
    You can change it in the settings at any time.
welcome-go-on = Go in

## Settings

tab-game = Game
tab-picture = Picture
tab-camera = Camera
tab-sound = Sound
tab-controls = Controls
settings-note = Every change takes effect at once, and is kept.
switch-true = On
switch-false = Off
quality-auto = To suit the computer
quality-Low = Low
quality-Medium = Medium
quality-High = High
gore-Full = Full
gore-Bruises = Bruises only
gore-Off = Off

setting-Language = Language
setting-Language-note = The language of all text in the game.
setting-Difficulty = Difficulty
setting-Difficulty-note = How hard enemies hit and how well they think, from the next fight on.
setting-Lessons = Lessons
setting-Lessons-note = The first fight of each kind teaches it, one step at a time.
setting-Gore = Gore
setting-Gore-note = Blood and lost limbs, bruises alone, or no marks at all. The fights are the same.
setting-Stains = Stains
setting-Stains-note = Whether blood on the floor and the walls stays, or fades by itself.
setting-Stains-true = Fade
setting-Stains-false = Stay
setting-FullScreen = Display
setting-FullScreen-note = A window, or the whole screen without a border.
setting-FullScreen-true = Full screen
setting-FullScreen-false = Window
setting-Size = Window size
setting-Size-note = Full screen always uses the size of the desktop.
setting-Vsync = Vertical sync
setting-Vsync-note = On, the picture never tears. Off, it answers a little sooner.
setting-Quality = Quality
setting-Quality-note = Shadows, smooth edges and glow. Lower it if the game stutters.
setting-RenderScale = Render scale
setting-RenderScale-note = Below 100% the scene is softer and faster; above, sharper and slower. Text stays sharp.
setting-InterfaceScale = Interface scale
setting-InterfaceScale-note = At 100% menus and text are as large as will fit. Less suits a big screen.
setting-Adapter = Graphics card
setting-Adapter-note = Which one draws the game. If it fails, the next one takes over.
setting-Adapter-auto = Automatic
setting-FieldOfView = Field of view
setting-FieldOfView-note = How much of the taproom you see at once, from top to bottom.
setting-CameraShake = Camera shake
setting-CameraShake-note = How hard blows and shots jolt the view.
setting-CameraSway = Camera sway
setting-CameraSway-note = How much the view bobs as you walk, and rolls when you are drunk. Lower it if you feel queasy.
setting-MouseSpeed = Mouse speed
setting-MouseSpeed-note = How far the mouse turns your head.
setting-InvertMouse = Invert the mouse
setting-InvertMouse-note = On, pushing the mouse forward looks down.
setting-StickSpeed = Stick speed
setting-StickSpeed-note = How fast a gamepad's stick, or the keys that look, turn your head.
setting-InvertStick = Invert the stick
setting-InvertStick-note = On, pushing the stick up looks down.
setting-MasterVolume = All sound
setting-MasterVolume-note = The loudness of everything.
setting-MusicVolume = Music
setting-MusicVolume-note = The tunes in the taproom and in fights.
setting-EffectsVolume = Effects
setting-EffectsVolume-note = Blows, voices, breakages and the murmur of the room.

graphics-other-adapter = The graphics card in the settings cannot be used. Drawing with { $name } instead.
graphics-out-of-memory = The graphics card ran out of memory, so the quality or the render scale has been lowered.

## Rebinding

device-Keys = Keyboard and mouse
device-Pad = Gamepad
rebind-layout = Controls for
rebind-layout-note = Each part of the game has controls of its own.
rebind-note = Pick a cell, then press what you want there. It takes the place of the first one shown.
rebind-ask-Keys = { $button }: press a key or a mouse button
rebind-ask-Pad = { $button }: press a button or push a stick
rebind-way-out = { $control } leaves it as it is
rebind-reset = Reset these controls
rebind-reset-note = Puts this list back as it came, for both devices.
rebind-reset-doubt = Press again to lose your changes to this list.
rebind-reset-done = This list is as it came.
rebound-freely = “{ $button }” is now on { $control }.
rebound-taken = “{ $button }” is now on { $control }, which was taken from “{ $other }”.
rebound-swapped = Swapped: “{ $button }” is now on { $control }, and “{ $other }” on { $given }.
rebound-needed = Not changed: “{ $other }” has only { $control }. Give it another first.
rebound-reserved = Not changed: { $control } is kept, so that you can always work the menus.
preferences-unread = The defaults are in use, and changes will not be kept until this file is mended or deleted. { $cause }
preferences-backup = The backup is in use, and changes will not be kept until this file is mended or deleted. { $cause }
