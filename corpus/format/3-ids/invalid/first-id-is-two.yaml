title: 'The first new line takes #2'
why: 'A game''s first ID is #1.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [25]
check: 3
twin: format/3-ids/valid/first-id-in-a-later-turn
