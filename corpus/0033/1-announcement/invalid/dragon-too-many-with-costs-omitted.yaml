title: An ability announces too many symbols in a record that omits costs
why: The waiver covers too few announcements, never too many.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Moltensteel Dragon]
expect: invalid
lines: [28-32]
twin: 0033/1-announcement/valid/reminder-text-after-the-colon
