title: A string is one quote
why: An opening quote does not close itself.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
