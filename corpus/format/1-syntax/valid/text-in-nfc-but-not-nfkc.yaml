title: A comment holds a ligature and a mark with no composed form
why: NFC keeps compatibility characters, and a combining mark that composes with nothing.
requirements: [nfc-text]
expect: valid
