title: Spectral Searchlight's ability is activated on the stack
why: The sentence that adds mana need not come first, nor start with Add.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: [Spectral Searchlight]
expect: invalid
lines: [27-35]
twin: 0006/1-abilities/valid/searchlight-chooses-without-targeting
