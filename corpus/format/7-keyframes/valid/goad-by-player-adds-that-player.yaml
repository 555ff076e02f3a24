title: Goad by a player adds that player
why: A cause that is a player is taken as it is.
requirements: [keyframe-matches-state]
expect: valid
