title: An object entry stops after the word outside
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/7-keyframes/valid/sideboard-card-revealed-by-itself-is-companion
