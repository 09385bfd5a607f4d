# yaml-language-server: $schema=../card-set.schema.json
# Chaos, in its Kickstarter print of 2019: 140 cards and 10 Babies.
format: 1
types:
  ultimate unicorn:
    rule: ultimate-unicorns
reprints:
  Angelic Baby Unicorn: 1
  Baby Archangel Unicorn: 1
  Baby Bearicorn: 1
  Baby Belugacorn: 1
  Baby Nightmare Unicorn: 1
  Baby Pegacorn: 1
  Baby Penguincorn: 1
  Baby Slothicorn: 1
  Demonic Baby Unicorn: 1
  Million Dollar Baby Unicorn: 1
  Corn on the Cob: 3
  Raccoonicorn: 3
  Red Pandacorn: 3
  Suburban Dadicorn: 3
  Tech Supporticorn: 3
  Unicorn Tourist: 3
  Weeniecorn: 3
  Academicorn: 1
  Alchemist Unicorn: 1
  Dingocorn: 1
  Dread Pirate Unicorn: 1
  Excited Sealicorn: 1
  Fortune Teller Unicorn: 1
  Foxicorn: 1
  Golden Retrievercorn: 1
  Lady Justice Unicorn: 1
  Mama Unicorn: 1
  Mutually Assured Destructicorn: 1
  Nannycorn: 1
  Nymphicorn: 1
  Parallel Universicorn: 1
  Patient Zero Unicorn: 1
  Pickpocket Unicorn: 1
  Pied Pipercorn: 1
  Regifting Unicorn: 1
  Sacrificial Lambicorn: 1
  Slothicorn: 1
  Spy Unicorn: 1
  Traffic Director Unicorn: 1
  Trojan Unicorn: 1
  Twin Unicorns: 1
  Unicorn Prophet: 1
  Unicorn Trap Master: 1
  Wrecking Ball Unicorn: 1
  Controlled Destruction: 2
  Grow Up: 1
  Merry-Go-Round: 1
  Prospecting: 2
  Quid Pro Quo: 2
  Rainbow Bazooka: 2
  Spring Cleaning: 1
  Temporal Paradox: 2
  Time Rift: 1
  Totally Not Two Unicorns: 2
  Unicorn Black Market: 1
  Unicorn Trap: 2
  Unicorns Forever: 2
  Unicornucopia: 1
  Wishing Well: 2
  Yoink!: 2
  Controlled Chaos: 1
  Extra Life: 1
  Foresight: 2
  Glass Half Full: 1
  Imaginary Friendicorn: 1
  Objection: 2
  Retribution: 2
  Unicorn Adoption Agency: 2
  Unicorn Mafia: 2
  Anti-Magic Bubble: 2
  Black Hole: 2
  Brain Freeze: 1
  Catastrophe: 1
  Greener Pastures: 1
  Otter Devastation: 1
  Restricted Area: 2
  Unicorn Abduction: 1
  Neigh: 10
  Super Neigh: 1
cards:
  Sniper Unicorn:
    type: magical unicorn
    when your turn starts:
      you may:
        destroy: 1 unicorn
      if you do:
        skip: action phase

  Unicorn of Betrayal:
    type: magical unicorn
    when it enters:
      you may:
        destroy: 1 unicorn
    instead of a destroy:
      that player may:
        steal: this card

  Epic Level Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 2 unicorns
    when you destroy:
      you may:
        destroy: 1 card

  Frankencorn:
    type: ultimate unicorn
    when it enters:
      discard: 1 card
    when another player tries to play:
      you may:
        sacrifice: this card
      if you do:
        cancel: that card
        to: your hand
        then:
          play: that card
          to: any player

  Manticore Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 2 cards
    when your turn starts:
      you may:
        take: 1 card
        from: the discard pile
      if you do:
        skip: draw phase

  Nightmare Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 3 cards
    when your turn starts:
      you may:
        bring: 1 unicorn
        from: the discard pile

  Puppetmaster Unicorn:
    type: ultimate unicorn
    when it enters:
      discard: 1 card
    when you discard:
      you may:
        choose: up to 2 other players
        and those players must:
          discard: 1 card

  Shadow Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 unicorn
    instead of a sacrifice or return:
      among: other players' unicorns
      you may:
        discard: 1 card
        then:
          send: that card
          to: your hand
        or:
          discard: 2 cards
          then:
            move: that card
            to: you

  The Reaper Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 unicorn
    when your turn starts:
      you may:
        sacrifice: 1 upgrade
        then:
          destroy: 2 unicorns

  Unicorn of Foreboding Doom:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 unicorn
    when any player plays:
      of: upgrades
      into: their own stable
      you may:
        discard: 1 card
      if you do:
        search for: 1 downgrade
        to: that player

  Unicorn of Misfortune:
    type: ultimate unicorn
    when it enters:
      discard: 2 cards
    when your turn starts:
      each other player must:
        discard: 1 card

  Valkyrie Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 unicorn
    when your turn starts:
      you may:
        sacrifice: 1 unicorn
      if you do:
        bring: 1 unicorn
        from: the discard pile

  Kittencorn Burglar:
    type: magic
    copies: 2
    when played:
      discard: 1 card
      then:
        take: 2 cards
        from: the discard pile

  Nightmare's Conjuring:
    type: magic
    copies: 2
    when played:
      discard: 1 card
      then:
        bring: 1 unicorn, upgrade or downgrade
        from: the discard pile

  Nightmare Pact:
    type: upgrade
    when it enters:
      name: unicorns
      or:
        name: upgrades
        or:
          name: downgrades
    when your turn starts:
      you may:
        bring: 1 card
        from: the discard pile
        of type: the one named
        then:
          end: your turn

  Toll Booth:
    type: downgrade
    when you play:
      of: unicorns
      discard: 1 card

  Absorb and Reflect:
    type: instant
    copies: 3
    as another player plays:
      of: magic cards
      cancel: that card
      to: your hand
      then:
        play: that card
  Intervention:
    type: instant
    copies: 3
    in answer to a sacrifice:
      by: another player
      prevent: it
      and:
        sacrifice: 1 card
        or:
          destroy: 1 card

  Redirect:
    type: instant
    copies: 3
    in answer to a destroy:
      among: anyone's unicorns
      redirect: it

  Trapped Chest:
    type: instant
    copies: 3
    in answer to a draw:
      prevent: it
      and that player must:
        discard: 1 card
