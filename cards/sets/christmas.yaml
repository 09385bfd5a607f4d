# yaml-language-server: $schema=../card-set.schema.json
# The Christmas expansion: 36 cards.
format: 1
reprints:
  Baby Unicorn: 3
cards:
  Fa La Llamacorn:
    type: basic unicorn
    with two players: leave out

  Mariah Karaokecorn:
    type: basic unicorn
    with two players: leave out

  Silly Chilly Unicorn:
    type: basic unicorn
    with two players: leave out

  Sugar Crash Unicorn:
    type: basic unicorn
    with two players: leave out

  Festive Flying Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        pull: 1 card
        from: another player
    when it is sacrificed or destroyed:
      take: this card

  Flying Krampuscorn:
    type: magical unicorn
    when it enters:
      you may:
        steal: 1 baby unicorn
    when it is sacrificed or destroyed:
      take: this card

  Friendly Snowmancorn:
    type: magical unicorn
    when your turn starts:
      you may:
        draw: 1 card
    when you steal or destroy:
      sacrifice: this card

  Helper Elficorn:
    type: magical unicorn
    when your turn starts:
      if you have: fewer than 5 unicorns, counting cards
      then you may:
        draw: 1 card

  Not-So-Secret Santacorn:
    type: magical unicorn
    when it enters:
      you may:
        peek at: 2 cards
        keep: 1 card
        the rest: give away

  Nutcrackercorn:
    type: magical unicorn
    always:
      your baby unicorns:
        cannot be: sacrificed, destroyed or stolen

  Procrastinating Shoppercorn:
    type: magical unicorn
    when it enters:
      you may:
        discard: 1 card
        and:
          peek at: 3 cards
          keep: 1 card
          the rest: discard

  Unicorn Caroler:
    type: magical unicorn
    when another player neighs you:
      that player must:
        give: 1 card
        to: you

  White Elephantcorn:
    type: magical unicorn
    when it enters:
      you may:
        move: 1 downgrade
        from: you
        to: another player

  Winter Wondercorn:
    type: magical unicorn
    when one enters:
      among: your upgrades
      draw: 1 card

  Gift Receipt:
    type: magic
    copies: 2
    when played:
      move: 1 card
      from: you
      to: another player
      then:
        pull: 1 card
        from: that player

  Nog Wild:
    type: magic
    copies: 2
    when played:
      discard: any number of cards
      then:
        draw: that many cards
      and:
        gain: an extra turn

  Silver Lining:
    type: magic
    copies: 2
    when played:
      sacrifice: 1 card
      then:
        bring: 1 upgrade
        from: the discard pile

  Gift Inspector:
    type: upgrade
    copies: 2
    when your turn starts:
      you may:
        peek at: 2 cards

  Gingerbread Stable:
    type: upgrade
    when one enters:
      among: your unicorns
      you may:
        draw: 1 card

  Ugly Holiday Sweater:
    type: upgrade
    always:
      your unicorns:
        cannot be: stolen

  Humbug:
    type: downgrade
    always:
      your stable:
        cannot take in: magical unicorns

  Naughty List:
    type: downgrade
    when you steal or destroy:
      discard: 1 card

  Oh, Deer:
    type: downgrade
    always:
      your unicorns:
        become: pandas
        called: reindeer

  Uneaten Fruitcake:
    type: downgrade
    copies: 2
    always:
      you:
        cannot: win

  Jingle All the Neigh:
    type: neigh
    copies: 4
    in answer to a play:
      cancel: that card
      and you may:
        draw: 1 card
