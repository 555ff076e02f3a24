title: A new ability skips a number
why: 'A new ability is in the same sequence as every other object, so it takes #3.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [29]
check: 3
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
