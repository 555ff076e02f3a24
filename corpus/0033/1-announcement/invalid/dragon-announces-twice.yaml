title: The second player's ability announces a symbol from its reminder text
why: A cost of one symbol takes one announcement, even when the life for two is paid.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Moltensteel Dragon]
expect: invalid
lines: [27-31]
twin: 0033/1-announcement/valid/reminder-text-after-the-colon
