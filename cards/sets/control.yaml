# yaml-language-server: $schema=../card-set.schema.json
# Control, in its Kickstarter print of 2019: 140 cards and 10 Babies.
format: 1
types:
  ultimate unicorn:
    rule: ultimate-unicorns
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

  Alchemist Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        choose: any player
        and:
          destroy: 1 unicorn
          from: that player
          even: your own
          then:
            search for: 1 unicorn
            to: that player

  Dingocorn:
    type: magical unicorn
    when it enters:
      you may:
        send: all baby unicorns
        from: each player
        to: the nursery

  Dread Pirate Unicorn:
    type: magical unicorn
    instead of a discard:
      among: anyone's cards
      that player must:
        discard: that card
        and:
          discard: 1 card

  Excited Sealicorn:
    type: magical unicorn
    when it enters:
      you may:
        discard: 1 card
      if you do:
        bring: 1 upgrade
        from: your hand

  Fortune Teller Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        peek at: 3 cards
        the rest: discard any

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

  Hypnocorn:
    type: magical unicorn
    when another player tries to use an effect:
      of: unicorns
      you may:
        discard: 1 card
      if you do:
        prevent: it

  Lady Justice Unicorn:
    type: magical unicorn
    when it enters:
      you may:
        move: 1 unicorn
        from: the player with most unicorns
        to: the player with fewest unicorns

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

  Nannycorn:
    type: magical unicorn
    when your turn starts:
      you may:
        bring: 1 baby unicorn
        from: the nursery
      if you do:
        skip: your plays

  Nymphicorn:
    type: magical unicorn
    when your turn starts:
      each player must:
        if you have: no magical unicorns
        then:
          discard: 1 card

  Parallel Universicorn:
    type: magical unicorn
    instead of a discard:
      among: anyone's cards
      only if: fewer cards than the hand limit
      that player may:
        draw: 1 card

  Patient Zero Unicorn:
    type: magical unicorn
    instead of a sacrifice:
      among: anyone's cards
      that player must:
        sacrifice: that card
        and:
          sacrifice: 1 card

  Pickpocket Unicorn:
    type: magical unicorn
    when it leaves:
      you may:
        pull: 1 card
        from: another player

  Pied Pipercorn:
    type: magical unicorn
    when another player tries to bring:
      of: baby unicorns
      you may:
        discard: 1 card
      if you do:
        catch: that card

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

  Slothicorn:
    type: magical unicorn
    always:
      your magical unicorns:
        lose: their triggers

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

  Trojan Unicorn:
    type: magical unicorn
    when another player plays:
      of: unicorns
      you may:
        sacrifice: this card
      if you do:
        steal: that card

  Twin Unicorns:
    type: magical unicorn
    when your turn starts:
      you may:
        discard: 1 card
      if you do:
        gain: a second play

  Unicorn of Charity:
    type: magical unicorn
    when your turn starts:
      you may:
        gain: an extra draw
      if you do:
        each other player may:
          draw: 1 card

  Unicorn Prophet:
    type: magical unicorn
    when your turn starts:
      you may:
        peek at: 2 cards
        the rest: leave in order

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

  Archangel Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 3 cards
    instead of a sacrifice or destroy:
      among: your cards
      you may:
        discard: 1 card
    when your turn starts:
      you may:
        gain: an extra draw

  Chronocorn:
    type: ultimate unicorn
    when it enters:
      discard: 1 card
    always:
      this card:
        can be played: as an instant

  Elusive Oceloticorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 2 unicorns
    always:
      each other player:
        cannot play: neighs
      this card:
        cannot be: neighed

  Game Master Unicorn:
    type: ultimate unicorn
    when it enters:
      discard: your hand
    when your turn starts:
      you may:
        gain: an extra draw
    always:
      you:
        hand limit: +3

  Nine-Tailed Foxicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 2 unicorns
      then:
        search for: 1 unicorn
        to: your stable
      and:
        shuffle: the deck
    when it is sacrificed or destroyed:
      you may:
        search for: 1 unicorn
        to: your stable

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

  Unicorn of Glory:
    type: ultimate unicorn
    when it enters:
      discard: 1 card
    when another player plays:
      of: downgrades
      into: your stable
      you may:
        search for: 1 upgrade
        to: your stable

  Archangel's Blessing:
    type: magic
    copies: 2
    when played:
      sacrifice: 1 unicorn
      and:
        sacrifice: 1 upgrade
        and:
          sacrifice: 1 downgrade
          and:
            search for: 1 unicorn
            to: your stable
            and:
              search for: 1 upgrade
              to: your stable

  Controlled Destruction:
    type: magic
    copies: 2
    when played:
      destroy: 1 card
      from: any player
      silently: true

  Grow Up:
    type: magic
    when played:
      sacrifice: 1 baby unicorn
      then:
        search for: 1 unicorn
        to: your stable

  Merry-Go-Round:
    type: magic
    when played:
      pass hands: to the left

  Prospecting:
    type: magic
    copies: 2
    when played:
      turn up cards until: a unicorn
      then:
        bring: that card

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

  Rainbow Bridge:
    type: magic
    copies: 2
    when played:
      draw: 1 card
      and:
        if it is: a unicorn, upgrade or downgrade
        shown: only if it is
        then:
          bring: that card
          then:
            draw: 1 card

  Spring Cleaning:
    type: magic
    when played:
      discard: any number of cards
      then:
        destroy: that many unicorns
        at most: 1 from each stable

  Temporal Paradox:
    type: magic
    copies: 2
    when played:
      return: 1 card
      from: any player
      and:
        draw: 1 card

  Time Rift:
    type: magic
    when played:
      choose: any player
      and:
        return: all cards
        from: that player
        then:
          bring: all cards
          from: those cards
          to: that player

  Totally Not Two Unicorns:
    type: magic
    copies: 2
    when played:
      draw: 1 card
      then:
        play: 2 cards
        to: any player
      and:
        skip: next turn

  Unicorn Black Market:
    type: magic
    when played:
      look at the hand of: another player
      and:
        take: 2 cards
        from: their hand
        and that player may:
          look at the hand of: you
          and:
            take: 1 card
            from: you
            except: those cards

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

  Unicornucopia:
    type: magic
    when played:
      draw: to the hand limit
      and each other player may:
        draw: 2 cards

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

  Controlled Chaos:
    type: upgrade
    when your turn starts:
      you may:
        discard: 2 cards
      if you do:
        destroy: 1 unicorn
        and:
          shuffle: the deck
        or:
          search for: 1 unicorn

  Extra Life:
    type: upgrade
    when one is sacrificed or destroyed:
      among: your unicorns
      you may:
        sacrifice: this card
      if you do:
        bring: that card

  Foresight:
    type: upgrade
    copies: 2
    when your turn starts:
      you may:
        peek at: 3 cards
        keep: 1 card
        the rest: shuffle in
      if you do:
        skip: draw phase

  Glass Half Full:
    type: upgrade
    when one enters:
      among: your downgrades
      you may:
        search for: 1 upgrade
        to: your stable

  Imaginary Friendicorn:
    type: upgrade
    always:
      you:
        goal: -1
        while: at least 1 baby unicorn

  Objection:
    type: upgrade
    copies: 2
    when another player tries to play:
      of: neighs
      you may:
        discard: 1 card
      if you do:
        cancel: that card
        to: its owner's hand
        and that player must:
          stop playing: neighs

  Retribution:
    type: upgrade
    copies: 2
    when another player destroys one:
      among: your unicorns
      you may:
        destroy: 1 unicorn
        from: that player

  Unicorn Adoption Agency:
    type: upgrade
    copies: 2
    with two players: leave out
    when your turn starts:
      if you have: at least 2 basic unicorns
      then:
        you may:
          discard: 1 card
        if you do:
          bring: 1 baby unicorn
          from: the nursery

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

  Anti-Magic Bubble:
    type: downgrade
    copies: 2
    when it enters:
      sacrifice: all downgrades
      except: this card
    when one enters:
      among: your downgrades
      sacrifice: this card
    always:
      you:
        cannot play: magic cards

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

  Catastrophe:
    type: downgrade
    always:
      your unicorns:
        become: pandas
        called: cats

  Greener Pastures:
    type: downgrade
    when your turn starts:
      you may:
        discard: 3 cards
      if you do:
        sacrifice: this card
      if you do not:
        move: 1 unicorn
        to: another player

  Otter Devastation:
    type: downgrade
    always:
      your unicorns:
        become: pandas
        called: otters

  Restricted Area:
    type: downgrade
    copies: 2
    when it enters:
      sacrifice: all downgrades
      except: this card
    when one enters:
      among: your downgrades
      sacrifice: this card
    always:
      you:
        cannot play: magical unicorns

  Unicorn Abduction:
    type: downgrade
    when your turn starts:
      send: 1 unicorn
      to: the deck
      then:
        draw: 1 card
    whenever you have:
      exactly: 0 unicorns
      sacrifice: this card

  Unicorn Tax:
    type: downgrade
    when you draw:
      discard: 1 card

  Bulletproof Vest:
    type: instant
    copies: 3
    in answer to a destroy:
      among: your cards
      by: another player
      prevent: it
      and:
        draw: 1 card

  Destabilize:
    type: instant
    copies: 3
    as another player plays:
      of: upgrades or downgrades
      redirect: it

  Imitation:
    type: instant
    copies: 3
    with two players: leave out
    as another player plays:
      of: unicorns
      bring: 1 basic unicorn

  Unwind and Rewind:
    type: instant
    copies: 3
    as another player plays:
      cancel: that card
      to: the top of the deck
