title: Only Graven Cairns announces while Rakdos Cackler is cast
why: An announcement during the cast counts only for the object that it names.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Rakdos Cackler]
expect: invalid
lines: [31-41]
twin: 0033/5-always-written/valid/spell-and-filter-both-announce
