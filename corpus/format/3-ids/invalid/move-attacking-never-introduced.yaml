title: What a moved card is attacking is an ID that was never introduced
why: 'No line introduces #9, so it cannot be what a moved card is attacking.'
requirements: [ids-are-live]
expect: invalid
lines: [39]
check: 3
twin: format/3-ids/valid/card-moves-in-attacking-a-planeswalker
