title: A spell causes a search, a shuffle and energy counters
why: Things that a player does on a spell's instruction have that spell as their cause.
requirements: [cause-form, old-values-match]
expect: valid
