title: Cards in command and ante have no player
why: Of the objects in these zones only an emblem is listed with a player.
requirements: [keyframe-matches-state]
expect: valid
