title: Dryad Militant announces after its caster has priority
why: Casting is over once a player has priority, even when no payment is recorded.
requirements: [announcement-timing]
rules: [601.2b]
expect: invalid
lines: [30-34]
twin: 0033/1-announcement/valid/militant-with-mana-omitted
