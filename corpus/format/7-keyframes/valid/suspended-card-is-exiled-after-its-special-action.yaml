title: A suspended card is exiled after its special action
why: The special line changes nothing; the move and the counters have their own lines.
requirements: [keyframe-matches-state]
expect: valid
