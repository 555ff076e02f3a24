title: An old pt is a question mark for a land that has none
why: An unknown old pt passes even where the current one is none.
requirements: [old-values-match]
expect: valid
