title: Dryad Militant announces, a land is tapped, and then it is cast
why: Neither a mana ability between the two lines nor a priority line before both detaches the choice from the cast.
requirements: [announcement-timing]
rules: [601.2b]
expect: invalid
lines: [31, 35]
twin: 0033/1-announcement/valid/mana-made-before-the-cast
