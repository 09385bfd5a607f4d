# yaml-language-server: $schema=../card-set.schema.json
# The Nightmares expansion: 53 cards.
format: 1
reprints:
  Baby Unicorn: 3
  Basic Unicorn: 12
cards:
  Chainsaw Massicorn:
    type: magical unicorn
    with two players: leave out
    when it enters:
      you may:
        draw: 1 card
        for each: basic unicorn

  Clairvoyant Unicorn:
    type: magical unicorn
    when your turn starts:
      you may:
        draw: 1 card
    always:
      your hand:
        is: open

  Dancing Clownicorn:
    type: magical unicorn
    when it enters:
      you may:
        discard: 2 cards
        then:
          return: 1 card
          from: each other player

  Demonicorn:
    type: magical unicorn
    when it is destroyed:
      you may:
        exile: 1 card
        from: any player

  Jack the Reapercorn:
    type: magical unicorn
    when it enters:
      you may:
        draw: 1 card
        then:
          if it is: a neigh
          shown: by choice
          then:
            draw: 1 card
  Phantom Unicorn:
    type: magical unicorn
    always:
      this card:
        cannot be: sacrificed or destroyed

  Playful Puppet Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        move: 1 downgrade
        from: you
        to: another player

  Sweet Old Ladycorn:
    type: magical unicorn
    when it is sacrificed or destroyed:
      sacrifice: 1 card
    always:
      this card:
        counts as: 2 unicorns

  Unicorn Slasher:
    type: magical unicorn
    when it enters:
      you may:
        discard: 1 card
        then:
          exile: 1 card
          from: any player

  Vengeful Unicorn:
    type: magical unicorn
    with two players: leave out
    when it enters:
      you may:
        sacrifice: 1 basic unicorn
        then:
          draw: 3 cards

  Winged Horrorcorn:
    type: magical unicorn
    when it is sacrificed or destroyed:
      you may:
        look at the hand of: another player
        and:
          take: 1 card
          from: their hand

  Heeeeere's Stabby:
    type: magic
    copies: 3
    when played:
      exile: 1 card
      from: any player

  Possession:
    type: magic
    when played:
      discard: 1 card
      then:
        steal: 1 card

  Reanimation:
    type: magic
    copies: 2
    with two players: leave out
    when played:
      bring: 1 basic unicorn
      from: the discard pile
      then:
        draw: 1 card

  Supernatural Selection:
    type: magic
    copies: 2
    with two players: leave out
    when played:
      choose: any player
      and:
        destroy: all basic unicorns
        from: that player
        even: your own

  The Cornjuring:
    type: magic
    copies: 2
    when played:
      search for: 1 downgrade
      with name: Nightmare
      to: any player

  Ghost Guide:
    type: upgrade
    when your turn starts:
      you may:
        draw: 1 card
        and:
          if it is: an upgrade or downgrade
          then:
            bring: that card

  Magic Elixir:
    type: upgrade
    copies: 2
    instead of a sacrifice or destroy:
      among: your cards
      you may:
        discard: 1 card

  Paranormal Affection:
    type: upgrade
    copies: 2
    when it enters:
      you may:
        draw: 2 cards
    always:
      your upgrades:
        cannot be: destroyed

  Poltergeist Swipe:
    type: upgrade
    when your turn starts:
      you may:
        skip: draw phase
      if you do:
        pull: 1 card
        from: another player

  Saved by the Sigil:
    type: upgrade
    copies: 2
    always:
      your stable:
        cannot take in: downgrades
      this card:
        cannot be: sacrificed or destroyed

  Strange Craft Project:
    type: upgrade
    when your turn starts:
      you may:
        discard: 3 cards
        then:
          exile: 1 card
          from: any player

  'Nightmare: Buried Alive':
    type: downgrade
    when your turn starts:
      sacrifice: 1 unicorn
      and:
        if you have: no unicorns
        then:
          send: this card
          to: its owner's hand

  'Nightmare: Currently Indisposed':
    type: downgrade
    when it enters:
      sacrifice: 1 unicorn
    always:
      you:
        cannot: win

  'Nightmare: Existential Dread':
    type: downgrade
    when your turn starts:
      steal: 1 downgrade

  'Nightmare: Exorcise Regimen':
    type: downgrade
    when it enters:
      discard: your hand
      then:
        draw: 1 card
    always:
      you:
        hand limit: -3

  Hex Neigh:
    type: neigh
    copies: 4
    in answer to a play:
      cancel: that card
      to: out of the game
