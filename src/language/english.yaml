# The words that mean the same for every module.
#
# In a phrase, a|b means either word and % any number. Numbers and spelled letters match in any form, so "2" also
# matches "two". A phrase runs across a comma only where it has one.
common:
  # A filler can never change what a sentence means. A word that could does not belong here.
  filler: [
    "a|an|the|this|that|these|those|it|its|they|they're|them|their|there|theres|thats|here",
    "is|are|was|were|be|has|have|had|got|having|being|does|do|will|should|gonna",
    "i|i'm|im|i've|ive|i'll|i'd|we|we've|we're|me|my|our|us|you|your|you've|you'll",
    "of|on|at|in|to|from|with|for|as|by|into|onto|which|when",
    "see|seeing|says|say|saying|said|shows|show|showing|shown|reads|read|reading|looks|looking|look|seems|appears",
    "goes|going|comes|coming|labelled|labeled|marked|written|called|named|contains|containing|displays|displayed",
    "ok|okay|kay|alright|well|so|now|like|just|please|thanks|hey|hi|hello|yo|dude|man|mate|buddy|expert|guys",
    "yeah|yep|yup|yes|sure|cool|good|great|fine|nice|anyway|basically|really|honestly|literally|definitely|obviously",
    "quick|quickly|hurry|simply|exactly|currently|finally|lastly|also|too|another|again|still|some|kinda|sorta",
    "module|modules|bomb|case|colour|color|colours|colors|coloured|colored|number|numbers|order|total|present",
    "can|could|would|gonna|gotta|wanna|shall|need|needs|want|wants|let|lets|been|am|doing|did|get|gets|getting|go",
    "give|gives|gave|giving|given|find|found|make|makes|use|using|try|trying|keep|tell|told|spell|spells|spelling|spelled|spelt",
    "sees|saw|seem|appear|appeared|showed|went|come|came|sits|sitting|runs|running|lists|listed|listing|stands|pops|popped",
    "starts|started|starting|begins|beginning|woke|active|activated|beeping|ticking|arrived|changed|turned|switched",
    "ready|yet|already|currently|still|today|finally|soon|straight|carefully|slowly|fast|asap|gently|simply",
    "big|large|little|small|tiny|huge|giant|weird|funny|strange|easy|simple|usual|normal|classic|good|whole|new|fresh",
    "thing|things|thingy|stuff|guy|bit|part|piece|type|kind|sort|shape|logo|picture|icon|list|set|bunch|lot|way|side|front",
    "answer|solution|info|information|details|result|correct|needed|required|printed|text|writing|word|words|face|panel",
    "he|she|his|her|him|who|what|where|how|why|as|out|about|around|inside|through|along|across|over",
    "mister|sir|chief|bro|bruh|friend|folks|pal|team|defuser|partner|lol|haha|wow|whoa|ugh|phew|yay|oof|gosh|damn|god",
    "perfect|awesome|excellent|brilliant|sweet|super|pretty|quite|very|totally|clearly|plainly|certainly|absolutely|apparently",
    "listen|look|note|remember|roger|copy|gotcha|understood|noted|cheers|thx|ty|pls|plz|fyi|btw|anyhow|anyways|righto|aight",
    "they'll|it'll|we'll|that'll|you're|you'd|we'd|ya|yah|ye|mhm|huh|ooh|aha",
    "all right", "thank you", "i think|guess|believe|reckon", "you know", "you see", "let's|lets see|do|go|try",
    "let me see|look|check", "let's|lets", "hold|hang on", "one|a sec|second|moment", "give me a sec|second|moment",
    "kind|sort of", "as well", "as follows", "in order", "in total", "on it", "on the bomb", "i can see", "for me",
    "go ahead", "right now", "up next", "next up", "woke|popped|showed|came|opened up", "can we", "this|that order", "of course", "all of that", "here we go", "look|looking at", "first of all", "need|want|have to", "want|need you to", "start|starts|starting|begin|begins with",
    "next is|up|module|comes", "moving on to", "move on to", "working on", "this time", "so far", "that it|all",
    "that|thats all of them|those", "that|thats all %", "that|thats it|all|everything", "last|final round|stage", "and done",
    "you're|youre done|there|good|finished", "it done", "it says", "on its own", "by itself", "write|note|jot this|that|it down",
    "wrote down", "if you|u need|want it|that|them", "heads up", "in case you need it|that", "last solve|module", "first thing", "long|short|quick|easy|hard|tricky one", "at all", "as usual|always", "once again",
    "?", "=", wait, actually]
  and: ["and|plus|&|+"]
  or: ["or|nor"]
  then: ["then|next|afterwards|>|→", "followed by", "after that|it", "next is|comes|one", "below|under that|it"]
  not: ["no|not|without|neither|never|don't|dont|doesn't|doesnt|isn't|isnt|aren't|arent|hasn't|haven't|hasnt|havent|lacks", "haven't|havent|hasn't had a|any"]
  leave: ["leave|skip|ignore|spare"]
  rest: ["rest|others|alone", "everything else", "other ones"]
  correction: [
    "no, wait|sorry|actually|hang-on|hold-on", "wait|sorry|oops|actually|oh|no, no", "no, no, wait|sorry", "no, that|thats", "sorry|oops|whoops|correction|rather",
    "i mean|meant", "or rather", "make|scratch|strike that", "my bad|mistake", "i misread", wait, actually]
  restart: ["start|starting over|again", "let me start over|again", "scratch|forget all that", "from scratch"]
  stage: ["stage|round"]
  last: ["last|final"]
  all: ["all|every|everything"]
  of-them: ["of them|those|these"]
  times: ["times|time|x|×|steps|step|spaces|space"]
  twice: [twice]
  thrice: [thrice]
  double: [double, "pair|couple of"]
  triple: ["triple|treble"]
  except: [except, "except for", apart from]
  left-column: [left column]
  right-column: [right column]
  same: ["same|ditto", "same thing|again|sequence", "same thing|sequence again", "same as before"]

