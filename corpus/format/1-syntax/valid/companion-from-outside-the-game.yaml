title: A companion comes in from outside the game
why: The outside zone takes a text, which in a keyframe is followed by the player.
requirements: [statement-syntax]
expect: valid
