title: A snapshot is written for a mana ability alone
why: The stack is empty after a mana ability, so the priority line has no snapshot.
requirements: [mana-ability-never-resolves]
rules: [605.3b]
expect: invalid
lines: [31]
check: 6
also: [priority-shows-stack]
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
