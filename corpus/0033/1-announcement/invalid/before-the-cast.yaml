title: Dryad Militant announces just before it is cast
why: The card is put on the stack first; a choice made before then is not part of casting it.
requirements: [announcement-timing]
rules: [601.2b]
expect: invalid
lines: [30, 31]
twin: 0033/1-announcement/valid/militant-with-mana-omitted
