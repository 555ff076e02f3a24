title: What a moved card is attacking has another card's name
why: '#3 is Jace Beleren, and must be written so as what a moved card is attacking.'
requirements: [object-names]
expect: invalid
lines: [39]
check: 4
twin: format/3-ids/valid/card-moves-in-attacking-a-planeswalker
