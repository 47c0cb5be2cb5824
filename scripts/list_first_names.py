"""Write the list of first names that the lobby and hearing use. Needs the `lexicon` extra."""

import gzip
from importlib import import_module

from voicehost.judge.first_names import TABLE
from voicehost.judge.sounds import commonness, pronunciations

LOCALES = ("en_US", "en_GB", "en_IE", "en_IN", "en_NZ")
# Zipf frequencies. Faker's longest list has the pet names, but also such names as "Little" and "Ever", so its commonest
# words are left out, and those of them that are usual names put back.
RAREST, COMMONEST_PET_NAME = 2.5, 4.2
ALSO_WORDS = "al ali andy art chuck ed ken matt may miles nick pat phil rich rob ron ted will"
FAMILY = "mum mummy mom mommy mama dad daddy papa pop gran granny grandma nan nana grandad grandpa aunt auntie uncle"


def names_of(locale: str) -> set[str]:
    return {name.lower() for name in import_module(f"faker.providers.person.{locale}").Provider.first_names}


names = {name for name in names_of("en") if commonness(name) < COMMONEST_PET_NAME}
names = names.union(*map(names_of, LOCALES), ALSO_WORDS.split(), FAMILY.split())
kept = sorted(name for name in names if name.isalpha() and pronunciations(name) and commonness(name) >= RAREST)
TABLE.write_bytes(gzip.compress("\n".join(kept).encode(), mtime=0))
