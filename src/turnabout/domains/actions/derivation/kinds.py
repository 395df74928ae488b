"""Everyday kinds of thing, of which one member can stand in for another."""

from collections.abc import Iterator

# Each member lists its accepted spellings, the plainest first.
_CITIES = (
    "Denver|Denver, CO|Denver, Colorado; Boston|Boston, MA|Boston, Massachusetts; "
    "Atlanta|Atlanta, GA|Atlanta, Georgia; Houston|Houston, TX|Houston, Texas; "
    "Phoenix|Phoenix, AZ|Phoenix, Arizona; Chicago|Chicago, IL|Chicago, Illinois; "
    "Seattle|Seattle, WA|Seattle, Washington; Miami|Miami, FL|Miami, Florida; "
    "New York|New York, NY|New York, New York|New York City|New York City, NY|NYC; "
    "Los Angeles|Los Angeles, CA|Los Angeles, California|LA; "
    "San Francisco|San Francisco, CA|San Francisco, California|SF",
    "Oslo|Oslo, Norway; Dublin|Dublin, Ireland; Amsterdam|Amsterdam, Netherlands; "
    "Helsinki|Helsinki, Finland; "
    "Stockholm|Stockholm, Sweden; Madrid|Madrid, Spain; Paris|Paris, France; Berlin|Berlin, Germany; "
    "London|London, UK|London, England|London, United Kingdom; Rome|Rome, Italy; Tokyo|Tokyo, Japan; "
    "Sydney|Sydney, Australia; Toronto|Toronto, Canada; Seoul|Seoul, South Korea",
)
# By a word that the parameter's name or description must hold.
_KINDS = {
    "city|location|origin|destination": _CITIES,
    "region|continent": ("Asia; Africa; South America; Oceania; Europe; North America",),
    "planet|celestial": ("Saturn; Neptune; Mercury; Uranus; Venus; Mars; Jupiter",),
    "metal": ("copper; nickel; rhodium; zinc; gold; silver; platinum; palladium",),
    "genre": ("blues; folk; reggae; pop; rock; jazz; classical", "comedy; drama; horror; thriller; western"),
    "company|entity": ("Netflix; Intel; Oracle; Adobe; Amazon; Apple; Google; Microsoft; Facebook; Tesla",),
    "streaming": ("Peacock; Tubi; Crunchyroll; Netflix; Hulu",),
    "artist|singer": ("Adele; Coldplay; Rihanna; Bruno Mars; Ed Sheeran; Taylor Swift; Drake",),
    "movie|film": ("Interstellar; Gladiator; Titanic; Casablanca; Avatar; Inception; The Matrix",),
    "team": ("Celtics|Boston Celtics; Knicks|New York Knicks; Spurs|San Antonio Spurs; Lakers; Bulls",),
    "colou?r": ("green; yellow; purple; orange; red; blue; black; white",),
    "cuisine": ("Thai; Greek; Mexican; Indian; Italian; Chinese; French",),
    "unit": ("miles|mile|mi; kilometers|kilometres|kilometer|km",),
}


def members_by_cue() -> Iterator[tuple[str, list[list[str]]]]:
    for cue, kinds in _KINDS.items():
        for kind in kinds:
            yield cue, [member.split("|") for member in kind.split("; ")]
