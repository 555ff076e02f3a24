title: What a new copy is attacking has another card's name
why: '#3 is Jace Beleren, and must be written so as what a new copy is attacking.'
requirements: [object-names]
expect: invalid
lines: [38]
check: 4
twin: format/3-ids/valid/copy-enters-attacking-a-planeswalker
