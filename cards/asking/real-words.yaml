# Written by scripts/refresh_real_words.py. Of the 30,000 commonest words in the English list of
# pyspellchecker (MIT licence), these would be taken for a slip for one of ours.
words: >-
  abbey abducting abductor abort abortion abound absolute accent accents accessed accident accosted
  accounts accursed aces aching acre actively activity addiction addition additions admirable
  adopting adoptive adoration adventure adventures afflicted affliction agility aglow agree agrees
  aground aided aiding aids aired alas alec alike alleging allotted alloy ally aloe alter altering
  alternate alternating american amply anal ancestry andre andrea andres angela anger angers angie
  ankle anne announcer annoyance annoyingly annually ante antibody ants apex appalled apparent apple
  apples appreciative apprised apron aptly archives ardent arena aria armament armed army artistic
  arts asserted assignment assorted assumed assuredly atone attach attached auction auctions aunty
  axle baba babble babe babes backtrack bade bail bait bake balanced balancing bald bale bally balm
  band banded bands bane bang banged bangs bank banked banking banks banner barber bare barf barfed
  barged bark barked barks baron barrel barren barrow bart bartered baser bash basil basin basis
  bask bass baste bath bats battle bawl bays bead beads beak beaks beam beams bean beans bear beard
  bearings bears beau beck beef beep beer beet beets befriend begat belgians believer believers bell
  bellow belt belts bend bent bequeath bert berth best beta betrayed betrayer bets biddy bill bind
  binding bird bite blabbing blackest blake blame bland blanket blankets blast blasting blatantly
  blaze bleak bleating bleeding blend blending blew blink blinked blinking blinks blob bloc blog
  blond blood bloods blot blown bluer blur blurring blushing boar boars boast boat boats bogs bogus
  bolus bonds bones boob boom boon boot boots booty boring born boroughs boss botch bother bots
  bough boughs bouncer bouncers bouncy bounding bout bows boys bracelets brag bragging braid brainy
  braking bran brand branding bras brat brats brawn breach breaches breaching bread breadth breast
  breather bred bree breeches breeding briar bride bridle briefing brig brimming brine brink
  britches broad broke broker brook broth brothel brothels brotherly brow brows browser brunch
  bubbly buck buffer buffy building bull bullying bumble buns buoy burglary burly burn burned
  burning burp burping burr burrow burrowed burrows burst bursting burt bush busy buying cabled cabs
  cackling caddy cage cages cain cake cakes calf calfs caller calm calmed calming calms camel cameo
  camp cancer cancers cane canes canny canon canst canyon cape capes cara care careless cares carla
  carly carny carol carols carp carriers cart carting carts carving carvings cary casa casey cash
  cashes cask casks catastrophic catcher catchers catchy catering cath cause causes cave caves
  caving cawing caws cease ceases cell cells cent chair chairs chan chandler channels chant chanting
  chap chaplain chaps charge charger charges charging chariots charmingly charting chase chases
  chastity chat chats chatting cheap cheaters cheek chefs chews chick chickens chill chilli chilling
  chills chin chins chirping chit chock choke chomping choosy chopping chore christ chuck chucked
  churning chute cindy cite clad clam clams clan clanging clanking clap clarity clash class classify
  clay cleaners cleansing clearest clinical cloaking clone close clover clowning clutches clutching
  coaching coal coalition coast coasting coasts coat coats code codes coding cody coil coin coins
  coke cold cole colon colt coma comas comb combing combs comer comet comets commoner commonly como
  companies companys complete completed completes compress comrades concealed concealing conceals
  conceiving conditional conditioner confessed confessing confided confiding confined confining
  confusion conk conquering conquest cons consumed consuming contempt content contents context
  continues continuously continuum contours contrast controller controllers convened converse
  converted converts conveyed conviction convictions cooing cook coon coop coot cope copier coping
  cops cord cords core cores cork cornered cornering corny coroners corps cortical cory costa cosy
  cots coughing countess counties countrys county countys coupe course coursing court courted
  courting courts cove coven covens covert covet coveted cower cowl cozy crab crackers cradling
  crafty cram cramming cramp crass crawling creak creaking creamy creating creative creators crest
  crib criminal critically crop crossing crush crutches cube cull culled culling cult cunt cunts
  curd cure cures curing curl currency curry curt curvature curve cuter cutie cyst dabbling dale
  dame damon damp dams dana dandy dang dangling dank dare daring darn dart date daunting davis dawn
  daze deader deadlier deadline deadlines deaf dean deans dear dearer dearth decade decades decayed
  decaying deceased deceived deceives decidedly decode decoded decoration decorations decryption
  deem deep defacing defeated defected defection defector defender defenders defenses defer
  deference deferred defiling definite definitive definitively deflated deflector defy deliberate
  delicate deliver delivered delivering delivers dell demanded demented denny dens dent deployed
  depth descended descends desirous desk desks despise despised despises destined destinys destroyer
  destroyers detailing detained detected detection deter devastating dial dialing dials dibs dicey
  dick dicks didst diem diet diets differed differently differing digestion digs dime dimes dine
  dined dines ding dining dint dips dire directed directing directional directive directory disarmed
  disarming disbanded disbarred discerning discharged discharging discord diss dissection distaste
  distraction divide dividing divinely dock docks docs dodgy doer dole doling dome domes dona dong
  dons donut doodling door dope doping dork dorm dose doses dosing dost dote dotes doting dots
  doubly doubted doubting doubtless doug dove doves downy doze dozing drab drafting drag dragging
  drags drain draining dream dreamers dreaming dried dries drip dripped driving drone drown drowning
  drying dual duck ducks duds duel duet duke dumpy dune dupe dwellers dwelling dyed dyeing dyes earl
  earliest ease eases eater eaters edit eighth eighty elise elves emit emitting emotions employing
  emptiness enact endearing endlessly enduring enema enlisting enormously ensuring entice enticing
  entirely entirety entities erik erin escapade escapee escapees esther etch eternally ether
  ethereal evan evermore evicting eviction excise excluding exclusive executed exercise exercised
  exercises exerting exorcism exorcist expanding expansive exploiting exploring explosion explosions
  exposing expulsion extension extensions external extradite extremity facet facets fact facts fade
  fades fain fairy fake fakes fame famished farce fare fares farm farms fart fate fates fats
  favoring faxes faze fear fearlessly feces fees feet fell fellow fellows fend fertilize festival
  feud fever fiend fiendish fiends fife fifty figs figurine file filed files filly films filth
  finance financed finances fined finer fink finn finnish fins firefight firewall firewalls firm
  firms fisher fishermen fishy fist fists fiver fixes flail flair flake flame flank flap flashing
  flawless fled flee flew flight fling flit flop flops flour flows flushing foal foam foil folds
  follower followers fond fool fora ford fore forge forged forger forges forgo fork forked forks
  forsaking fort forth fortnight forts fortunate fowl foyer fraction frail franc france franchise
  freakish freer freezer frenchmen fret fretting friction fried fries fright frog fryer frying fuel
  fully functional fund funds furnished furs gage gait gale gamer gamers gape garb gardener gases
  gate gates gavel gavin gays gaze gazes gems gene gent gents giles gist giver glancing glassy
  gleaming glide glides gloating gloss goad goat gods gold goner gong goody goof gook goon goop gore
  gorge gory goth gout grad grade graft grain gram gran grand granddad grape grasping grass grate
  gravel gravy gray graze greasing greed greek greenery greet greeting grew grey grin grog grossing
  grove growl growling grown grownup grownups grub grunt guardian guardians guest guests guile guise
  gums gunk guts gutting hadst hags hairy hale hall hallway hallways halo halt halve hampered hams
  handy hang hangs hank hans hard hardened hardy hare harpy hash hast hastened hate hating hats
  haunt haven haze hazing heady heal heap heard heart heat heave heaving heed heir heirs hell hells
  helm hemp hens hera herb herbs herd herds hero heros herr highness hike hilly hilt hind hint hints
  hips hire hiss hither hive hoarding hoarse hobby hoes hoist holy home hone honesty hood hoods
  hoover hope hora horde horny horsey hose hots hounding howl hugh hugs hurry hush huts ideal
  imitating immediate impassable impossibly inclined indebted indecent indefinite infinitely
  infinity info infraction initiation injector innocence innocently insanely insect insider insiders
  insolent inspection installs instinct instincts instructing instructional instructors insurance
  integration interactive intercepted interception intercepts interest interface interject internet
  intersect intersection intruded intruding invisible invitation irritation ivan jade jaime jamies
  jams janet jean jenna jest jesus jets jews jiggle joan jock joel joey joint joints joke joked
  jokes joss joust jousting juke julian julies juliet julio jumpy jung jungle junk kale keel keen
  kelp kent keyboards kicker killer kilo kilt king kings kink kinks kirk kitchens kite knew knit
  knob knot labs lace lack lacks lacy lads lager lain lair lake lamb lame lamp lana land lane lang
  laps lard lars laser lash lass lasses lateral latex lather latte latter laurel lava lave lawfully
  laws layer lazy leaf leak leaking leaks lean leaning leans leap leaping leaps leapt learning lease
  leases leash leasing leeds lefty legality legs lend lends lens lent leon lest levee lever lewd
  liar liberal liberals lice lick licks lids lied lien lieu lightening lightest liken lila lilly
  lima lime limes line lines linger lint lips lira lire liter literacy literary literate live lives
  living load loads loaf loaves lobe lobes lock locking locks lode lodger loft logan logs loin loins
  lois lone loner loom looming looms loon loopy loose looser loot looting lore louse lout love lover
  lovers loves loving lows lube lucas lucky lung lure lurk lurks lust lusts lute maam mace mach
  machinery mack magically magician magma mags maid majesties majestys maker makers male males malt
  mamma mana mangy mania maniacal manic manicure manly mans manually marc march marched marches
  marching mare mares marge marginal mariachi marian marie marina mario marker marry mars mart marty
  mask mass massed masses massing mast mastery mater math matte matthews mattress maxi mayan mayo
  maze mead meal meals meat meats medal meddle meet mega melt mend mental mere mess messed messes
  messing meta mete mice mich michel mics mighty mild mile miles millionth mime mince miner ming
  mini mink mint mire mired misled miso missiles missions missis missus missy mist mistakenly mister
  mists misused misusing mitch mite mites mitt mixer moan moans moat model models modem modest moist
  moldy mole moles momentum monument mooching mooing moore moot mope moped moping morn morse moses
  moss mote motherly movement mover movers movie movies mowed mowing muck muddle mulder munch
  munching murderer muse mush musk muss muster musty mute mutt mutter mutters mysteries mysteriously
  mythical nags naked nancy nape nary naught nave navy neat neck needy neer negatively negro neil
  nerd nerds nest nether nice nigh nightmarish ninja ninny nips nobel nobler nobly node nora norm
  norma norman nose note notified novice nowt nude numbness oars objective obligated oddest offended
  officers oily olden olive olives omen omens opinions ordinarily originally originate ounce oust
  outer outshine outsider outsiders oven ovens overcoat overhead overheard overland overlook
  overlords overt owen owens owes oxen pace paced paces pack packed packs pads pail pain painless
  paint painted paints palace palatable pale pall palpable pals panicked pans pant pants pappy para
  parable parading park parson party passable passages passions pasta pastries pasty pate patent
  patience patiently pats paula paused pauses pausing paws peach peak pear peck pecked peed peel
  peep peer pees pence peppy perk perm permanently persisted persona personal pertinent perv
  perverted perverts pest pester petition pets petty pheasant phony phrase phrases picker picket
  pickled picky pics pictures pier pies pike piled pill pills pine pink pint pints pipe piped piss
  pissed pisses pissing pita pity placid plaid plan plane planners planning plans planting plaque
  plate plated plating playfully plaything pleading pleas pleasant pleasure pled plied ploy plug
  plugs plum plums plush plying pointers pointy poke poked pokes pokey poll polling polls polo poly
  pond pong poof pooh pool poop pope poppy popsicle pore port pose positive posses possessing
  possessive possibly post pots pour pout powder powerfully pragmatic praising pray prayed prayer
  prayers praying prays precarious precocious present presented presenter presents pressing
  pretended pretends prevalent previous pricey prick pricked pricks pride pried prime prince
  princely princes princesss printer printers prism prison prisoner prize prod production products
  prof projection projections projector prom prop prophecy prophesy prophetic prosecuting
  prosecution prospective protective protector protectors proteins protest protests pubic publicly
  published publishes pubs puck pulp pulsing puns punt puny pups purposely puss putz puzzling quack
  quad queer quilt quirk quiz quote race racy raft rage raid raided rain raja rake rally rallying
  randomly rang rank ransom rant rape rare rate rave reactive reactors reader readers ready readying
  realization realm realty ream reap reaped reaping reappear rear rearing receding receiver
  receivers recesses reciting recon recorders recovery recurrent recuse redacted redo redskins reed
  reel refuge refute regal regarding regime regiment regiments regimes regularly regulate regulator
  rehearse reheat reid relating relaxing relay relaying releases relied relies relieved relieves
  relive reliving remaking remind reminder remote remotest remover renal rend rent repaired repay
  repaying repeal repent replicas reply replying repulsed rereading rescuers resect resent reserved
  reserves residing resisting resolute resorted respects responders responsive retained retarded
  retching retirement retracing retracted retreats retriever reuse revel revenue revenues revere
  reversal reverted reviewed revise revised revoking revolted revolve revolved revolver revolves
  revolving revved rewarding ride rides ridiculously rife riff rile rind riot rise river rivers
  roach roaches road roads robe rode role roles ross rots rouge rouse router roys rubles rubs rude
  rugs ruin ruining ruins ruler rulers rumbling rumblings rune runes rung runt ruse russ rust
  rustling sable sacred sadly safer saga sage sages sail sake sakes sale sales salt salts salve sand
  sands sane sank sans saps sari sass saturation savoring sawed saws scab scabby scalded scalped
  scam scan scar scare scared scares scaring scarring scent scoffing scolding scones scooping scoot
  scope scoped scopes scoping scorn scorned scotty scour scoured scouring scramble scrambled
  scrambler scrambles scrapped scrapping scrawled scribble scribbled scuff scuffle scum seal sealed
  sealing seals seam sear seared searing seat seating seats seattle secondly secretly sect sects
  securely securing sedan sedative seduction seed seeds seek seeks seen seep seeps seer seething
  seize selective sell selves semen sera series server servers serviced services setbacks seth
  settlers seventy sever severely sewn sews sexes shack shacked shacking shackled shacks shade
  shaded shading shadowy shagging shaken shaker shaky shale shalt sham shambles shame shamed shaming
  shane shank shape shaped shaping shard shards sharp shave shaved shaves shaving shavings shawl
  shawn shear sheared shearing shedding sheds sheen sheep sheer shelf shell shelling shied shilling
  shingle shingles ship shipped shipping ships shire shirk shirking shirt shit shitting shock
  shocking shoe shoes shoo shook shooter shooters shop shopped shopping shops shore shores shorn
  shorten shortest shorty shot shots shoulder shove shoved shoves showdown shrank shred shriek
  shrine shrunk shut shutting shuttles sick sieve sift sifting silencer silky sill silvery simmer
  simple simplify simulation sind sine sinister sipped sipping sips sire sired sisterly sitar site
  sits sitter sitting sixty sizzling skeet sketches sketching skid skids skier skim skimming skimp
  skin skinning skins skipper skirting skis skit skull slab slack slacking slacks slag slam slashed
  slashes slave slaved slaves sledding sleet slew slid slide slim slit slitting sliver slob slog
  slop slot slum smack smacked smacking smacks smallest smart smarts smear smearing smell smelling
  smelting smile smith smoothing smote snack snacking snacks snag snake snare snarling snatcher
  sneaking snide sniffing sniffles snip snipe snipped snitch snitched snitches snitching snooping
  snore snores snoring snort snorting snorts snot snout snow snows snuff soap soar soared soaring
  sock soft soils sole solitary song soot soothing sora sore sorely sores sorta sounding sown spade
  spades spake spam span spanking spanning spark sparked sparking sparkly sparks sparring sparse
  spat spate speaking spear specially specialty spectral sped speedy spelt spewed spices spill
  spilling spilt spinning spinster spire spit spite spitting splashed splashes splint spoilt
  sponging spoon spore spores sport sporting sports spout sprang spreading sprig sprinkler
  sprinklers sprint sprung spry spud squabble squarely squaring squealing stacy staff staffing stag
  staged staining stair stake staked staking stale stalk stalked stalking stalks stall stalling
  stamping stan stank staph staple staples starch starched stark starlight starling starred starring
  starter starters startled startling starved starving stashing stated stating statistic stats stave
  stead steak steaks steam steaming steed steel steep steering stem stemming stems stent sterling
  steven stevie stew stick sticking sticks stiff stifling stiles stinking stir stirling stirring
  stitch stitched stitches stitching stocky stoke stomp stomped stomping stone stony stool stoop
  stooped stooping stopper store stored stores storing stork stormy stout stove stow straddle
  straighten straighter strand stranded strands strangely stranger strangers strangest strangle
  strangled strangler strangles strapped strapping stray strayed straying strays streaking streaming
  strep stricken stride strides strife striker strikers string stringent stripe stripes stripped
  stripping strive strives stroke strokes stroking stronger stuart stub stubby stuck study stuffy
  stumbles stun stupider stupidly suave suck sugary suitable sully sumo superb superbly superman
  supper supplied supported supposedly surety surf surge surgical surly surmised surveyed survivor
  survivors suspending swab swabbing swag swam swamp swamped swan swanning swarming swat swatting
  sway swayed sways sweat sweated sweating sweep sweeping sweeter swell swelling swept swerved swill
  swimmer swimmers swine swirling swoon swooping swore swum symbolic symbolism tablet tablets
  tackling tailor tailored taker takers tale tales talking tall taller tame tamed taming tamper tank
  tanks tape taper tapes taping tapped tarp tasking tater taxes taxi teach teal teat technical
  technicality teed teen telly temporarily tend tent tess test thai thaw thea theatres thee theories
  theresa therese thick thin thine thingies thingy thinnest thins thong thongs thor thorough thou
  thrash threaded threat thun thus tide tides tidy tier tile tiles till timer tine ting tins tint
  tips tire tired tires tits toby toes toil toiled token told tomb tome tone tong tons tool toot
  torch torches tories torn tory totality tots touchy tough toughest tourism toys trace traced
  tracking trader trail trailed tram tramp trampled trapper trashy traveler tray tread treaty tree
  trees trent trey triad tribes trim troll trough troy truce truer tumor tuna tuned tuning turd
  turds turf turk turks turner twain twat tweaking twig twit tying tyre ultimately ultimatum unclean
  understood unexpectedly unfairly uniforms unit unkind unlawfully unlikely unsuitable untie unto
  unwashed usable user users vague vale valiant valve variance vary vast vent vera verses vets
  victor victoria victors visibly voluntarily wads wafting wail wailing wails waist waiving walk
  wally walt waltzing wand wander wandering wang wank ward ware wares warm warn warp wart warts wary
  wash washing wasp watts wave wavy weary weave weed weighing weirdo weld wept west wether whacking
  whale whatsoever wheat whet whine whinnying whirling whiter whitey whither whoa whod wholl whom
  whomever whore whosoever whove whyd wide widen widening width wield wielding wields wiener wigged
  wiggling wigs wildcats wilder wildling wiles willingly willy wilt wily wind winded winding winds
  wine wines wink winked winking winks wiper wise wiser witch witching wits wives wong wood wore
  world worm worms worn worrying worse worthy wouldst wound wounding wove wreaking wring wringing
  writ write writhing writing writings wrung yaks yall yams year yelp yeti yore yous yves zombies
  zone
