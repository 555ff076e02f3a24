title: Gut Shot announces two symbols
why: The printed cost has one symbol, so a second announcement is wrong even though it is paid for.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Gut Shot]
expect: invalid
lines: [27-32]
twin: 0033/1-announcement/valid/gut-shot-announces-then-targets
