title: Cycling announces the symbol of both its keyword and its reminder text
why: The cost starts after the bracket and has one symbol.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Monstrous Carabid, Mountain]
expect: invalid
lines: [29-37]
twin: 0033/1-announcement/valid/cycling-cost-in-reminder-text
