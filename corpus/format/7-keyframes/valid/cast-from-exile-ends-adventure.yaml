title: A cast from exile ends the adventure
why: A move clears the adventure.
requirements: [keyframe-matches-state]
expect: valid
