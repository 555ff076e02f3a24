title: A card outside the game stays live though no keyframe lists it
why: Keyframes leave out sideboard cards other than companions, and do not end them.
requirements: [ids-are-live]
expect: valid
