"""The words of a Zysk map's picture. In Polish, what the map's file says follows in brackets."""

WORDS = {
    "en": {
        "legend": "A route's fields are numbered from its first port (from). "
        "A red line joins each port to its label.",
        "bent": "A dashed route is bent aside, because it has no room where the map puts it.",
        "moved": "Ports that would cover each other are drawn side by side.",
        "n": "north",
        "s": "south",
        "information": "information field",
        "red": "red slot",
        "yellow": "yellow slot",
        "blue": "blue slot",
        "letters": "RYB",
        "port": "port",
        "no slots": "no slots",
        "offices": "offices",
        "cards": "cards",
        "high": "high",
        "low": "low",
        "no cards": "none",
    },
    "pl": {
        "legend": "Pola trasy są numerowane od jej pierwszego portu (from). "
        "Czerwona linia łączy port z jego opisem.",
        "bent": "Trasę narysowaną linią przerywaną odgięto, bo nie mieściła się na swoim miejscu.",
        "moved": "Porty, które by się zasłaniały, narysowano obok siebie.",
        "n": "północ (north)",
        "s": "południe (south)",
        "information": "pole karty (informacyjne)",
        "red": "miejsce na towar czerwony (red)",
        "yellow": "miejsce na towar żółty (yellow)",
        "blue": "miejsce na towar niebieski (blue)",
        "letters": "CŻN",
        "port": "port",
        "no slots": "brak miejsc na towar",
        "offices": "biura",
        "cards": "karty",
        "high": "hossa (high)",
        "low": "bessa (low)",
        "no cards": "brak",
    },
}
