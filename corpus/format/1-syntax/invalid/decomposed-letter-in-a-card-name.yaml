title: A card name has a letter and a combining diaeresis
why: NFC writes the two as one character.
requirements: [nfc-text]
invisible: [not-nfc]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/names-outside-ascii
