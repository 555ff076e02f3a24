title: A card is looked at one line before it is introduced
why: An ID exists only from its new line on.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
