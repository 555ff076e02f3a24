title: Kitchen Finks resolves unannounced in a record that omits four other families
why: Omitting priority, damage, library and effects leaves the announcements required.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Kitchen Finks]
expect: invalid
lines: [34-45]
twin: 0033/5-always-written/valid/hybrid-spell-with-no-cost-change
