title: Korean and Japanese names are composed
why: Hangul syllables and voiced kana decompose too, though they have no accents.
requirements: [nfc-text]
expect: valid
decompose: true
