title: What a new token is attacking is an ID that was never introduced
why: 'No line introduces #9, so it cannot be what a new token is attacking.'
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/3-ids/valid/token-enters-attacking-a-planeswalker
