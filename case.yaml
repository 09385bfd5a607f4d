
players: {Ada: {hand: [Llamacorn, Narwhal]}, Bo: {hand: [Yay]}}
moves: [Ada plays Llamacorn]