# These are fillers too, also with an ending such as -s, -ed, -ing or -ly. None of them denies, counts, orders or hedges
# anything, and none names a thing that a module could show.
everyday: >
  because since cause youre theyre ill id weve youve youll itll whats wheres heres gotcha imma lemme gimme yall ones somebody someone anyone
  only any anything anywhere something somewhere whichever whenever wherever while whilst during than such own itself myself
  yourself ourselves must ought able supposed going definite sure certain positive easy simple plain clear obvious
  add agree answer appear apply arrive ask attach believe bring call carry catch check come complete confirm connect consist
  contain continue copy count cycle deal describe display do draw enter explain face feel figure find finish fit follow get give
  glance go grab handle happen have hear help hope include input jot know label learn let list listen live locate look loop make
  manage mark mean mention need note notice offer peek pick play point pop print proceed put read realise realize receive remember
  repeat report resemble run say scroll see seem sit sound speak spell spot stand start stare state stay take talk tell thank
  think try type understand use view walk want watch work write flash blink glow shine show
  brought caught drew felt gone heard knew made meant ran sat stood taken thought took told went wrote seen gotten
  keep hang
  em flashy game pause coord coordinate scary creepy evil friendly nice bad basic best better busy careful cute different dumb entire exact fair fancy full fun glad hard important interesting
  lovely lucky main nasty neat ordinary overall particular possible proper quiet real regular safe serious silly
  slow special standard stupid tricky typical ugly usual annoying direction
  area attempt business chance deal detail fact idea item job kid luck matter minute moment name option
  person place problem puzzle question reason section sign situation spot style symbol task thing topic version
  alrighty boom boy cheers congrats crap dang darn geez gee heck jeez okey oki ow sheesh shoot voila woo yikes
  again ahead along altogether anymore away ever further here indeed kindly meanwhile merely mostly naturally nearby
  onward overall presently together today tonight upon via within

