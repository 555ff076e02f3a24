title: Rakdos Cackler chooses a Swamp for Drought and announces nothing
why: Only a choice of cost, mode or X puts the printed cost in doubt. After a choice of object the symbol is still due.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Rakdos Cackler]
expect: invalid
lines: [31-38]
twin: 0033/5-always-written/valid/announces-beside-a-choice-of-object
