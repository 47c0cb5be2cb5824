"""Everything that the host says in Randomonium."""

from voicehost.host.wording import Wordings

WORDINGS: Wordings = {
    "rules": (
        "Randomonium is dominoes with words. On your turn I read two words from the table, then the four on your tile. "
        "Link one of yours to one on the table, in a sentence. With moon and cheese: the moon is made of cheese. "
        "I'll chime and read your next tile. You have twenty seconds for as many as you can. "
        "Opposites and denials don't count. After the buzzer anyone may say dispute. "
        "One supporter saves the link, otherwise you draw a tile. The first with no tiles wins."
    ),
    "welcome": "This is Randomonium: {tiles} tiles each{rounds}.",
    "loose links": "Links are loose: anything but an opposite or a denial.",
    "tight links": "Links are tight: they must be concrete.",
    "spread": (
        "Spread the tiles out. You'll have twenty seconds to grab {tiles} each. Say ready to start.",
        "Spread the tiles out again. Ready when you are.",
    ),
    "scramble": "Grab!",
    "scrambled": "Stop! Draw blind up to {tiles}, and put one spare tile in the middle.",
    "box links": ("Say point for each link.", ""),
    "ready?": "{player} to play. Say ready to start.",
    "your turn": ("{player}.", "{player}, with {tiles}.", "{player}, {tiles} to go."),
    "go": "Go!",
    "table and tile": (
        "On the table: {table}. On your tile: {tile}. Link one of each in a sentence.",
        "Table: {table}. Yours: {tile}.",
    ),
    "last tile": "Last tile!",
    "open words": "Open: {words}.",
    "own table": "The words are on your own table.",
    "make a sentence": "Make it a sentence.",
    "closed": "{word} is closed.",
    "taken back": "Taken back.",
    "time": "Time!",
    "late link": "That counts, {player}.",
    "out": "{player} is out of tiles!",
    "tally": "{links}.",
    "objections?": (
        "Say dispute if you object, or next to move on.",
        "Any objections?",
        "All fair?",
    ),
    "more objections?": "Any more?",
    "disputed": "{link}:",
    "denial": "{link}: I heard a denial.",
    "supporter?": (
        "Say agree if anyone but {player} accepts it, or nobody to fail it.",
        "Agree or nobody, which is it?",
    ),
    "withdraw?": (
        "The challenger can say withdraw to save it, or nobody to fail it.",
        "Withdraw or nobody, which is it?",
    ),
    "only withdraw": "With two players, only withdraw saves it.",
    "upheld": "It stands.",
    "failed": "It fails. {player} draws a tile.",
    "round won": "{player} wins the round!",
    "round": "Round {round}.",
    "winner": "{player} wins!",
    "tiles left": "Tiles left: {scores}.",
    "rounds won": "Rounds won: {scores}.",
    "wait for the buzzer": "Objections wait for the buzzer.",
    "no such dispute": "No link this turn used that word.",
    "no dispute now": "There's no link to dispute now.",
    "vote first": "Settle this one first.",
    "already settled": "That link is settled.",
    "no vote": "Nothing is in dispute.",
    "already going": "We're under way.",
    "no points": "Randomonium has no points to give.",
    "no such link": "Those words can't be linked.",
    "no link to take back": "There's no link to take back. Undo goes further.",
    "no passing": "There's no passing. The tile stays until it's linked.",
    "not in this game": "That call isn't used in Randomonium.",
}
