format: 1
start:
  game: unstable-unicorns
  base: first-edition
  copies:
    Good Deal: 9
    Neigh: 0
  options:
    starting_hand: 2
  players:
    Ada:
      hand: [Stabby the Unicorn, Two-For-One, Unfair Bargain, Barbed Wire, Pandamonium, Gift Inspector, Good Deal]
      stable: [Baby Unicorn]
    Bo:
      hand: [Unicorn Swap, Jingle All the Neigh]
      stable: [Winter Wondercorn]
  turn: Ada
  phase: action
  shuffled: [Alluring Narwhal, Back Kick x3, Black Knight Unicorn, Blatant Thievery, Broken Stable, Chainsaw Unicorn, Change of Luck x2, Classy Narwhal, Double Dutch, Extremely Destructive Unicorn, Festive Flying Unicorn, Flying Krampuscorn, Gift Inspector, Gift Receipt x2, Gingerbread Stable, Ginormous Unicorn, Glitter Tornado x2, Good Deal x7, Humbug, Jingle All the Neigh x3, Llamacorn, Mermaid Unicorn, Mystical Vortex, Narwhal Torpedo, Nog Wild x2, Nutcrackercorn, Procrastinating Shoppercorn, Rainbow Aura, Re-Target x2, Reset Button, Rhinocorn, Shabby the Narwhal, Shake Up, Shark With a Horn, Silver Lining x2, Summoning Ritual, Super Neigh, Targeted Destruction, The Great Narwhal, Tiny Stable, Two-For-One, Ugly Holiday Sweater, Unfair Bargain, Unicorn Poison x2, Unicorn Swap, Unicorn on the Cob, White Elephantcorn, Zombie Unicorn]
  deck_size: 65
  discard: [Angel Unicorn, Good Deal, Unicorn Poison]
  nursery: [Baby Unicorn x14, Baby Narwhal]
seed: 0
answers: 0
check: cd32b4855
position:
  game: unstable-unicorns
  base: first-edition
  copies:
    Good Deal: 9
    Neigh: 0
  options:
    starting_hand: 2
  players:
    Ada:
      hand: [Stabby the Unicorn, Two-For-One, Unfair Bargain, Barbed Wire, Pandamonium, Gift Inspector, Good Deal]
      stable: [Baby Unicorn]
    Bo:
      hand: [Unicorn Swap, Jingle All the Neigh]
      stable: [Winter Wondercorn]
  turn: Ada
  phase: action
  shuffled: [Alluring Narwhal, Back Kick x3, Black Knight Unicorn, Blatant Thievery, Broken Stable, Chainsaw Unicorn, Change of Luck x2, Classy Narwhal, Double Dutch, Extremely Destructive Unicorn, Festive Flying Unicorn, Flying Krampuscorn, Gift Inspector, Gift Receipt x2, Gingerbread Stable, Ginormous Unicorn, Glitter Tornado x2, Good Deal x7, Humbug, Jingle All the Neigh x3, Llamacorn, Mermaid Unicorn, Mystical Vortex, Narwhal Torpedo, Nog Wild x2, Nutcrackercorn, Procrastinating Shoppercorn, Rainbow Aura, Re-Target x2, Reset Button, Rhinocorn, Shabby the Narwhal, Shake Up, Shark With a Horn, Silver Lining x2, Summoning Ritual, Super Neigh, Targeted Destruction, The Great Narwhal, Tiny Stable, Two-For-One, Ugly Holiday Sweater, Unfair Bargain, Unicorn Poison x2, Unicorn Swap, Unicorn on the Cob, White Elephantcorn, Zombie Unicorn]
  deck_size: 65
  discard: [Angel Unicorn, Good Deal, Unicorn Poison]
  nursery: [Baby Unicorn x14, Baby Narwhal]
cards:
- name: my-cards
  cards:
    Good Deal:
      replaces: the printed card
      type: magic
      when played:
        draw: 4
turns: []
