title: What a new card is attacking has another card's name
why: '#1 is Jace Beleren, and must be written so as what a new card is attacking.'
requirements: [object-names]
expect: invalid
lines: [28]
check: 4
twin: format/3-ids/valid/card-first-seen-attacking-a-planeswalker
