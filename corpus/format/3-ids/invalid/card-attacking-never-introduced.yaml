title: What a new card is attacking is an ID that was never introduced
why: 'No line introduces #9, so it cannot be what a new card is attacking.'
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/3-ids/valid/card-first-seen-attacking-a-planeswalker
