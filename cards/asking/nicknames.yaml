# What players call the cards. A card is also known by its name with or without spaces, by two
# or more words in a row that only its name has, and by its name less "Unicorn" if no other name
# holds that word. So only other names are listed here. Endings such as -s and -ed are understood.

# Cards of the later sets are not known by parts of their names, bar a word that ends in -corn.

# Names that are also things to do or say. The words before them tell which is meant.
everyday names: >-
  Catastrophe, Destabilize, Draw Five, Draw Six, Draw Ten, Extra Life, Foresight, Grow Up, Imitation,
  Intervention, Objection, Possession, Prospecting, Reanimation, Redirect, Retribution, Silver Lining,
  Skip Everyone, Yoink!

# Cards that a question may speak of together. `like` gathers the cards with the same text.
kinds:
  Neigh: {like: Neigh}
  Baby Unicorn: {type: baby}
  Basic Unicorn: {type: basic}
  Flying Unicorn: {name has: Flying}
  Diamond Unicorn: {type: diamond}
  Skip: {name has: Skip}
  Reverse: {name has: Reverse}
  Draw Two: {name has: Draw Two}

unstable-unicorns:
  Neigh: nay, nayed, naying, neig, neight, nope, counter, counterspell, veto, negate, neighable
  Super Neigh: super nay, supernay, super counter, super nope, super
  Baby Unicorn: baby
  Basic Unicorn: basic, normal unicorn, plain unicorn, regular unicorn, vanilla unicorn
  Flying Unicorn: flyer, flier, flying, winged unicorn, pegasus
  Diamond Unicorn: diamond
  Black Knight Unicorn: knight, black night
  Blatant Thievery: thievery, blatant
  Blinding Light: blinding, blind light
  Barbed Wire: barb wire, barbwire, wire
  Caffeine Overload: caffeine, coffee
  Claw Machine: claw
  Classy Narwhal: classy
  Alluring Narwhal: alluring
  Annoying Flying Unicorn: annoying flyer, annoying unicorn
  Greedy Flying Unicorn: greedy, greedy flyer, greedy unicorn
  Magical Flying Unicorn: magical flyer, magic flying unicorn
  Majestic Flying Unicorn: majestic, majestic flyer
  Swift Flying Unicorn: swift, swift flyer
  Double Dutch: dutch
  Extremely Destructive Unicorn: destructive, edu
  Ginormous Unicorn: ginormous, giant unicorn, gigantic unicorn, enormous unicorn, huge unicorn, big unicorn
  Glitter Bomb: bomb
  Glitter Tornado: tornado
  Kiss of Life: kiss
  Llamacorn: llama, lama
  Magical Kittencorn: kittencorn, kitten, kitty, kittycorn, kitten corn, the cat, cat unicorn, cat card, caticorn
  Mother Goose Unicorn: goose
  Mystical Vortex: vortex
  Nanny Cam: nanny
  Narwhal Torpedo: torpedo
  Necromancer Unicorn: necro
  Pandamonium: panda, pandemonium
  Queen Bee Unicorn: queen b, queen, bee
  Rainbow Aura: aura
  Rainbow Lasso: lasso
  Reset Button: reset
  Rhinocorn: rhino
  Sadistic Ritual: ritual, sadistic, satanic ritual
  Shabby the Narwhal: shabby
  Shark With a Horn: shark
  Slowdown: slow down
  Stabby the Unicorn: stabby, stabby unicorn
  Stable Artillery: artillery, cannon
  Two-For-One: 2 4 1, 241, twofer
  Unfair Bargain: bargain
  Unicorn on the Cob: cob, corn on the cob
  Unicorn Phoenix: phoenix, phoenix unicorn
  Dark Angel Unicorn: dark angel, dark angle
  Tiny Stable: tiny
  Unicorn Poison: poison
  Fishing Rod: rod, fishing pole
  Flare Gun: flare
  Prismawing: prisma wing, prisma
  Shimmerblade: shimmer blade, shimmer
  Sparklestar: sparkle star
  # The expansions.
  Adorable Flying Unicorn: adorable, adorable flyer
  Alignment Change: alignment
  Angel Unicorn: angel
  Beast Master Unicorn: beastmaster
  Berserkercorn: berserker, berserk
  Broken Sundial: sundial
  Bungee Jumping Unicorn: bungee
  Chain Lightning: lightning
  Charming Bardicorn: bard
  Cotton Candy Llamacorn: candy floss
  Critical Hit: crit
  Cutthroat Captain Unicorn: captain, cutthroat
  Dragon Protection: dragons protection
  Dragon Rider Unicorn: rider
  Dragon Slayer Unicorn: slayer
  Dragon Summoner Unicorn: summoner
  Dragon Tamer Unicorn: tamer
  Dragon Turtle Unicorn: turtle
  Dragon's Blessing: blessing
  Dragon's Breath: breath
  Dragon's Curse: curse
  Dragon's Fortune: fortune
  Dragon's Misfortune: misfortune
  Dragon-Scorched Stables: scorched
  Dwarficorn Artificer: artificer
  Elficorn Scout: scout
  Extradimensional Saddlebag: saddlebag, saddle bag
  Extremely Fertile Unicorn: fertile
  Extremely Small Backpack: backpack
  Fire and Brimstone: brimstone
  First Mer-mate Unicorn: mermate, first mate
  Frenchiecorn: frenchie
  Heavenly Smite: smite
  Medieval Sanitation: sanitation
  Metal Detector: detector
  Mysterious Compass: compass
  Orcicorn Raider: raider
  Pillaging Pirate Unicorn: pirate
  Pit Covered in Leaves: pit
  Plague of Death: plague
  Prismatic Bray: bray
  Rainbow Sprinkles: sprinkles
  Raze the Stables: raze
  Salty Seadogicorn: seadog, sea dog
  Scaled Flying Unicorn: scaled, scaled flyer
  The Tiniest Unicorn: tiniest
  Unicorn Nap: nap
  Unicorn Net: net
  Unicorn of Famine: famine
  Unicorn of Pestilence: pestilence
  Unicorn Rainbow Princess: princess
  Unicorn Shovel: shovel
  Zombie Unicorn: zombie
  Unicorn Shrinkray: shrinkray, shrink ray
  Puppicorn: puppycorn, puppy unicorn
  Unicorn Caroler: caroler
  Unicorn Slasher: slasher
  Phantom Unicorn: phantom
  Saved by the Sigil: sigil
  Uneaten Fruitcake: fruitcake
  Ugly Holiday Sweater: ugly sweater, sweater
  "Nightmare: Buried Alive": buried alive
  "Nightmare: Currently Indisposed": currently indisposed
  "Nightmare: Existential Dread": existential dread
  "Nightmare: Exorcise Regimen": exorcise regimen
  Dread Pirate Unicorn: dread pirate
  Patient Zero Unicorn: patient zero
  Game Master Unicorn: game master
  Archangel Unicorn: archangel
  Alchemist Unicorn: alchemist
  Lady Justice Unicorn: lady justice

# On this base, these win over those above.
first-edition:
  Unicorn Lasso: lasso

unocorns:
  Draw Two: +2, plus two, draw 2, pick up two, pickup two, take two, d2
  Wild Draw Four: >-
    +4, plus four, draw four, wild +4, +4 wild, draw four wild, wild four,
    a pick up four, a pickup four, a take four, pick up four card, wd4
  Wild Narwhal: narwhal, narwhal wild, narwhal card
  Wild: wild card, wildcard, joker card, colour change, color change, colour changer, color changer, black card
  Skip: skip card, block card, stop card, miss a turn card
  Reverse: reverse card, turn around, u turn, switch direction
