# yaml-language-server: $schema=../card-set.schema.json
# The NSFW expansion, in its newest wording: 52 cards.
format: 1
cards:
  Bye Bye Baby Unicorn:
    type: baby unicorn

  Cannibal Baby Unicorn:
    type: baby unicorn

  Dumpster Baby Unicorn:
    type: baby unicorn

  Shotgun Baby Unicorn:
    type: baby unicorn

  Tasty Baby Unicorn:
    type: baby unicorn

  Upside Down Baby Unicorn:
    type: baby unicorn

  Horse With a Dildo:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Single Unicorn:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Stoner Unicorn:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Wasted White Unicorn:
    type: basic unicorn
    copies: 3
    with two players: leave out

  Bear Daddy Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        search for: 1 card
        named: Twinkicorn

  Cult Leader Unicorn:
    type: magical unicorn
    when it enters:
      each player must:
        sacrifice: 1 unicorn

  Free Candy Unicorn:
    type: magical unicorn
    when it enters:
      steal: 1 baby unicorn
      until: this card leaves

  Horny Flying Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        take: 1 neigh
        from: the discard pile
    when it is sacrificed or destroyed:
      take: this card

  Naked Narwhal:
    type: magical unicorn
    with two players: leave out
    when it enters:
      steal: 1 basic unicorn
      until: this card leaves

  Polyamorous Unicorn:
    type: magical unicorn
    when your turn starts:
      you may:
        move: this card
        to: another player
        then:
          steal: 1 unicorn
          from: that player

  Straight But Curious Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        peek at: 3 cards
        the rest: leave in order

  The Bitchiest Unicorn:
    type: magical unicorn
    with two players: leave out
    when your turn starts:
      you may:
        another player must:
          discard: 1 card
    always:
      this card:
        is played only with: a basic unicorn

  Twinkicorn:
    type: magical unicorn
    when it enters:
      you may:
        search for: 1 card
        named: Bear Daddy Unicorn

  Dirty Mind:
    type: magic
    copies: 2
    when played:
      search for: 1 card
      from set: NSFW

  Fuck. Marry. Kill:
    type: magic
    copies: 2
    when played:
      another player must:
        discard: 1 card
      and:
        give: 1 card
        to: another player
      then:
        destroy: 1 unicorn

  Rainbow Shitstorm:
    type: magic
    when played:
      each player must:
        sacrifice: 1 card
        and:
          discard: your hand
      and:
        shuffle into the deck: the discard pile
        then:
          deal: 5 cards
          to: each player

  Safe Sex:
    type: magic
    when played:
      each player must:
        send: 1 baby unicorn
        to: the nursery

  Unicorgy:
    type: magic
    copies: 2
    with two players: leave out
    when played:
      draw: 1 card
      for each: basic unicorn

  Unicorn Hangover:
    type: magic
    copies: 2
    when played:
      another player must:
        skip: next turn

  Blow Up Unicorn:
    type: upgrade
    instead of a sacrifice or destroy:
      among: your unicorns
      you may:
        sacrifice: this card

  Dominatrix Whip:
    type: upgrade
    copies: 2
    when your turn starts:
      you may:
        move: 1 unicorn
        from: any player
        to: any player but its owner or you

  Pony Play:
    type: upgrade
    copies: 2
    when your turn starts:
      you may:
        pull: 1 card
        from: another player
      if you do:
        skip: draw phase

  Autoerotic Asphyxiation:
    type: downgrade
    copies: 2
    with two players: leave out
    when your turn starts:
      discard: 1 card

  Unicorn Butt Plug:
    type: downgrade
    copies: 2
    always:
      you:
        hand limit: -4

  Hell Neigh!:
    type: neigh
    copies: 2
    in answer to a play:
      cancel: that card

  Neigh, Bitch!:
    type: neigh
    copies: 2
    in answer to a play:
      cancel: that card

  Neigh, Motherfucker!:
    type: neigh
    copies: 2
    in answer to a play:
      cancel: that card
      and that player must:
        discard: 1 card
