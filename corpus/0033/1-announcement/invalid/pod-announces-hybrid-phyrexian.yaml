title: Birthing Pod's ability announces {G/U/P} for its {G/P}
why: A symbol that offers all the same payments and one more is still another symbol.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Birthing Pod, Forest, Grizzly Bears]
expect: invalid
lines: [33-44]
twin: 0033/1-announcement/valid/pod-announces-among-other-costs
