title: What a new copy is attacking is an ID that was never introduced
why: 'No line introduces #9, so it cannot be what a new copy is attacking.'
requirements: [ids-are-live]
expect: invalid
lines: [38]
check: 3
twin: format/3-ids/valid/copy-enters-attacking-a-planeswalker
