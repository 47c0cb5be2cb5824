"""The alphabet of the phone model: a blank, the end of a word, and ARPAbet."""

BLANK = 0
WORD_END = 1
PHONES = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
).split()
VOWELS = frozenset(phone for phone in PHONES if phone[0] in "AEIOU")
SYMBOLS = ("-", "|", *PHONES)
INDEX = {symbol: number for number, symbol in enumerate(SYMBOLS)}
VOWEL_NUMBERS = frozenset(INDEX[vowel] for vowel in VOWELS)
