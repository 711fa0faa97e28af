"""What the menus call each setting."""

# (label, unit, hint)
LABELS = {
    "tempo": ("Tempo", "BPM", "Beats in a minute"),
    "time_limit": ("Time limit", "min", "Then most cards wins"),
    "volume": ("Volume", "", "0 is silent"),
    "pitch": ("Pitch", "", "Give each table its own"),
    "pickup_beats": ("Pick-up", "beats", "Before the next chant"),
    "thinking_beats": ("Thinking", "beats", "To choose from a hand"),
    "ticking": ("Ticking", "", "Tick between chants"),
    "chant": ("Chant", "", "Off: referee only"),
    "counting": ("Counting", "", "Off: no press per round"),
    "deck": ("Deck", "", "Time War's cards"),
    "device_deals": ("Box deals", "", "Play with no deck"),
    "heats": ("Heats", "min", "House rule: short games"),
    "deck_size": ("Deck size", "", "Cards in play"),
    "face_down": ("Face down", "", "Cards laid in a war"),
    "short": ("Short pile", "", "Too few cards for a war"),
    "everyone_joins": ("All at war", "", "Everyone joins a war"),
    "equal_piles": ("Even piles", "", "Spare cards sit out"),
    "display": ("Display", "", "The screen's chip"),
    "flip": ("Flip", "", "Turn the picture round"),
    "metronome_tempo": ("Tempo", "BPM", "Beats in a minute"),
    "metronome_bar": ("Bar", "beats", "The first has an accent"),
    "metronome_subdivision": ("Subdivide", "", "Clicks in between"),
    "metronome_sound": ("Sound", "", "Off: light only"),
    "metronome_timer": ("Timer", "min", "Stop after this long"),
}


def value_text(key: str, value: int | str | bool) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int):
        return f"{value} {LABELS[key][1]}".strip().replace("1 beats", "1 beat")
    return value.replace("-", " ")
