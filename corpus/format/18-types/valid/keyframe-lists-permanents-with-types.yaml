title: A keyframe gives types to permanents and pt to creatures alone
why: An artifact creature has a pt, an uncrewed Vehicle has none, and a card in hand has neither types nor pt.
requirements: [battlefield-types, ids-are-live, object-names]
expect: valid
