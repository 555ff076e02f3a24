title: An event after an incomplete line names an unknown ID
why: Events may be missing in a gap, but an object still needs a new line before it is used.
requirements: [ids-are-live]
expect: invalid
lines: [31]
check: 3
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
