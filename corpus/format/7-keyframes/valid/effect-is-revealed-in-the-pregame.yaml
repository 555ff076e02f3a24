title: An effect, which has no zone, is revealed in the pregame
why: A reader that looks for a companion in each pregame reveal has to cope with an object that is nowhere.
requirements: [keyframe-matches-state]
expect: valid
