title: Names use characters of two, three and four bytes
why: Any text in NFC may stand in a string.
requirements: [utf8-encoding, nfc-text]
expect: valid
