title: A card in hand is drawn though every family is omitted
why: No family waives the check of zones, not even library on a move from the library.
requirements: [moves-from-current-zone]
expect: invalid
lines: [27]
check: 9
twin: format/9-zones/valid/card-drawn-from-the-library
