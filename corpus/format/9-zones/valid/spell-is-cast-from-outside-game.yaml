title: A spell is cast from outside the game
why: The name of the place follows the zone on a cast line too.
requirements: [moves-from-current-zone, keyframe-matches-state]
expect: valid
