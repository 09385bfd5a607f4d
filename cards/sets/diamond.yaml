# yaml-language-server: $schema=../card-set.schema.json
# Diamond Edition. These four start in the Vault, and never join the deck.
format: 1
types:
  diamond unicorn:
    is never: [sacrificed, destroyed, returned, buried, exiled, sent away]
    rule: diamond-immunity
cards:
  Prismawing:
    type: diamond unicorn
    when it enters:
      you may:
        discard: 1 card
        then:
          draw: 3 cards

  Reaper:
    type: diamond unicorn
    when it enters:
      you may:
        another player must:
          discard: 2 cards

  Shimmerblade:
    type: diamond unicorn
    when it enters:
      you may:
        look at the hand of: another player
      if you do:
        you may:
          take: 1 card
          from: their hand

  Sparklestar:
    type: diamond unicorn
    when it enters:
      you may:
        take: 1 magic card
        from: the discard pile
