title: A second half in the graveyard is on no adventure
why: The second face was up, but the card did not go to exile.
requirements: [keyframe-matches-state]
expect: valid