# A clause with an unknown word can be skipped as chat, but never if it has one of these, a colour or a negation.
sensitive: [
  "up|down|upward|upwards|downward|downwards|bottom|left|right|backward|backwards|reverse|reversed|upside|flipped|inverted|mirrored",
  "clockwise|anticlockwise|counterclockwise|counter|anti|diagonal|diagonally|vertically|columns|rows|shuffled|random",
  "row|column|swap|swapped|opposite|sideways|rotated|before|after|between|behind|above|below|middle|last|other|another|rest",
  "if|unless|until|except|but|instead|otherwise|wait|stop|hold|maybe|perhaps|probably|might|unsure|guess|wrong|mistake|missed|missing",
  "same|extra|more|less|both|twice|double|plus|cut|strike|lit|unlit|off"]

markers:
  order: [
    "press|push|hit|click|tap|select|choose|pick|cut|snip|hold|release|go|move|head|enter|type|submit|transmit|tune|leave|place|put",
    let go]
  reason: ["because|since|cause|cos|coz|cuz"]
  conclusion: ["so|means|therefore|thus|hence|becomes"]
  condition: ["if|unless|otherwise"]
  comparison: ["like the|a|an|in|with", "as in"]
  closing-question: [
    "what|which|where do|should|shall|can i|we", "which|what one|ones|wire|wires|button|word|order|way|frequency do|should|shall|first",
    "what|whats the frequency|password|word|answer|order|path|route|solution", "what now|next", what goes where, "where does everything|it go"]

requests:
  undo: [undo, "undo that|last", "take that|it back", "scratch|forget|cancel|ignore|delete that|this|it", "never mind", nevermind, back up]
  repeat: [
    "what ?", "repeat|again|pardon|huh|re-read|reread|recheck|confirm", "come|say|read|look|check again", "say|read|check that|it again",
    "one more time", "once more", "can|could you repeat", "are you sure", "you sure", "double check", "what was that",
    "didn't catch|hear|get that", "what do i do", "what now"]
  why: [why, "how come", explain, "explain why", "which|what rule", "how do you know", "what|whats reason|rule"]
  help: [help, "what can i say", "how does this work"]
  recap: ["recap|summary|summarise|summarize", "what do you know|have", "what have i said|told"]
  strike: ["strike|struck|striked|buzzed", "didn't|didnt work", "did not work", "got a strike"]
  next: ["next|done|did|pressed|continue", "go on", "did it|that", "that|it worked", "next stage|round|panel|one"]
  solved: ["solved|disarmed|defused|finished|complete|completed|cleared", "next module", "module done", "move|moving on"]
  new-bomb: ["new|next|another|fresh bomb|game", reset, "forget everything"]
  give-up: ["detonate|explode|kapow|abandon|surrender|forfeit|resign", "give up", "blow up", "blow it|bomb up", "end|stop|quit game"]
  "yes": ["yes|yeah|yep|yup|y|aye|correct|affirmative|indeed", "there is", "there is one", "it is|does|has", "do it"]
  "no": ["no|nope|nah|n|negative|none|cancel|don't|dont", "there isn't|isnt|not", "there is none", "it isn't|doesn't|not", "it does not"]

openings:
  fix: ["fix|change|correct|amend"]
  new: ["new|another"]
  go-back: ["back to", "go|going back to", "return to"]
  question: [
    "what|whats|which|where|how|who|why|any|anything", "describe|read|list|report|show|check|look|inspect",
    "is|are|was|does|has there|it|this|that|they|the|any", "is|are|does", "do|did|have|should you|we|i", "give me", "can you see|tell|describe|read|check"]
  polite: ["can|could|would|will you"]
  aside: ["tell|read me", "let me know", "i am guessing", "come back", "read out", "report back"]

# Other ways to say a value or a verb of any module.
words:
  "0": ["oh|nil"]
  grey: [gray]
  purple: [violet]
  press: ["push|hit|click|tap|select|choose|pick|enter|touch|poke|punch"]
  cut: ["snip|clip|sever|chop|snap"]

acknowledgements: [noted, note it, got it]

# How the bots say these aloud.
spoken: {MHz: megahertz, dvi: d v i, DVI-D: d v i, rca: r c a, RCA: r c a, PS/2: p s 2, RJ-45: r j 45, rj45: r j 45}
