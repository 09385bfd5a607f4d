# yaml-language-server: $schema=../card-set.schema.json
# Unstable Unicorns, first edition, in its second print of 2018: 114 cards and 13 Babies.
format: 1
reprints:
  Baby Unicorn: 12
  Baby Narwhal: 1
  Basic Unicorn: 21
  Narwhal: 1
  Alluring Narwhal: 1
  Angel Unicorn: 1
  Black Knight Unicorn: 1
  Classy Narwhal: 1
  Extremely Destructive Unicorn: 1
  Extremely Fertile Unicorn: 1
  Narwhal Torpedo: 1
  Queen Bee Unicorn: 1
  Rainbow Unicorn: 1
  Rhinocorn: 1
  Shabby the Narwhal: 1
  Shark With a Horn: 1
  Stabby the Unicorn: 1
  The Great Narwhal: 1
  Unicorn on the Cob: 1
  Blatant Thievery: 1
  Change of Luck: 2
  Glitter Tornado: 2
  Good Deal: 1
  Mystical Vortex: 1
  Re-Target: 2
  Reset Button: 1
  Shake Up: 1
  Two-For-One: 2
  Unfair Bargain: 2
  Unicorn Poison: 3
  Unicorn Swap: 2
  Double Dutch: 1
  Rainbow Aura: 1
  Yay: 2
  Barbed Wire: 1
  Broken Stable: 1
  Nanny Cam: 1
  Pandamonium: 1
  Sadistic Ritual: 1
  Tiny Stable: 1
  Neigh: 14
  Super Neigh: 1
cards:
  Americorn:
    type: magical unicorn
    when it enters:
      pull: 1 card
      from: any player

  Annoying Flying Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        any player must:
          discard: 1 card
    instead of a sacrifice or destroy:
      send: this card
      to: its owner's hand

  Chainsaw Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        destroy: 1 upgrade or downgrade
        or:
          sacrifice: 1 upgrade or downgrade

  Ginormous Unicorn:
    type: magical unicorn
    always:
      this card:
        counts as: 2 unicorns
      you:
        cannot play: instants

  Greedy Flying Unicorn:
    type: magical unicorn
    when it enters:
      draw: 1 card
    instead of a sacrifice or destroy:
      send: this card
      to: its owner's hand

  Llamacorn:
    type: magical unicorn
    when it enters:
      each player must:
        discard: 1 card
      and:
        shuffle into the deck: the discard pile

  Magical Flying Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        take: 1 magic card
    instead of a sacrifice or destroy:
      send: this card
      to: its owner's hand

  Magical Kittencorn:
    type: magical unicorn
    always:
      this card:
        cannot be: affected
        by: magic cards

  Majestic Flying Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        take: 1 unicorn
    instead of a sacrifice or destroy:
      send: this card
      to: its owner's hand

  Mermaid Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        return: 1 card
        from: any player

  Puppicorn:
    type: magical unicorn
    before any turn starts:
      move: this card
      to: that player
    always:
      this card:
        cannot be: sacrificed or destroyed

  Seductive Unicorn:
    type: magical unicorn
    when it enters:
      steal: 1 unicorn
      until: this card leaves

  Swift Flying Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        take: 1 instant
    instead of a sacrifice or destroy:
      send: this card
      to: its owner's hand

  Unicorn Phoenix:
    type: magical unicorn
    when it enters:
      discard: 1 card
    when it is sacrificed or destroyed:
      if you have: at least 1 card in hand
      then:
        bring: this card

  Zombie Unicorn:
    type: magical unicorn
    when your turn starts:
      you may:
        discard: 1 unicorn
      if you do:
        bring: 1 unicorn
        from: the discard pile
        then:
          end: your turn

  Back Kick:
    type: magic
    copies: 3
    when played:
      return: 1 card
      from: any player
      and its owner must:
        discard: 1 card

  Targeted Destruction:
    type: magic
    when played:
      destroy: 1 upgrade or downgrade
      or:
        sacrifice: 1 upgrade or downgrade

  Unicorn Shrinkray:
    type: magic
    when played:
      choose: any player
      and:
        send: all unicorns
        from: that player
        to: the discard pile
        silently: true
        then:
          bring: that many baby unicorns
          from: the nursery
          to: that player

  Extra Tail:
    type: upgrade
    copies: 3
    with two players: leave out
    when your turn starts:
      you may:
        gain: an extra draw
    always:
      this card:
        enters only with: a basic unicorn

  Glitter Bomb:
    type: upgrade
    copies: 2
    with two players: leave out
    when your turn starts:
      you may:
        sacrifice: 1 card
        then:
          destroy: 1 card

  Rainbow Mane:
    type: upgrade
    copies: 3
    with two players: leave out
    when your turn starts:
      you may:
        bring: 1 basic unicorn
    always:
      this card:
        enters only with: a basic unicorn

  Summoning Ritual:
    type: upgrade
    when your turn starts:
      you may:
        discard: 2 unicorns
      if you do:
        bring: 1 unicorn
        from: the discard pile

  Unicorn Lasso:
    type: upgrade
    when your turn starts:
      you may:
        steal: 1 unicorn
        until: the end of the turn

  Blinding Light:
    type: downgrade
    always:
      your unicorns:
        lose: their triggers

  Slowdown:
    type: downgrade
    with two players: leave out
    always:
      you:
        cannot play: instants
