title: The subject of a reveal line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [27]
check: 3
twin: format/7-keyframes/valid/sideboard-card-revealed-in-turn-one-is-no-companion
