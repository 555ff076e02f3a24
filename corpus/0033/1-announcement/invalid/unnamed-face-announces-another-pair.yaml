title: A double-faced card cast with no face announces a foreign symbol
why: With no face on the cast line, the front face's cost is the one to match.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Revitalizing Repast // Old-Growth Grove]
expect: invalid
lines: [31-38]
twin: 0033/1-announcement/valid/unnamed-face-is-the-front
