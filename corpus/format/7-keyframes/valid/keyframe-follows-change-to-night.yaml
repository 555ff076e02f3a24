title: A keyframe follows the change to night
why: A night line replaces the day.
requirements: [keyframe-matches-state]
expect: valid
