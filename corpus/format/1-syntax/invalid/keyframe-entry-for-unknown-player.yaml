title: The first keyframe lists a third player
why: The first keyframe is not compared with a state, but its players are checked.
requirements: [known-players]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
