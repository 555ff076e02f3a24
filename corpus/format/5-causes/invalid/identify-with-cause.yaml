title: An identify line is given a cause
why: An identify line takes no cause. It only tells the reader what a card is.
requirements: [cause-form]
expect: invalid
lines: [27]
check: 5
twin: format/15-identify/valid/hidden-card-identified-and-played
