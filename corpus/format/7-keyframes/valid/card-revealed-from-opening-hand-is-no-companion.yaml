title: A card revealed from the opening hand is no companion
why: It reveals itself before turn 1, but it is not in the sideboard.
requirements: [keyframe-matches-state]
expect: valid
