"""The colours that the window, the web page and the pictures share."""

SEAT_COLOURS = ("#e5484d", "#3e8ef7", "#30a46c", "#e2a610", "#9a66e0", "#ef7234")
# Of a two-colour panel: the glass, the header and the body, and those two when dimmed.
PANEL_COLOURS = ((8, 10, 14), (255, 214, 64), (120, 214, 255), (120, 100, 34), (56, 100, 124))
