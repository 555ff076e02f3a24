title: What a new token is attacking has another card's name
why: '#2 is Jace Beleren, and must be written so as what a new token is attacking.'
requirements: [object-names]
expect: invalid
lines: [33]
check: 4
twin: format/3-ids/valid/token-enters-attacking-a-planeswalker
