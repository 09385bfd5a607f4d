# yaml-language-server: $schema=../card-set.schema.json
# Control, in its Kickstarter print of 2019: 140 cards and 10 Babies.
format: 1
types:
  ultimate unicorn: {}
reprints:
  Neigh: 10
  Super Neigh: 1
cards:
  Angelic Baby Unicorn:
    type: baby unicorn

  Baby Archangel Unicorn:
    type: baby unicorn

  Baby Bearicorn:
    type: baby unicorn

  Baby Belugacorn:
    type: baby unicorn

  Baby Nightmare Unicorn:
    type: baby unicorn

  Baby Pegacorn:
    type: baby unicorn

  Baby Penguincorn:
    type: baby unicorn

  Baby Slothicorn:
    type: baby unicorn

  Demonic Baby Unicorn:
    type: baby unicorn

  Million Dollar Baby Unicorn:
    type: baby unicorn

  Corn on the Cob:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Raccoonicorn:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Red Pandacorn:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Suburban Dadicorn:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Tech Supporticorn:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Unicorn Tourist:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Weeniecorn:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Academicorn:
    type: magical unicorn
    when it enters:
      you may:
        move: 1 upgrade
        from: you
        to: another player
      if you do:
        steal: 1 upgrade
        from: that player

  Excited Sealicorn:
    type: magical unicorn
    when it enters:
      you may:
        discard: 1 card
      if you do:
        bring: 1 upgrade
        from: your hand

  Foxicorn:
    type: magical unicorn
    when it enters:
      you may:
        any player must:
          shuffle into the deck: your hand
          then:
            draw: 3 cards

  Golden Retrievercorn:
    type: magical unicorn
    when it enters:
      you may:
        search for: 1 upgrade
        to: your stable
      if you do:
        each other player may:
          draw: 1 card

  Mama Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        discard: 1 card
      if you do:
        bring: 1 baby unicorn
        from: the nursery

  Mutually Assured Destructicorn:
    type: magical unicorn
    when it is sacrificed or destroyed:
      each other player must:
        sacrifice: 1 card

  Nymphicorn:
    type: magical unicorn
    when your turn starts:
      each player must:
        if you have: no magical unicorns
        then:
          discard: 1 card

  Pickpocket Unicorn:
    type: magical unicorn
    when it leaves:
      you may:
        pull: 1 card
        from: another player

  Regifting Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        move: 1 downgrade
        from: you
        to: another player

  Sacrificial Lambicorn:
    type: magical unicorn
    when your turn starts:
      you may:
        sacrifice: this card
      if you do:
        discard: your hand
        and:
          draw: 5 cards

  Spy Unicorn:
    type: magical unicorn
    when it enters:
      look at the hand of: another player

  Traffic Director Unicorn:
    type: magical unicorn
    when your turn starts:
      you may:
        move: 1 upgrade or downgrade
        from: any player
        to: any player but its owner
      if you do:
        skip: action phase

  Twin Unicorns:
    type: magical unicorn
    when your turn starts:
      you may:
        discard: 1 card
      if you do:
        gain: a second play

  Unicorn Trap Master:
    type: magical unicorn
    when it enters:
      you may:
        discard: 1 card
      if you do:
        bring: 1 downgrade
        from: your hand
        to: any player

  Wrecking Ball Unicorn:
    type: magical unicorn
    always:
      this card:
        cannot be: neighed

  Elusive Oceloticorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 2 unicorns
    always:
      each other player:
        cannot play: neighs
      this card:
        cannot be: neighed

  The Ancestor Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 unicorn
      and:
        search for: 1 unicorn
        to: your stable

  The Rad Scientist Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 card
    instead of a destroy:
      among: your cards
      you may:
        discard: 2 cards

  Time-Shifting Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 2 cards
    when your turn starts:
      you may:
        peek at: 3 cards

  Unicorn of Conniving Artistry:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 unicorn
    instead of a destroy:
      among: your unicorns
      you may:
        sacrifice: 1 upgrade or downgrade

  Grow Up:
    type: magic
    when played:
      sacrifice: 1 baby unicorn
      then:
        search for: 1 unicorn
        to: your stable

  Quid Pro Quo:
    type: magic
    copies: 2
    when played:
      draw: 4 cards
      and:
        discard: 4 cards

  Rainbow Bazooka:
    type: magic
    copies: 2
    when played:
      destroy: 1 unicorn
      and you may:
        draw: 1 card
      and its owner may:
        draw: 1 card

  Temporal Paradox:
    type: magic
    copies: 2
    when played:
      return: 1 card
      from: any player
      and:
        draw: 1 card

  Unicorn Trap:
    type: magic
    copies: 2
    when played:
      steal: 1 unicorn

  Unicorns Forever:
    type: magic
    copies: 2
    when played:
      shuffle into the deck: the discard pile
      and:
        search for: 1 unicorn
        to: your stable
      and each other player may:
        draw: 1 card

  Wishing Well:
    type: magic
    copies: 2
    when played:
      discard: 1 card
      then:
        draw: 3 cards

  Yoink!:
    type: magic
    copies: 2
    when played:
      steal: 1 upgrade or downgrade

  Glass Half Full:
    type: upgrade
    when one enters:
      among: your downgrades
      you may:
        search for: 1 upgrade
        to: your stable

  Retribution:
    type: upgrade
    copies: 2
    when another player destroys one:
      among: your unicorns
      you may:
        destroy: 1 unicorn
        from: that player

  Unicorn Bribe:
    type: upgrade
    instead of a sacrifice or destroy:
      among: your unicorns
      you may:
        sacrifice: 1 upgrade or downgrade

  Unicorn Mafia:
    type: upgrade
    copies: 2
    when your turn starts:
      you may:
        discard: 2 cards
      if you do:
        destroy: 1 card
        or:
          sacrifice: 1 card

  Black Hole:
    type: downgrade
    copies: 2
    with two players: leave out
    when your turn starts:
      sacrifice: 1 magical unicorn
      and:
        search for: 1 basic unicorn
        to: your stable

  Brain Freeze:
    type: downgrade
    always:
      you:
        cannot play: instants

  Unicorn Tax:
    type: downgrade
    when you draw:
      discard: 1 card
