title: Accents in comments and escape lines are composed
why: NFC holds for the whole line, not only for its strings.
requirements: [nfc-text]
expect: valid
decompose: true
