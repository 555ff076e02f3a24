title: A player chooses a number, a color, a name and a player
why: A player's choose line takes each kind of choice that an object's does.
requirements: [statement-syntax]
expect: valid
