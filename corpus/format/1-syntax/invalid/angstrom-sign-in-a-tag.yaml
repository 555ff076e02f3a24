title: A tag value has the angstrom sign
why: NFC replaces U+212B with U+00C5, although no combining mark is involved.
requirements: [nfc-text]
invisible: [not-nfc]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/names-outside-ascii
