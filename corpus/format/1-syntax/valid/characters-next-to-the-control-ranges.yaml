title: A string holds U+007E, U+0080, U+009F and U+00A0
why: Only U+0000 to U+001F and U+007F are forbidden.
requirements: [no-control-characters]
invisible: [no-break-space]
expect: valid
