title: Cards move into the ante and out of the command zone
why: Each zone can stand on either side of the arrow.
requirements: [moves-from-current-zone, keyframe-matches-state]
expect: valid
