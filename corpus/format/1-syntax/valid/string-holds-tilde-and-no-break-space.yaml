title: A string holds U+007E and U+00A0
why: They stand on either side of the control characters from U+007F to U+009F.
requirements: [no-control-characters]
invisible: [no-break-space]
expect: valid
