title: An emblem is moved to exile
why: Nothing moves an emblem, and the public validator accepts an entry for it with no player.
requirements: [keyframe-matches-state]
expect: undecided
question: May an emblem leave the command zone, and does its keyframe entry then name a player?
