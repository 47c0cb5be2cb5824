"""Everything that the host says in ROLLICK!. A voice may spell out capitals, so aloud it is "Rollick"."""

from voicehost.host.wording import Wordings

WORDINGS: Wordings = {
    "rules": (
        "Rollick is charades in reverse: the whole team acts, and one player guesses. "
        "When you hear the beep, the guesser blocks their ears, I say the clue, and an actor waves them back. "
        "Act it together. Props are fine, but no talking or mouthing: that's a foul, and costs a point. "
        "Shout the exact clue and I'll chime, then beep for the next one. "
        "You have sixty seconds, at a point a clue. Stuck? Say pass. "
        "The other teams keep quiet. If I miss a right guess, say point. Most points wins."
    ),
    "welcome": "This is Rollick: {length}.",
    "welcome alone": "This is Rollick: {length}. Each of you guesses in turn, and the rest act.",
    "welcome race": "This is Rollick's speed round.",
    "one pass": "One pass a round.",
    "three passes": "Three passes each for the whole game.",
    "no passes": "No passing.",
    "children": "Say, hear the clues, to get them before a turn.",
    "round": "Round {round}.",
    "last round": "Last round!",
    "goes first": "Lowest score goes first.",
    "up": ("{team}: {guessers} will guess, and the rest act.", "{team}: {guessers} to guess."),
    "up alone": ("{team} will guess first.", "{team} to guess.", "Your guess, {team}."),
    "how whisper": ("At every beep, block your ears until the actors wave.", ""),
    "how earpiece": ("Put the earpiece in: it drowns out each clue.", "Earpiece in."),
    "how print": (
        "Actors, take list {number} and work down it. Each chime means the next clue.",
        "Actors, list {number}.",
    ),
    "how box": ("Use the box's cards, and say point for each right guess.", ""),
    "ready?": ("Say ready to start.", "Ready when you are.", "Say ready to start."),
    "cover": ("Ears!", ""),
    "go": "Go!",
    "list place": "{place}.",
    "clue again?": "Say clue again if the actors need it.",
    "no clue to tell": "The clues are on your own cards.",
    "guessing": "{team} to guess.",
    "passed": "Pass.",
    "passed, more left": "Pass. {left} left.",
    "no need to pass": "No need to pass.",
    "fouled": "Foul! Minus one.",
    "fouled in race": "Foul, {team}! Minus one.",
    "time": "Time!",
    "it was": ("That one was {clue}.", "It was {clue}."),
    "nearly heard": "I may have heard it. Call point if it was said.",
    "tally": "{count} for {team}.",
    "tally and total": "{count} for {team}, total {total}.",
    "adjusted": "{team}, now on {total}.",
    "tie": "A tie! {teams} go to the speed round.",
    "race": (
        "You all act at once, with no passing, and the first to five clues wins. "
        "Pick your opponents' guessers: {guessers}."
    ),
    "race alone": "You guess at the same time, and anyone who's free acts. No passing. The first to five clues wins.",
    "race how whisper": "All guessers block their ears at every beep.",
    "race how earpiece": "Guessers, put the earpiece in.",
    "race how print": "{lists}.",
    "race how box": "Take five cards each, and say point and the team's name for each right guess.",
    "race count": "{team}, {count}!",
    "race standing": "Speed round: {standing}.",
    "result?": "Correct the score if you need to, then say ready for the winner.",
    "winner": "And the winner: {team}!",
    "preview": "Guessers, block your ears until the loud chime.",
    "preview done": "Say ready if they'll do, or new clues if not.",
    "preview on paper": "The actors may read their clues now.",
    "discarded": "New clues it is.",
    "will end": "This is the last round.",
    "music on": "Music between rounds.",
    "music off": "No music.",
    "no passing": "No passing.",
    "no passes left": "No passes left.",
    "no credit": "There's no point to take back.",
    "nobody has played": "Nobody has played yet. Say point and a name.",
    "not acting": "That team isn't acting.",
    "fixed length": "This game has a set number of rounds. Say, stop the game, to leave it.",
    "not in this game": "That call is for Randomise. Here, a point is all there is to give.",
    "foul after the win": "The game is won. Say no point to take the last guess back, and then call the foul.",
    "no foul now": "No clock is running. Say minus point, and a name.",
}
