title: A shuffle leaves the IDs in the other library and in other zones live
why: PlayerA's shuffle ends only the IDs in PlayerA's library. Their card in hand and PlayerB's top card go on.
requirements: [ids-are-live]
expect: valid
