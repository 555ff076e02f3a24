title: A combining mark has no composed form
why: NFC leaves it as it is, so a writer may neither drop nor refuse it.
requirements: [nfc-text]
expect: valid
