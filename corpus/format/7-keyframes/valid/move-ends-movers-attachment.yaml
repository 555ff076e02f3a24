title: A move ends the mover's attachment
why: Equipment that leaves the battlefield needs no unattach line.
requirements: [keyframe-matches-state]
expect: valid
